"""The three ways to enter words: the box, /w, and direct messages."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands, ui
from discord.app_commands import Range
from discord.ext import commands

from bot.client import RESTARTING, Tumbleword
from bot.games.live import GRACE_SECONDS, LiveRound, Receipt
from bot.storage import rounds as stored
from bot.storage.members import Player
from bot.storage.rounds import Game
from bot.ui import text
from bot.ui.actions import action, button, custom_id, open_form, typed
from bot.ui.card import Card
from bot.ui.errors import explain
from bot.ui.outbox import Undelivered
from bot.ui.people import player
from bot.ui.reply import patiently, private_answer, reply, say, show
from cogs.boggle.announcer import Announcer
from cogs.boggle.cards import board_card, box_heading, receipt_card
from core.errors import Refusal
from core.referee import MAX_ENTRY_TEXT, Verdict

NO_SEAT = "To type words here, press “Type in DMs” under a round that is in play."
SEAT_ENDED = "That round is over, so those words were not counted: press “Type in DMs” on the next."


class Entry(commands.Cog):
    def __init__(self, bot: Tumbleword, announcer: Announcer) -> None:
        self.bot = bot
        self._announcer = announcer

    @action("enter")
    async def open_box(self, interaction: discord.Interaction, round_id: int) -> None:
        if not (live := await self._still_open(interaction, round_id)):
            return
        live.typing.add(interaction.user.id)
        field: ui.TextInput[Any] = ui.TextInput(
            custom_id="words",
            style=discord.TextStyle.paragraph,
            placeholder="As many as you like, with spaces between",
            max_length=MAX_ENTRY_TEXT,
        )
        await open_form(
            interaction,
            "Enter words",
            custom_id("submit", live.round.id),
            ui.TextDisplay(box_heading(live.round)),
            ui.Label(text="Your words", component=field),
        )

    @action("submit")
    async def submit_box(self, interaction: discord.Interaction, round_id: int) -> None:
        words = typed(interaction)["words"]
        who = player(interaction)
        if interaction.guild_id is None:  # In a direct message, keep the name from the server.
            _, who = await stored.read_dm_seat(self.bot.database, who.id) or (None, who)
        elif live := self.bot.rounds.find(round_id):
            live.typing.discard(who.id)
        entering = self._enter(round_id, who, words, with_grace=True)
        receipt = await patiently(interaction, private_answer(interaction), entering)
        await show(interaction, receipt_card(receipt))

    @app_commands.command(name="w", description="Enter words in secret")
    @app_commands.describe(words="As many as you like, with spaces between")
    async def w(
        self, interaction: discord.Interaction, words: Range[str, 1, MAX_ENTRY_TEXT]
    ) -> None:
        rounds = self.bot.rounds
        daily = rounds.private_to(interaction.guild_id, interaction.user.id)
        # With a daily attempt running too, the words are for the board that came up last.
        live = max(
            filter(None, (daily, rounds.in_channel(interaction.channel_id))),
            key=lambda live: (rounds.is_open(live), live.round.id),
            default=None,
        )
        if live is None:
            raise Refusal("No round is in play in this channel: start one with /boggle start.")
        entering = self._enter(live.round.id, player(interaction), words, with_grace=False)
        receipt = await patiently(interaction, "private", entering)
        await reply(interaction, receipt_card(receipt), private=True)

    @action("dm")
    async def move_to_dms(self, interaction: discord.Interaction, round_id: int) -> None:
        if live := await self._still_open(interaction, round_id):
            await patiently(interaction, "private", self._send_board(interaction, live))
            await say(interaction, "The board is in your direct messages: type words there.")

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or not self.bot.takes(message.id):
            return
        try:
            card = receipt_card(await self._enter_by_dm(message))
        except Exception as error:
            card = Card(text.plain(explain(error)))
        with suppress(Undelivered):
            await self.bot.outbox.post(message.channel.id, card, f"d{message.id:x}")

    async def _enter_by_dm(self, message: discord.Message) -> Receipt:
        if self.bot.background.closing:
            raise Refusal(RESTARTING)
        seat = await stored.read_dm_seat(self.bot.database, message.author.id)
        if seat is None:
            raise Refusal(NO_SEAT)
        round_id, who = seat
        if not (live := self.bot.rounds.find(round_id)):
            raise Refusal(SEAT_ENDED)
        live.typing.add(who.id)
        # A message is typed before it is sent, like the box, so it has the same grace.
        return await self._enter(round_id, who, message.content, with_grace=True)

    async def _enter(self, round_id: int, who: Player, words: str, *, with_grace: bool) -> Receipt:
        receipt = await self.bot.rounds.enter(round_id, who, words, with_grace=with_grace)
        if receipt.team_words is not None and Verdict.ACCEPTED in receipt.verdicts:
            self._announcer.show_progress(round_id)
        return receipt

    async def _send_board(self, interaction: discord.Interaction, live: LiveRound) -> None:
        card = await board_card(
            live.round, len(live.found), offer_dm=False, note="Type your words right here."
        )
        view, files = card.build(attach=True)
        await stored.take_dm_seat(self.bot.database, live.round.id, player(interaction))
        try:
            await interaction.user.send(view=view, files=files)
        except discord.Forbidden:
            raise Refusal(
                "Your direct messages are closed to me, so use Enter words or /w instead."
            ) from None
        live.typing.add(interaction.user.id)

    async def _still_open(
        self, interaction: discord.Interaction, round_id: int
    ) -> LiveRound | None:
        """The round if it takes words. Otherwise the player is told, and offered its results."""
        live = self.bot.rounds.find(round_id)
        if live and self.bot.rounds.is_open(live):
            return live
        if live:
            due = text.countdown(live.round.ends_at + GRACE_SECONDS)
            notice = f"Time is up. Results come {due}."
        else:
            notice = "That round is over."
        round_ = live.round if live else await stored.read_round(self.bot.database, round_id)
        results = "daily_result" if round_.game is Game.DAILY else "results"
        await reply(interaction, Card(notice, [button("Results", results, round_id)]), private=True)
        return None
