"""Reminders by direct message."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import ui
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action, button, main_button
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.failures import UNREACHABLE, brief, is_final
from bot.chat.sending.outbox import Rank, Undelivered
from bot.chat.sending.reply import reply, show
from bot.games.daily.reminders import Reminder
from bot.games.daily.service import DailyGames
from cogs.daily.cards import streak_line
from core.errors import Refusal
from core.games.daily.reminder import MOST_UNANSWERED
from core.i18n import current_locale, speaking, tr
from core.venue import Venue

log = logging.getLogger(__name__)

_LOOK_SECONDS = 60
_PAUSE_SECONDS = 0.25
"""Between reminders, which go one at a time and so use a small part of Discord's limit."""
_STOPPED = "reminders_stopped"


class DailyReminders(commands.Cog):
    """A press in a direct message reaches shard 0 alone, whose database may be another one.

    So it is answered with a marked message, which any other process looks for before it reminds.
    """

    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._reminders = bot.app.games[DailyGames].reminders
        self._watching: asyncio.Task[None] | None = None

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._watching = self._watching or self.bot.background.spawn(self._watch(), "reminders")

    @action("remind")
    async def start(self, interaction: discord.Interaction) -> None:
        who = asker(interaction)
        due_at = await self._reminders.first_due(who)
        promise = "🔔 " + tr(
            "On days when you have not played, I will send you a direct message at about {time}."
            " I stop if you ignore {count} in a row.",
            time=f"<t:{round(due_at)}:t>",
            count=MOST_UNANSWERED,
        )
        try:
            channel = await interaction.user.create_dm()
            card = Card(self._heading(who.venue.id), promise, [_stop_button()])
            message_id = await self.bot.outbox.post_once(channel.id, card, f"r{interaction.id:x}")
        except UNREACHABLE:
            message_id = None
        if message_id is None:
            raise Refusal(
                tr(
                    "I could not send you a direct message:"
                    " allow them in this server's privacy settings, and try again in a minute."
                )
            )
        await self._reminders.start(who, due_at, channel.id, message_id, current_locale())
        await show(interaction, Card(promise, [button(tr("Today's games"), "daily")]))

    @action("remind_stop", defer="public")
    async def stop_from_reminder(self, interaction: discord.Interaction) -> None:
        await self._reminders.stop(interaction.user.id)
        await reply(interaction, _stopped_card(), private=False)

    @action("remind_off")
    async def stop_from_daily(self, interaction: discord.Interaction) -> None:
        await self._reminders.stop(interaction.user.id)
        await show(interaction, Card(_stopped(), [button(tr("Today's games"), "daily")]))

    async def _watch(self) -> None:
        while True:
            while reminder := await self._reminders.take_next():
                if self.bot.serves(reminder.guild_id):
                    await self._send(reminder)
                    await asyncio.sleep(_PAUSE_SECONDS)
            await self.bot.app.clock.sleep(_LOOK_SECONDS)

    async def _send(self, reminder: Reminder) -> None:
        async def card() -> Card | None:
            if not await self._reminders.is_still_wanted(reminder):
                return None
            with speaking(reminder.locale):
                return self._card(reminder)

        nonce, goes_on = f"r{reminder.user_id:x}-{reminder.day.toordinal():x}", True
        try:
            with suppress(Undelivered):
                goes_on = not await self._was_stopped(reminder) and await self.bot.outbox.post(
                    reminder.dm_channel_id, card, nonce, rank=Rank.SCHEDULED
                )
        except UNREACHABLE as error:
            log.warning("A reminder was not sent: %s", brief(error))
            goes_on = not is_final(error)
        if not goes_on:
            await self._reminders.give_up(reminder)

    async def _was_stopped(self, reminder: Reminder) -> bool:
        if self.bot.hears_dms:
            return False
        await self.bot.outbox.turn()
        channel, last = self.bot.get_partial_messageable(reminder.dm_channel_id), 0
        async for message in channel.history(limit=None, after=discord.Object(reminder.read_up_to)):
            if any(map(_is_marked, message.components)):
                return True
            last = max(last, message.id)
        await self._reminders.note_read(reminder.user_id, last)
        return False

    def _heading(self, venue_id: int) -> str:
        guild = self.bot.get_guild(venue_id)
        return f"### {tr('Daily reminder')}" + (f" · {text.name(guild.name)}" if guild else "")

    def _card(self, reminder: Reminder) -> Card:
        news, label = tr("You have not played today's games yet."), tr("Play today's games")
        play = main_button(label, "daily")
        if Venue(reminder.guild_id).is_server:  # Here the button would open their own games.
            link = f"https://discord.com/channels/{reminder.guild_id}/{reminder.channel_id}"
            play = ui.Button(label=tr("Go to the server"), url=link)
        last = tr("This is my last reminder, unless you play today.")
        return Card(
            self._heading(reminder.guild_id),
            f"{news} `/daily`",
            streak_line(reminder.streak),
            f"-# {last}" if reminder.is_last else None,
            [play, _stop_button()],
            notice=news,
        )


def _stop_button() -> ui.Button[Any]:
    return button(tr("Stop reminders"), "remind_stop")


def _stopped() -> str:
    return "🔕 " + tr("No more reminders. You can ask for them again in `/daily`.")


def _stopped_card() -> Card:
    return Card(_stopped(), [button(tr("Stop reminders"), _STOPPED, disabled=True)])


def _is_marked(component: object) -> bool:
    inside = getattr(component, "children", ())
    return getattr(component, "custom_id", None) == _STOPPED or any(map(_is_marked, inside))
