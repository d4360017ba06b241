"""The `language` option, with which a command overrides the venue's language."""

import discord
from discord import app_commands

from bot.runtime.languages import opened
from core.i18n import mark
from core.language import EN, Language, installed_languages, language_named

ABOUT_LANGUAGE = mark("The language of the words, if not the usual one here")
_LONGEST_NAME = 40


class _Installed(app_commands.Transformer):
    @property
    def max_value(self) -> int:
        return _LONGEST_NAME

    async def transform(self, interaction: discord.Interaction, value: str) -> Language:
        return await opened(language_named(value))

    async def autocomplete(  # type: ignore[override]
        self, interaction: discord.Interaction, value: str
    ) -> list[app_commands.Choice[str]]:
        typed = EN.fold(value).strip()
        return [
            app_commands.Choice(name=each.name, value=each.code)
            for each in installed_languages()
            if any(EN.fold(name).startswith(typed) for name in (each.code, each.name, each.label))
        ]


LanguageOption = app_commands.Transform[Language, _Installed]
