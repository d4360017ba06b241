"""/daily and its buttons."""

import logging
from collections.abc import Awaitable

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tumbleword
from bot.games.dailies import Dailies, puzzle_kind
from bot.games.results import read_results
from bot.storage import dailies as stored
from bot.storage.dailies import Daily, Streak
from bot.storage.rounds import Round
from bot.ui.actions import action
from bot.ui.card import Card
from bot.ui.cooldown import Cooldown
from bot.ui.failures import UNREACHABLE, brief
from bot.ui.people import player, server_id
from bot.ui.reply import patiently, private_answer, reply, show
from cogs.boggle.cards import board_card
from cogs.daily import cards
from cogs.puzzle import open_grid, puzzles_of
from core.errors import Refusal

log = logging.getLogger(__name__)


class DailyGames(commands.Cog):
    def __init__(self, bot: Tumbleword, dailies: Dailies) -> None:
        self.bot = bot
        self._dailies = dailies
        self._sharing = Cooldown(2, 60)
        self._attempts: dict[int, discord.Interaction] = {}

    async def cog_load(self) -> None:
        self.bot.rounds.on_scored.append(self._on_scored)

    @app_commands.command(description="Today's board and puzzle: one try each")
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.show_today(interaction)

    @action("daily")
    async def show_today(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, self._hub(interaction))

    @action("daily_board")
    async def play_board(self, interaction: discord.Interaction) -> None:
        starting = self._dailies.attempt(server_id(interaction), player(interaction))
        round_, is_new = await patiently(interaction, private_answer(interaction), starting)
        if not (live := self.bot.rounds.find(round_.id)):
            await self.show_result(interaction, round_.id)
            return
        try:
            # Its result's buttons need the server, so a daily is not played by direct message.
            await self._show(interaction, board_card(round_, offer_dm=False))
        except Exception:
            # A board that neither this press nor a second one showed must not use up the try.
            if is_new and round_.id not in self._attempts:
                await self.bot.rounds.discard(live)
            raise
        if self.bot.rounds.find(round_.id):
            self._attempts[round_.id] = interaction

    @action("daily_finish")
    async def finish(self, interaction: discord.Interaction, round_id: int) -> None:
        if live := self.bot.rounds.find(round_id):
            self._attempts.pop(round_id, None)
            stopping = self.bot.rounds.stop(live, wait_for_typists=False)
            await patiently(interaction, private_answer(interaction), stopping)
        if self.bot.rounds.find(round_id):  # Scoring waits for the database.
            self._attempts[round_id] = interaction
            raise Refusal("Your words are saved, and your result follows once they are scored.")
        await self.show_result(interaction, round_id)

    @action("daily_result")
    async def show_result(self, interaction: discord.Interaction, round_id: int) -> None:
        await self._show(interaction, self._result(round_id))

    @action("daily_puzzle")
    async def play_puzzle(self, interaction: discord.Interaction) -> None:
        puzzle_id = await patiently(
            interaction, private_answer(interaction), self._puzzle(interaction)
        )
        await open_grid(interaction, puzzle_id)

    @action("daily_share")
    async def share(self, interaction: discord.Interaction) -> None:
        self._sharing.check(interaction)
        card = await patiently(interaction, "public", self._shared(interaction))
        await reply(interaction, card, private=False)

    @action("daily_last")
    async def show_last_day(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, self._last_day(interaction))

    async def _show(self, interaction: discord.Interaction, card: Awaitable[Card]) -> None:
        await show(interaction, await patiently(interaction, private_answer(interaction), card))

    async def _streak(self, daily: Daily, user_id: int) -> Streak:
        return await stored.read_streak(self.bot.database, daily.guild_id, user_id, daily.day)

    async def _hub(self, interaction: discord.Interaction) -> Card:
        daily, user_id = await self._dailies.today(server_id(interaction)), interaction.user.id
        attempt = await stored.attempt_id(self.bot.database, daily, user_id)
        return cards.hub_card(
            await self._dailies.standings(daily),
            user_id,
            await self._streak(daily, user_id),
            tried_board=bool(attempt),
            playing=bool(self.bot.rounds.find(attempt)),
        )

    async def _result(self, round_id: int) -> Card:
        return cards.result_card(await read_results(self.bot.database, round_id, self.bot.lexicon))

    async def _puzzle(self, interaction: discord.Interaction) -> int:
        daily = await self._dailies.today(server_id(interaction))
        puzzle = await puzzles_of(self.bot).daily(
            daily.guild_id, str(daily.day), *puzzle_kind(daily), daily.closes_at
        )
        await stored.extend_streak(self.bot.database, daily, player(interaction))
        return puzzle.id

    async def _shared(self, interaction: discord.Interaction) -> Card:
        daily, user_id = await self._dailies.today(server_id(interaction)), interaction.user.id
        standings = await self._dailies.standings(daily)
        if user_id not in standings.names:
            raise Refusal("A new day has begun, and you have no result for it yet.")
        words = await self._dailies.words_found(daily, user_id)
        return cards.share_card(standings, user_id, await self._streak(daily, user_id), words)

    async def _last_day(self, interaction: discord.Interaction) -> Card:
        last = await self._dailies.before(await self._dailies.today(server_id(interaction)))
        if last is None:
            raise Refusal("This is the server's first daily, so there is no yesterday yet.")
        if await stored.has_attempts_in_play(self.bot.database, last):
            raise Refusal("Someone is still playing yesterday's board: try in a few minutes.")
        best_words = await self._dailies.best_words(last)
        return cards.last_day_card(await self._dailies.standings(last), best_words)

    def _on_scored(self, round_: Round) -> None:
        if interaction := self._attempts.pop(round_.id, None):
            self.bot.background.spawn(self._send_result(interaction, round_.id), "daily result")

    async def _send_result(self, interaction: discord.Interaction, round_id: int) -> None:
        """If this fails, or the bot restarts first, /daily still shows the result."""
        try:
            await reply(interaction, await self._result(round_id), private=True)
        except UNREACHABLE as error:
            log.warning("A daily result was not delivered: %s", brief(error))
