"""/leaderboard and /stats."""

import asyncio
from statistics import fmean

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.client import Tumbleword
from bot.pictures.trend import draw_trend
from bot.storage.members import read_names
from bot.storage.ratings import read_all_skills
from bot.storage.scores import Period, Total, read_totals
from bot.storage.servers import read_settings
from bot.storage.stats import Stats, read_stats
from bot.ui import text
from bot.ui.actions import action, chosen, select
from bot.ui.card import Card, Picture
from bot.ui.cooldown import Cooldown
from bot.ui.people import server_id
from bot.ui.reply import patiently, reply, update
from bot.ui.text import count
from core.modes import places

PLACES_SHOWN = 10
EVERY_GAME, SKILL = "all", "skill"
GAMES = {
    "boggle": "Boggle",
    "scramble": "Scramble",
    "puzzle": "Logic puzzles",
    "realorfake": "Real or fake",
    "daily": "Daily board",
    "daily_puzzle": "Daily puzzle",
}
TABLES = {EVERY_GAME: "All games", SKILL: "Skill rating"} | GAMES
PERIODS: dict[str, str] = {
    Period.WEEK.value: "This week",
    Period.MONTH.value: "This month",
    Period.ALL.value: "All time",
}
PERIOD_CHOICES = [Choice(name=label, value=period) for period, label in PERIODS.items()]
TABLE_CHOICES = [Choice(name=label, value=table) for table, label in TABLES.items()]


class Standings(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._drawing = Cooldown(10, 30)

    @app_commands.command(description="Who leads in this server")
    @app_commands.describe(period="Over what time", game="Which game, or the skill rating")
    @app_commands.choices(period=PERIOD_CHOICES, game=TABLE_CHOICES)
    async def leaderboard(
        self, interaction: discord.Interaction, period: str = "all", game: str = EVERY_GAME
    ) -> None:
        ranking = self._leaderboard(interaction, Period(period), game)
        await reply(interaction, await patiently(interaction, "public", ranking), private=False)

    @action("leaders_by_game")
    async def choose_game(self, interaction: discord.Interaction, period: Period) -> None:
        ranking = self._leaderboard(interaction, period, chosen(interaction))
        await update(interaction, await patiently(interaction, "update", ranking))

    @action("leaders_by_period")
    async def choose_period(self, interaction: discord.Interaction, game: str) -> None:
        ranking = self._leaderboard(interaction, Period(chosen(interaction)), game)
        await update(interaction, await patiently(interaction, "update", ranking))

    @app_commands.command(description="A player's rating, best word, streak and trend")
    @app_commands.describe(player="Whose record; yours if left out")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        who = player or interaction.user
        record = self._stats(interaction, who.id, Period.ALL, who.display_name)
        await reply(interaction, await patiently(interaction, "public", record), private=False)

    @action("stats_by_period")
    async def choose_stats_period(self, interaction: discord.Interaction, user_id: int) -> None:
        names = await read_names(self.bot.database, server_id(interaction), [user_id])
        record = self._stats(interaction, user_id, Period(chosen(interaction)), names[user_id])
        await update(interaction, await patiently(interaction, "update", record))

    async def _leaderboard(
        self, interaction: discord.Interaction, period: Period, game: str
    ) -> Card:
        database, guild_id = self.bot.database, server_id(interaction)
        if game == SKILL:
            skills = await read_all_skills(database, guild_id)
            values = {user: skill.rating for user, skill in skills.items()}
            details = {u: f"{s.rating} · {count(s.rounds, 'round')}" for u, s in skills.items()}
        else:
            today = (await read_settings(database, guild_id)).day(self.bot.clock())
            one_game = None if game == EVERY_GAME else game
            totals = await read_totals(database, guild_id, period.key(today), one_game)
            values = {total.user_id: total.points for total in totals}
            details = {total.user_id: _summary(total) for total in totals}
        shown = {
            user: place
            for row, (user, place) in enumerate(places(values).items())
            if row < PLACES_SHOWN or user == interaction.user.id
        }
        names = await read_names(database, guild_id, shown)
        lines = [
            f"{text.medal(place)} **{text.name(names[user])}** · {details[user]}"
            for user, place in shown.items()
        ]
        return Card(
            "## Leaderboard",
            "\n".join(lines) or "No scores here yet. Start with `/boggle start`.",
            "-# From ranked rounds with two or more players." if game == SKILL else None,
            [select("leaders_by_game", period, options=TABLES, current=game)],
            None
            if game == SKILL
            else [select("leaders_by_period", game, options=PERIODS, current=period)],
        )

    async def _stats(
        self, interaction: discord.Interaction, user_id: int, period: Period, name: str
    ) -> Card:
        self._drawing.check(interaction)
        guild_id = server_id(interaction)
        stats = await read_stats(self.bot.database, guild_id, user_id, period, self.bot.clock())
        games = [
            f"**{label}:** {_summary(total)} · {count(total.plays, 'play')}"
            for game, label in GAMES.items()
            if (total := stats.totals.get(game))
        ]
        played = games or period is not Period.ALL
        return Card(
            f"## {text.name(name)}",
            _highlights(stats),
            await _trend(stats.shares),
            [select("stats_by_period", user_id, options=PERIODS, current=period)]
            if played
            else None,
            "\n".join(games) or "No ranked games.",
        )


def _summary(total: Total) -> str:
    return count(total.points, "point") + (f" · {count(total.wins, 'win')}" if total.wins else "")


def _highlights(stats: Stats) -> str:
    skill, streak = stats.skill, stats.streak
    rating = f"{skill.rating} after {count(skill.rounds, 'round')}"
    lines = {
        "Rating": rating if skill.rounds else "play someone to get one",
        "Best word": stats.best_word and stats.best_word.upper(),
        "Share of the board": stats.shares and f"{fmean(stats.shares):.0%} lately",
        "Daily streak": streak.best and f"{count(streak.current, 'day')} (best {streak.best})",
    }
    return "\n".join(f"**{name}:** {value}" for name, value in lines.items() if value)


async def _trend(shares: list[float]) -> Picture | None:
    if len(shares) < 2:
        return None
    figures = ", ".join(f"{share:.0%}" for share in shares)
    described = f"Familiar words found in the last {len(shares)} rounds: {figures}."
    return Picture(await asyncio.to_thread(draw_trend, shares), described, described)


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Standings(bot))
