"""Posting results, and keeping a round's board message up to date."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.client import Tumbleword
from bot.games.live import LiveRound
from bot.games.results import read_results
from bot.storage import rounds as stored
from bot.storage.rounds import Round
from bot.ui.card import Card
from bot.ui.errors import UNREACHABLE
from bot.ui.outbox import Undelivered
from bot.ui.reply import patiently, reply
from cogs.boggle.cards import board_card, closed_card
from cogs.boggle.results_card import results_card

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 4


class Announcer(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._starts: dict[int, discord.Interaction] = {}
        self._stale_progress: set[int] = set()
        self._drawing = asyncio.Lock()  # Many rounds may end at once; entries come first.

    async def cog_load(self) -> None:
        self.bot.rounds.on_scored.append(self._on_scored)
        for round_id in await stored.unannounced_rounds(self.bot.database):
            self._announce_soon(round_id)

    async def open(self, interaction: discord.Interaction, live: LiveRound) -> None:
        """Post a new round's board as the answer to the interaction that started it."""
        round_ = live.round
        self._starts[round_.id] = interaction
        card = await patiently(
            interaction, "public", board_card(round_, offer_dm=self.bot.hears_dms)
        )
        try:
            message_id = await reply(interaction, card, private=False)
        except discord.HTTPException:
            await self._abandon(live)
            raise
        if message_id:
            await stored.set_message(self.bot.database, round_.id, message_id)

    def show_progress(self, round_id: int) -> None:
        """Redraw a co-op board soon; a burst of words makes one edit."""
        if round_id not in self._stale_progress:
            self._stale_progress.add(round_id)
            self.bot.background.spawn(self._redraw(round_id), f"progress of round {round_id}")

    async def _abandon(self, live: LiveRound) -> None:
        """Free the channel of a round whose board nobody saw."""
        if not live.lists and not live.typing:
            await stored.set_announced(self.bot.database, live.round.id)
            await self.bot.rounds.stop(live)

    async def _redraw(self, round_id: int) -> None:
        await asyncio.sleep(PROGRESS_SECONDS)
        self._stale_progress.discard(round_id)
        if live := self.bot.rounds.find(round_id):
            round_ = await stored.read_round(self.bot.database, round_id)
            card = await board_card(round_, len(live.found), offer_dm=self.bot.hears_dms)
            if self.bot.rounds.is_open(live):
                await self._edit_board(round_, card)

    def _on_scored(self, round_: Round) -> None:
        if round_.channel_id is not None:
            self._announce_soon(round_.id)

    def _announce_soon(self, round_id: int) -> None:
        self.bot.background.spawn(self._announce(round_id), f"results of round {round_id}")

    async def _announce(self, round_id: int) -> None:
        start = self._starts.pop(round_id, None)
        async with self._drawing:
            results = await read_results(self.bot.database, round_id, self.bot.lexicon)
            round_ = results.round
            if round_.announced or round_.channel_id is None:
                return
            card = await results_card(results, self.bot.lexicon)
        # The start time keeps it apart from the same id in another database.
        nonce = f"r{round_id:x}-{int(round_.started_at):x}"
        try:
            posted = await self.bot.outbox.post(round_.channel_id, card, nonce)
        except Undelivered:
            log.warning("The results of round %d will be posted at the next start", round_id)
        else:
            if not posted and start:
                await self._follow_up(start, card)
            await stored.set_announced(self.bot.database, round_id)
        await self._edit_board(round_, closed_card(round_))

    async def _follow_up(self, start: discord.Interaction, card: Card) -> None:
        """A command can be answered for 15 minutes, even where the bot may not post."""
        try:
            await reply(start, card, private=False)
        except UNREACHABLE as error:
            log.warning("Results could not follow their command: %s", type(error).__name__)

    async def _edit_board(self, round_: Round, card: Card) -> None:
        if round_.channel_id and round_.message_id:
            await self.bot.outbox.edit(round_.channel_id, round_.message_id, card)
