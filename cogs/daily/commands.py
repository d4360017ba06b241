"""/daily and its buttons."""

from datetime import date

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, with_touch
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.commands.places import also_alone
from bot.chat.sending.reply import reply, show
from bot.games.daily.service import DailyGames
from bot.games.puzzle.service import Puzzles
from bot.games.shared.days import NoWordList
from bot.runtime.rate_limit import RateLimit
from cogs.daily import cards
from cogs.puzzle.grid import open_grid
from cogs.rounds.attempts import Attempts
from core.errors import Refusal
from core.games.touch_board import GameKind
from core.i18n import mark, tr


class DailyCommands(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._daily = bot.app.games[DailyGames]
        self._sharing = RateLimit(2, 60)
        self._attempts = Attempts(bot, cards.result_card)

    @app_commands.command(description=mark("Today's board, puzzle and hunt"))
    @also_alone
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.show_today(interaction)

    @action("daily")
    async def show_today(self, interaction: discord.Interaction) -> None:
        await show(interaction, await self._hub(interaction))

    @action("daily_board")
    async def play_board(self, interaction: discord.Interaction, day: int = 0) -> None:
        if round_ := await self._daily.board(asker(interaction), await self._day(interaction, day)):
            await self._attempts.play(interaction, round_)
        else:
            await self.show_today(interaction)

    @action("daily_finish")
    async def finish(self, interaction: discord.Interaction, round_id: int) -> None:
        await self._attempts.finish(interaction, round_id)

    @action("daily_result")
    async def show_result(self, interaction: discord.Interaction, round_id: int) -> None:
        await self._attempts.show_result(interaction, round_id)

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

    async def _hub(self, interaction: discord.Interaction) -> Card:
        try:
            mine = await self._daily.my_day(asker(interaction))
        except NoWordList as refusal:
            return cards.undealt_card(str(refusal))
        card = cards.hub_card(mine, interaction.user.id)
        day = mine.results.daily.day.toordinal()
        return with_touch(card, self.bot.settings, GameKind.DAILY_BOARD, day)
