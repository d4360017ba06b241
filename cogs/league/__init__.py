"""/leaderboard and /stats."""

import asyncio
from statistics import fmean

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.audience import for_everyone
from bot.chat.cards import text
from bot.chat.cards.actions import action, chosen, select
from bot.chat.cards.card import Card, Picture
from bot.chat.client import Tumbleword
from bot.chat.commands.places import anywhere
from bot.chat.sending.reply import patiently, reply, update
from bot.games import catalogue
from bot.games.league.service import Leader
from bot.games.rounds.wording import MODE_NAMES
from bot.pictures.trend import draw_trend
from bot.runtime.rate_limit import RateLimit
from cogs.rounds.cards import standing_out
from core.dice import dice_sets
from core.games.league.scores import Format, Period, Stats, Total, season_key
from core.games.rounds.modes import Mode
from core.games.shared.wording import say_points
from core.i18n import mark, percentage, tr, trn
from core.language import Language

_BESTS_SHOWN = 4
_SEASONS_OFFERED = 20
EVERY_GAME, SKILL = "all", "skill"
GAMES = {table: label for game in catalogue.GAMES for table, label in game.tables.items()}
TABLES = {EVERY_GAME: mark("All games"), SKILL: mark("Skill rating")} | GAMES
PERIODS: dict[str, str] = {
    Period.WEEK.value: mark("This week"),
    Period.MONTH.value: mark("This month"),
    Period.ALL.value: mark("All time"),
}
PERIOD_CHOICES = [Choice(name=label, value=period) for period, label in PERIODS.items()]
TABLE_CHOICES = [Choice(name=label, value=table) for table, label in TABLES.items()]


