"""The one message that the bot posts when it is added, and setting a server up by pressing."""

from contextlib import suppress
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import discord
from discord import ui
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action, button, chosen, main_button, select
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.outbox import Rank, Undelivered
from bot.chat.sending.reply import show
from bot.games.settings.timezones import find_zone, zone_label
from bot.runtime.languages import opened
from cogs.help import PITCHES
from cogs.settings import POSTABLE_TYPES, postable
from core.games.settings import ServerSettings
from core.i18n import mark, tr
from core.language import installed_languages, language_named

_ZONES = {
    mark("The Americas, Europe and Africa"): """
        Pacific/Honolulu America/Anchorage America/Los_Angeles America/Phoenix America/Denver
        America/Mexico_City America/Chicago America/Bogota America/New_York America/Caracas
        America/Halifax America/Santiago America/St_Johns America/Argentina/Buenos_Aires
        America/Sao_Paulo UTC Europe/London Africa/Lagos Europe/Paris Europe/Berlin
        Africa/Johannesburg Africa/Cairo Europe/Athens Africa/Nairobi Europe/Moscow""",
    mark("Asia and Oceania"): """
        Asia/Jerusalem Europe/Istanbul Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Karachi
        Asia/Kolkata Asia/Kathmandu Asia/Dhaka Asia/Bangkok Asia/Jakarta Asia/Singapore
        Asia/Shanghai Asia/Manila Australia/Perth Asia/Seoul Asia/Tokyo Australia/Darwin
        Australia/Brisbane Australia/Adelaide Australia/Sydney Pacific/Fiji Pacific/Auckland""",
}
"""A menu holds 25."""


class Welcome(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._settings = bot.app.venue_settings

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.bot.background.spawn(self._greet(guild), "welcome")

    async def _greet(self, guild: discord.Guild) -> None:
        if (channel := _where_to_greet(guild)) is None:
            return
        async with self.bot.audience.for_venue(guild.id):
            card = _welcome_card()
        with suppress(Undelivered):
            await self.bot.outbox.post(channel.id, card, f"w{guild.id:x}", rank=Rank.RECEIPT)

    @action("set_up")
    async def set_up(self, interaction: discord.Interaction) -> None:
        await self._change(interaction)

    @action("set_language")
    async def set_language(self, interaction: discord.Interaction) -> None:
        language = await opened(language_named(chosen(interaction)))
        await self._change(interaction, chosen_language=language)

    @action("set_zone")
    async def set_zone(self, interaction: discord.Interaction, _menu: int) -> None:
        await self._change(interaction, timezone=find_zone(chosen(interaction)))

    @action("set_channel")
    async def set_channel(self, interaction: discord.Interaction) -> None:
        self._settings.check(asker(interaction))
        guild = self.bot.get_guild(interaction.guild_id or 0)
        await self._change(interaction, daily_channel_id=postable(guild, int(chosen(interaction))))

    async def _change(self, interaction: discord.Interaction, **changes: object) -> None:
        setup = await self._settings.change(asker(interaction), changes)
        await show(interaction, _set_up_card(setup.settings, self.bot.app.clock()))


def _where_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """Where Discord greets members, or else the first channel in which everyone may talk."""
    usual = [guild.system_channel, *guild.text_channels]
    allowed = [c for c in usual if c and guild.me and c.permissions_for(guild.me).send_messages]

    def is_unsuited(channel: discord.TextChannel) -> bool:
        is_open = channel.permissions_for(guild.default_role).send_messages
        return channel != guild.system_channel and not is_open

    return min(allowed, key=is_unsuited, default=None)


def _welcome_card() -> Card:
    first = PITCHES[0]
    return Card(
        f"## {tr('Hello! I bring word games.')}",
        f"**{text.with_colon(tr(first.name))}** {tr(first.line)}",
        [
            main_button(tr("Start a game"), "play", first.command),
            button(tr("How to play"), "help_rules"),
            button(tr("All games"), "help_games"),
        ],
        tr("**Managers:** pick a channel, and I will post new games there every day."),
        [button(tr("Set up"), "set_up")],
    )


def _zone_menu(number: int, region: str, current: str, now: float) -> ui.Select[Any]:
    """Each with its time, so that anyone can find theirs by looking at a clock."""
    options = {
        zone: f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M} · "
        + zone.rpartition("/")[2].replace("_", " ")
        for zone in _ZONES[region].split()
    }
    # UTC is only the default, and picked it would hide what the menu is.
    picked = None if current == "UTC" else current
    return select("set_zone", number, options=options, current=picked, placeholder=tr(region))


def _set_up_card(settings: ServerSettings, now: float) -> Card:
    """The channel comes last, since its first post fixes that day's language and midnight."""
    languages = {each.code: each.name for each in installed_languages()}
    channel = settings.daily_channel_id
    channels: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id="set_channel",
        channel_types=POSTABLE_TYPES,
        default_values=[discord.Object(channel, type=discord.TextChannel)] if channel else [],
    )
    zone = text.plain(zone_label(settings.timezone))
    return Card(
        f"## {tr('Set up')}\n" + tr("**1.** The language of the words"),
        [select("set_language", options=languages, current=settings.language.code)],
        tr("**2.** Your time zone, for new games at midnight: {zone}", zone=zone),
        *([_zone_menu(n, region, settings.timezone, now)] for n, region in enumerate(_ZONES)),
        tr("**3.** The channel for the daily games"),
        [channels],
        "✅ " + tr("All set: I post in {channel} every day.", channel=f"<#{channel}>")
        if channel
        else None,
        "-# " + tr("Each choice is saved at once. `/settings` has more."),
    )


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Welcome(bot))
