"""Posting results, and keeping a round's board message up to date."""

import asyncio
import logging
from functools import partial

import discord
from discord.ext import commands

from bot.client import Tumbleword
from bot.games.live import LiveRound
from bot.games.results import read_results
from bot.storage import rounds as stored
from bot.storage.retry import until_saved
from bot.storage.rounds import Origin, Round
from bot.ui.card import Card
from bot.ui.failures import UNREACHABLE, brief, is_final
from bot.ui.outbox import Undelivered
from bot.ui.reply import Answer, patiently, reply, say
from cogs.boggle.cards import board_card, closed_card
from cogs.boggle.results_card import results_card

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 4
OUTAGE_SECONDS = (120, 600, 3600, 6 * 3600)
"""Pauses before trying again, once the outbox has given up."""


def first_answer(origin: Origin) -> Answer:
    """A public answer lets the channel look up the command's options, a hidden word too."""
    return "private" if origin is Origin.HIDING else "public"


class Announcer(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._starts: dict[int, discord.Interaction] = {}
        self._redraws: dict[int, asyncio.Task[None]] = {}
        self._drawing = asyncio.Lock()  # Many rounds may end at once; entries come first.

    async def cog_load(self) -> None:
        self.bot.rounds.on_scored.append(self._on_scored)
        for round_id in await stored.unannounced_rounds(self.bot.database):
            self._on_scored(await stored.read_round(self.bot.database, round_id))

    async def open(self, interaction: discord.Interaction, live: LiveRound) -> None:
        """Post a new round's board as the answer to the interaction that started it."""
        answer = first_answer(live.round.origin)
        try:
            drawing = board_card(live.round, offer_dm=self.bot.hears_dms)
            card = await patiently(interaction, answer, drawing)
            if answer == "private":
                await say(interaction, "Your word is in the board. The results will reveal it.")
            message_id = await reply(interaction, card, private=False)
        except Exception:
            await self.bot.rounds.discard(live)
            raise
        if not live.closed:
            self._starts[live.round.id] = interaction
        if message_id:
            await self.bot.rounds.note_board(live, message_id)

    def show_progress(self, round_id: int) -> None:
        """Redraw a co-op board soon; a burst of words makes one edit."""
        redraw = self._redraws.get(round_id)
        if (live := self.bot.rounds.find(round_id)) and (redraw is None or redraw.done()):
            self._redraws[round_id] = self.bot.background.spawn(
                self._redraw(live), f"progress of round {round_id}"
            )

    async def _redraw(self, live: LiveRound) -> None:
        shown = None
        while shown != len(live.found):
            await asyncio.sleep(PROGRESS_SECONDS)
            await self.bot.outbox.turn()
            if not self.bot.rounds.is_open(live):
                return
            shown = len(live.found)
            card = await board_card(live.round, shown, offer_dm=self.bot.hears_dms)
            await self._edit_board(live.round, card)

    def _on_scored(self, round_: Round) -> None:
        start = self._starts.pop(round_.id, None)
        if redraw := self._redraws.pop(round_.id, None):
            redraw.cancel()  # A retry of it could land after the closing edit.
        if round_.channel_id is not None and self.bot.serves(round_.guild_id):
            announcing = self._announce(round_, round_.channel_id, start)
            self.bot.background.spawn(announcing, f"results of round {round_.id}")

    async def _announce(
        self, round_: Round, channel_id: int, start: discord.Interaction | None
    ) -> None:
        for pause in (0, *OUTAGE_SECONDS):
            await asyncio.sleep(pause)
            await self.bot.outbox.turn()
            # Apart, and shielded, because shutdown waits for the post but not for the rest.
            posting = self._post_results(round_.id, channel_id, start)
            done = await asyncio.shield(
                self.bot.background.spawn(posting, f"posting of round {round_.id}")
            )
            await self.bot.outbox.turn()
            await self._edit_board(round_, closed_card(round_))
            if done:
                return
        log.warning("The results of round %d will be posted at the next start", round_.id)

    async def _post_results(
        self, round_id: int, channel_id: int, start: discord.Interaction | None
    ) -> bool:
        """False if it is worth trying again."""
        async with self._drawing:
            results = await read_results(self.bot.database, round_id, self.bot.lexicon)
            if results.round.announced:
                return True
            card = await results_card(results, self.bot.lexicon)
        # Discord soon forgets a nonce, so shutdown must not come between posting and noting it.
        self.bot.background.let_finish()
        # The start time keeps it apart from the same id in another database.
        nonce = f"r{round_id:x}-{int(results.round.started_at * 1e6):x}"
        try:
            posted = await self.bot.outbox.post(channel_id, card, nonce)
        except Undelivered:
            return False
        if not posted and start and not await self._follow_up(start, card):
            return False
        await until_saved(partial(stored.set_announced, self.bot.database, round_id))
        return True

    async def _follow_up(self, start: discord.Interaction, card: Card) -> bool:
        """A command can be answered for 15 minutes, even where the bot may not post.

        False if it is worth trying again.
        """
        try:
            if not start.is_expired():
                await reply(start, card, private=False)
        except UNREACHABLE as error:
            log.warning("Results could not follow their command: %s", brief(error))
            return is_final(error)
        return True

    async def _edit_board(self, round_: Round, card: Card) -> None:
        if round_.channel_id and round_.message_id:
            await self.bot.outbox.edit(round_.channel_id, round_.message_id, card)