class Tables(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._tables = bot.app.leaderboards
        self._drawing = RateLimit(10, 30)

    @app_commands.command(description=mark("Who leads here"))
    @anywhere
    @app_commands.describe(
        period=mark("Over what time"), game=mark("Which game, or the skill rating")
    )
    @app_commands.choices(period=PERIOD_CHOICES, game=TABLE_CHOICES)
    async def leaderboard(
        self, interaction: discord.Interaction, period: str = "all", game: str = EVERY_GAME
    ) -> None:
        ranking = self._leaderboard(interaction, period, game)
        await reply(interaction, await patiently(interaction, "public", ranking), private=False)

    @action("leaders_by_game")
    async def choose_game(self, interaction: discord.Interaction, period: str) -> None:
        ranking = self._leaderboard(interaction, period, chosen(interaction))
        await update(interaction, await patiently(interaction, "update", ranking))

    @action("leaders_by_period")
    async def choose_period(self, interaction: discord.Interaction, game: str) -> None:
        ranking = self._leaderboard(interaction, chosen(interaction), game)
        await update(interaction, await patiently(interaction, "update", ranking))

    @app_commands.command(description=mark("A player's rating, best word, streak and trend"))
    @anywhere
    @app_commands.describe(player=mark("Whose record; yours if left out"))
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        who = player or interaction.user
        record = self._stats(interaction, who.id, Period.ALL, who.display_name)
        await reply(interaction, await patiently(interaction, "public", record), private=False)

    @action("stats_by_period")
    async def choose_stats_period(self, interaction: discord.Interaction, user_id: int) -> None:
        name = await self._tables.name(asker(interaction), user_id)
        record = self._stats(interaction, user_id, Period(chosen(interaction)), name)
        await update(interaction, await patiently(interaction, "update", record))

    async def _leaderboard(self, interaction: discord.Interaction, period: str, game: str) -> Card:
        who = asker(interaction)
        if game == SKILL:
            leaders = await self._tables.by_skill(who, period)
        else:
            one_game = None if game == EVERY_GAME else game
            leaders = await self._tables.by_points(who, period, one_game)
        seasons = await self._tables.finished_seasons(who)
        async with for_everyone(interaction):
            return Card(
                f"## {tr('Leaderboard')}",
                "\n".join(map(_leader_line, leaders))
                or tr("No scores here yet. Start with `/boggle start` and a friend, or `/daily`."),
                f"-# {tr('From ranked rounds with two or more players.')}"
                if game == SKILL
                else None,
                [select("leaders_by_game", period, options=_translated(TABLES), current=game)],
                None
                if game == SKILL and not seasons
                else [select("leaders_by_period", game, options=_periods(seasons), current=period)],
            )

    async def _stats(
        self, interaction: discord.Interaction, user_id: int, period: Period, name: str
    ) -> Card:
        self._drawing.check(interaction.user.id)
        who = asker(interaction)
        stats = await self._tables.stats(who, user_id, period)
        usual = await self.bot.app.venue_settings.language(who)
        async with for_everyone(interaction):
            games = _game_lines(stats, has_rivals=not who.is_alone)
            played = games or period is not Period.ALL
            return Card(
                f"## {text.name(name)}",
                _highlights(stats, usual, has_rivals=not who.is_alone),
                _bests(stats, usual),
                await _trend(stats.shares),
                [select("stats_by_period", user_id, options=_periods(0), current=period)]
                if played
                else None,
                "\n".join(games) or tr("No ranked games."),
            )


def _translated(labels: dict[str, str]) -> dict[str, str]:
    return {value: tr(label) for value, label in labels.items()}


def _periods(finished_seasons: int) -> dict[str, str]:
    periods = _translated(PERIODS)
    if finished_seasons:
        periods[Period.ALL.value] = tr("Season {number} (now)", number=finished_seasons + 1)
    past = range(finished_seasons, 0, -1)[:_SEASONS_OFFERED]
    return periods | {season_key(each): tr("Season {number}", number=each) for each in past}


def _leader_line(leader: Leader) -> str:
    place, name, record = leader
    if isinstance(record, Total):
        return f"{text.medal(place, record.points)} **{text.name(name)}** · {_summary(record)}"
    rounds = trn("{count} round", "{count} rounds", record.rounds)
    return f"{text.medal(place)} **{text.name(name)}** · {record.rating} · {rounds}"


def _game_lines(stats: Stats, *, has_rivals: bool) -> list[str]:
    lines = []
    for game, name in _translated(GAMES).items():
        # Translators: heads someone's totals in a game such as Boggle, played with no rival.
        alone = tr("{game}, alone", game=name) if has_rivals else name
        for label, totals in ((name, stats.totals), (alone, stats.solo_totals)):
            if total := totals.get(game):
                # Translators: how many times someone has played a game.
                plays = trn("{count} play", "{count} plays", total.plays)
                lines.append(f"**{text.with_colon(label)}** {_summary(total)} · {plays}")
    return lines


def _bests(stats: Stats, usual: Language) -> str:
    """The venue's own language first, since scores in another are no measure for it."""
    bests = sorted(stats.personal_bests.items(), key=lambda best: best[0].language != usual.code)
    lines = [
        f"🏅 {say_points(points)} · {_named(_format(played), Language(played.language), usual)}"
        for played, points in bests[:_BESTS_SHOWN]
    ]
    return "\n".join([f"**{tr('Personal bests')}**", *lines]) if lines else ""


def _named(record: str, language: Language, usual: Language) -> str:
    return record if language == usual else f"{record} ({language.name})"


def _format(played: Format) -> str:
    if played.game == "daily":
        return tr(GAMES[played.game])
    size = tr(dice_sets()[played.dice].label if played.dice else GAMES[played.game])
    # Translators: {game} is a board's size, or as in “Scramble in 90 s”.
    timed = tr("{game} in {seconds} s", game=size, seconds=played.seconds)
    return timed if played.mode is Mode.CLASSIC else f"{timed} · {tr(MODE_NAMES[played.mode])}"


def _summary(total: Total) -> str:
    wins = trn("{count} win", "{count} wins", total.wins)
    return say_points(total.points) + (f" · {wins}" if total.wins else "")


def _highlights(stats: Stats, usual: Language, *, has_rivals: bool) -> str:
    skill, streak = stats.skill, stats.streak
    rating = trn(
        "{rating} after {count} round",
        "{rating} after {count} rounds",
        skill.rounds,
        rating=skill.rating,
    )
    if not skill.rounds:
        # Translators: follows “Rating:”.
        rating = tr("play someone to get one") if has_rivals else ""
    words = [
        _named(standing_out(word, language), language, usual)
        for language, word in stats.best_words.items()
    ]
    days = trn(
        "{count} day (best {best})", "{count} days (best {best})", streak.current, best=streak.best
    )
    share = percentage(fmean(stats.shares or [0]))
    lines = {
        tr("Rating"): rating,
        tr("Best word"): " · ".join(words),
        tr("Share of the board"): stats.shares and tr("{share} lately", share=share),
        tr("Daily streak"): streak.best and days,
    }
    return "\n".join(
        f"**{text.with_colon(name)}** {value}" for name, value in lines.items() if value
    )


async def _trend(shares: list[float]) -> Picture | None:
    if len(shares) < 2:
        return None
    described = tr(
        "Familiar words found in the last {rounds} rounds: {shares}.",
        rounds=len(shares),
        shares=", ".join(map(percentage, shares)),
    )
    return Picture(await asyncio.to_thread(draw_trend, shares), described, described)


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Tables(bot))
