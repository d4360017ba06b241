"""/daily and its buttons."""

import logging
from contextlib import suppress
from datetime import date

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, with_touch
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.commands.places import also_alone
from bot.chat.sending.failures import UNREACHABLE, brief
from bot.chat.sending.reply import reply, show
from bot.games.daily.service import DailyGames
from bot.games.puzzle.service import Puzzles
from bot.games.rounds.events import ROUND_ENDING, ROUND_SCORED
from bot.games.rounds.service import Rounds
from bot.games.shared.days import NoWordList
from bot.runtime.rate_limit import RateLimit
from cogs.daily import cards
from cogs.puzzle.grid import open_grid
from cogs.rounds.board_card import TYPE_HERE, WARNING
from cogs.rounds.cards import board_card
from core.errors import Refusal
from core.games.rounds.round import Round
from core.games.touch_board import GameKind
from core.i18n import mark, speaking, tr

log = logging.getLogger(__name__)


class DailyCommands(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._daily = bot.app.games[DailyGames]
        self._sharing = RateLimit(2, 60)
        self._attempts: dict[int, discord.Interaction] = {}

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(ROUND_SCORED, self._on_scored)
        self.bot.app.listeners.add(ROUND_ENDING, self._on_warning)

    @app_commands.command(description=mark("Today's board, puzzle and hunt"))
    @also_alone
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.show_today(interaction)

    @action("daily")
    async def show_today(self, interaction: discord.Interaction) -> None:
        await show(interaction, await self._hub(interaction))

    @action("daily_board")
    async def play_board(self, interaction: discord.Interaction, day: int = 0) -> None:
        who, play = asker(interaction), self.bot.app.games[Rounds]
        round_ = await self._daily.board(who, await self._day(interaction, day))
        if round_ is None:
            await self.show_today(interaction)
        elif not play.is_in_play(round_.id):
            await self.show_result(interaction, round_.id)
        else:
            # Its result's buttons need its venue, so it is not moved to direct messages.
            await play.show(round_, lambda: self._show_board(interaction, round_))
            if play.is_in_play(round_.id):
                self._attempts[round_.id] = interaction

    @action("daily_finish")
    async def finish(self, interaction: discord.Interaction, round_id: int) -> None:
        self._attempts.pop(round_id, None)
        if not await self._daily.finish(asker(interaction), round_id):
            self._attempts[round_id] = interaction
            raise Refusal(tr("Your words are saved, and your result follows once they are scored."))
        await self.show_result(interaction, round_id)

    @action("daily_result")
    async def show_result(self, interaction: discord.Interaction, round_id: int) -> None:
        await show(interaction, await self._result(interaction, round_id))

    @action("daily_puzzle")
    async def play_puzzle(self, interaction: discord.Interaction, day: int = 0) -> None:
        if puzzle_id := await self._daily.puzzle(
            asker(interaction), await self._day(interaction, day)
        ):
            await open_grid(interaction, self.bot.app.games[Puzzles], puzzle_id)
        else:
            await self.show_today(interaction)

    @action("daily_share", defer="public")
    async def share(self, interaction: discord.Interaction) -> None:
        self._sharing.check(interaction.user.id)
        mine = await self._daily.my_day(asker(interaction))
        if interaction.user.id not in mine.results.names:
            raise Refusal(tr("A new day has begun, and you have no result for it yet."))
        async with self.bot.audience.for_everyone(interaction):
            card = cards.share_card(mine.results, interaction.user.id, mine.streak, mine.words)
        await reply(interaction, card, private=False)

    @action("daily_last")
    async def show_last_day(self, interaction: discord.Interaction) -> None:
        last = await self._daily.yesterday(asker(interaction))
        await show(interaction, cards.yesterday_card(last, interaction.user.id))

    @action("daily_missed")
    async def show_missed(self, interaction: discord.Interaction, page: int) -> None:
        await show(
            interaction, cards.missed_card(await self._daily.yesterday(asker(interaction)), page)
        )

    @action("daily_last_all")
    async def show_everyone_yesterday(self, interaction: discord.Interaction, page: int) -> None:
        last = await self._daily.yesterday(asker(interaction))
        await show(interaction, cards.everyone_card(last.results, page, closed=True))

    @action("daily_all")
    async def show_everyone(self, interaction: discord.Interaction, page: int) -> None:
        mine = await self._daily.my_day(asker(interaction))
        await show(interaction, cards.everyone_card(mine.results, page, closed=False))

    async def _day(self, interaction: discord.Interaction, ordinal: int) -> date:
        """The day that a button was offered on. The first release's buttons do not carry it."""
        if ordinal or not (message := interaction.message):
            return date.fromordinal(ordinal)
        shown_at = message.edited_at or message.created_at
        return await self._daily.day_at(asker(interaction), shown_at.timestamp())

    async def _show_board(self, interaction: discord.Interaction, round_: Round) -> None:
        note = tr(TYPE_HERE) if asker(interaction).is_alone else ""
        card = await board_card(round_, offer_dm=False, note=note)
        await show(interaction, with_touch(card, self.bot.settings, GameKind.MATCH, round_.id))

    async def _hub(self, interaction: discord.Interaction) -> Card:
        try:
            mine = await self._daily.my_day(asker(interaction))
        except NoWordList as refusal:
            return cards.undealt_card(str(refusal))
        card = cards.hub_card(mine, interaction.user.id)
        day = mine.results.daily.day.toordinal()
        return with_touch(card, self.bot.settings, GameKind.DAILY_BOARD, day)

    async def _result(self, interaction: discord.Interaction, round_id: int) -> Card:
        return cards.result_card(await self._daily.result(asker(interaction), round_id))

    def _on_warning(self, round_: Round) -> None:
        async def warn(interaction: discord.Interaction) -> None:
            with suppress(*UNREACHABLE), speaking(interaction.locale.value):
                await reply(interaction, Card(tr(WARNING)), private=True)

        if interaction := self._attempts.get(round_.id):
            self.bot.background.spawn(warn(interaction), "daily warning")

    def _on_scored(self, round_: Round) -> None:
        if interaction := self._attempts.pop(round_.id, None):
            self.bot.background.spawn(self._send_result(interaction, round_.id), "daily result")

    async def _send_result(self, interaction: discord.Interaction, round_id: int) -> None:
        """If this fails, or the bot restarts first, /daily still shows the result."""
        try:
            with speaking(interaction.locale.value):
                await reply(interaction, await self._result(interaction, round_id), private=True)
        except UNREACHABLE as error:
            log.warning("A daily result was not delivered: %s", brief(error))
