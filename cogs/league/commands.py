"""/leaderboard and /stats."""

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, chosen
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.commands.places import anywhere
from bot.chat.sending.reply import DEFER_PUBLICLY, reply, update
from bot.runtime.rate_limit import RateLimit
from cogs.league.cards import (
    LEAGUE,
    PERIODS,
    SKILL,
    TABLES,
    champions_card,
    day_card,
    leaderboard_card,
    stats_card,
)
from core.games.league.periods import Period
from core.i18n import mark

PERIOD_CHOICES = [Choice(name=label, value=period) for period, label in PERIODS.items()]
TABLE_CHOICES = [Choice(name=label, value=table) for table, label in TABLES.items()]


class Tables(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._tables = bot.app.league
        self._drawing = RateLimit(10, 30)

    @app_commands.command(description=mark("Who leads here"), extras=DEFER_PUBLICLY)
    @anywhere
    @app_commands.describe(
        period=mark("Over what time"),
        game=mark("One game's own points or the skill rating, instead of the league"),
    )
    @app_commands.choices(period=PERIOD_CHOICES, game=TABLE_CHOICES)
    async def leaderboard(
        self, interaction: discord.Interaction, period: str = "all", game: str = LEAGUE
    ) -> None:
        await reply(interaction, await self._leaderboard(interaction, period, game), private=False)

    @action("leaders_by_game", defer="update")
    async def choose_game(self, interaction: discord.Interaction, period: str) -> None:
        await update(interaction, await self._leaderboard(interaction, period, chosen(interaction)))

    @action("leaders_by_period", defer="update")
    async def choose_period(self, interaction: discord.Interaction, game: str) -> None:
        await update(interaction, await self._leaderboard(interaction, chosen(interaction), game))

    @action("league_day")
    async def my_day(self, interaction: discord.Interaction) -> None:
        results = await self._tables.my_day(asker(interaction))
        await reply(interaction, day_card(results), private=True)

    @action("champions")
    async def champions(self, interaction: discord.Interaction) -> None:
        champions = await self._tables.champions(asker(interaction))
        await reply(interaction, champions_card(champions), private=True)

    @app_commands.command(
        description=mark("A player's rating, best word, streak and trend"), extras=DEFER_PUBLICLY
    )
    @anywhere
    @app_commands.describe(player=mark("Whose record; yours if left out"))
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        who = player or interaction.user
        await reply(
            interaction,
            await self._stats(interaction, who.id, Period.ALL, who.display_name),
            private=False,
        )

    @action("stats_by_period", defer="update")
    async def choose_stats_period(self, interaction: discord.Interaction, user_id: int) -> None:
        name = await self._tables.name(asker(interaction), user_id)
        await update(
            interaction, await self._stats(interaction, user_id, chosen(interaction), name)
        )

    async def _leaderboard(self, interaction: discord.Interaction, period: str, game: str) -> Card:
        who = asker(interaction)
        if game == SKILL:
            leaders = await self._tables.by_skill(who, period)
        elif game == LEAGUE:
            leaders = await self._tables.table(who, period)
        else:
            leaders = await self._tables.by_points(who, period, game)
        seasons = await self._tables.finished_seasons(who)
        async with self.bot.audience.for_everyone(interaction):
            return leaderboard_card(leaders, period, game, seasons)

    async def _stats(
        self, interaction: discord.Interaction, user_id: int, period: str, name: str
    ) -> Card:
        self._drawing.check(interaction.user.id)
        who = asker(interaction)
        stats = await self._tables.stats(who, user_id, period)
        usual = await self.bot.app.venue_settings.language(who)
        habit = await self.bot.app.coach.habit(who.venue.id, user_id)
        async with self.bot.audience.for_everyone(interaction):
            return await stats_card(
                stats, habit, user_id, name, period, usual, has_rivals=not who.is_alone
            )
