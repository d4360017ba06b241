"""Commands' descriptions and choices in Discord's other languages. Their names stay English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from core.i18n import SOURCE, speaking, spoken, tr

_NAMES = {Place.command_name, Place.group_name, Place.parameter_name}


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _NAMES or spoken(locale.value) in (None, SOURCE):
            return None
        with speaking(locale.value):
            translated = tr(string.message)
        return None if translated == string.message else translated
