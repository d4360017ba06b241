"""The leaderboard, and a player's record."""

import asyncio
from statistics import fmean

from bot.chat.cards import text
from bot.chat.cards.actions import button, select
from bot.chat.cards.card import Card, Picture
from bot.games import catalogue
from bot.games.league.recap import Champion, Recap
from bot.games.league.service import Leader
from bot.games.league.tables import DayResult
from bot.games.rounds.wording import MODE_NAMES
from bot.pictures.trend import draw_trend
from core.dice import dice_sets
from core.games.coach.habits import Habit
from core.games.league.periods import LAST_MONTH, LAST_WEEK, Period, Title, season_key
from core.games.league.rule import COUNTED_A_DAY, day_total, rule_sentence
from core.games.league.scores import Format, Stats, Total
from core.games.league.skill import Skill
from core.games.rounds.modes import Mode
from core.games.shared.wording import say_points
from core.i18n import mark, month_and_year, percentage, short_date, tr, trn
from core.language import Language

_BESTS_SHOWN = 4
_TITLES_LIMIT = _NAMES_LIMIT = 120
_RESULTS_SHOWN = 10
_SEASONS_OFFERED = 20
LEAGUE, SKILL = "all", "skill"
GAMES = {table: label for game in catalogue.GAMES for table, label in game.tables.items()}
TABLES = {LEAGUE: mark("League"), SKILL: mark("Skill rating")} | GAMES
PERIODS: dict[str, str] = {
    Period.WEEK.value: mark("This week"),
    LAST_WEEK: mark("Last week"),
    Period.MONTH.value: mark("This month"),
    LAST_MONTH: mark("Last month"),
    Period.ALL.value: mark("All time"),
}


def leaderboard_card(leaders: list[Leader], period: str, game: str, seasons: int) -> Card:
    return Card(
        f"## {tr('Leaderboard')}",
        "\n".join(map(_leader_line, leaders))
        or tr("No scores here yet. Start with `/boggle start` and a friend, or `/daily`."),
        f"-# {tr('It rises when you beat others in a round, and more if they are strong.')}"
        if game == SKILL
        else None,
        f"-# {rule_sentence()}" if game == LEAGUE else None,
        [select("leaders_by_game", period, options=_translated(TABLES), current=game)],
        None
        if game == SKILL and not seasons
        else [select("leaders_by_period", game, options=_periods(seasons), current=period)],
        [button(tr("My day"), "league_day"), button(tr("Champions"), "champions")]
        if game == LEAGUE
        else None,
    )


async def stats_card(
    stats: Stats,
    habit: Habit | None,
    user_id: int,
    name: str,
    period: str,
    usual: Language,
    *,
    has_rivals: bool,
) -> Card:
    games = _game_lines(stats, has_rivals=has_rivals)
    played = games or period != Period.ALL
    return Card(
        f"## {text.name(name)}",
        _highlights(stats, habit, usual, has_rivals=has_rivals),
        _bests(stats, usual),
        await _trend(stats.shares),
        [select("stats_by_period", user_id, options=_periods(0), current=period)]
        if played
        else None,
        "\n".join(games) or tr("No games on the leaderboard yet."),
    )


def day_card(results: list[DayResult]) -> Card:
    lines = [
        f"✅ **+{points}** · {tr(GAMES[game])}"
        if row < COUNTED_A_DAY
        else f"~~+{points} · {tr(GAMES[game])}~~"
        for row, (game, points) in enumerate(results[:_RESULTS_SHOWN])
    ]
    total = say_points(day_total(result.points for result in results))
    return Card(
        f"### {tr('League today: {points}', points=total)}",
        "\n".join(lines) or tr("You have no result yet today: try `/daily`."),
        f"-# {rule_sentence()}",
    )


def champions_card(champions: list[Champion]) -> Card:
    lines = [
        f"{_title(title)} · **{_names(names)}** · {say_points(points)}"
        for title, names, points in champions
    ]
    none_yet = tr("No week has closed yet. Whoever leads the league on Sunday night is champion.")
    return Card(f"## {tr('Champions')}", "\n".join(lines) or none_yet)


def champion_text(title: Title, champions: list[str]) -> str:
    crowned = trn(
        "{names} is the champion!",
        "{names} are the champions!",
        len(champions),
        names=_names(champions),
    )
    return f"### {_title(title)}\n**{crowned}**"


def recap_text(recap: Recap) -> str:
    champions = [name for place, name, _ in recap.podium if place == 1]
    podium = [_leader_line(Leader(*each)) for each in recap.podium[:3]]
    lines = [champion_text(Title(Period.WEEK, recap.monday), champions), *podium]
    if recap.most_improved:
        name, gain = recap.most_improved
        lines.append(
            "📈 " + tr("Most improved: {name}, up by {points}", name=text.name(name), points=gain)
        )
    if recap.best_word:
        name, word = recap.best_word
        lines.append("📏 " + tr("Best word: **{word}** by {name}", word=word, name=text.name(name)))
    if recap.newcomers:
        lines.append("👋 " + tr("New players: {names}", names=_names(recap.newcomers)))
    return "\n".join(lines)


def _names(names: list[str]) -> str:
    return text.listed(list(map(text.name, names)), _NAMES_LIMIT)


def _title(title: Title) -> str:
    if title.period is Period.MONTH:
        return f"👑 {month_and_year(title.first)}"
    return "🏆 " + tr("Week of {day}", day=short_date(title.first))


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
    if isinstance(record, int):
        return f"{text.medal(place)} **{text.name(name)}** · {say_points(record)}"
    if isinstance(record, Total):
        return f"{text.medal(place, record.points)} **{text.name(name)}** · {_summary(record)}"
    rounds = trn("{count} round", "{count} rounds", record.rounds)
    return f"{text.medal(place)} **{text.name(name)}** · {_rating(record)} · {rounds}"


def _rating(skill: Skill) -> str:
    return (
        tr("{rating} (still settling)", rating=skill.rating)
        if skill.is_provisional
        else str(skill.rating)
    )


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


def _highlights(stats: Stats, habit: Habit | None, usual: Language, *, has_rivals: bool) -> str:
    skill, streak = stats.skill, stats.streak
    rating = trn(
        "{rating} after {count} round",
        "{rating} after {count} rounds",
        skill.rounds,
        rating=_rating(skill),
    )
    if not skill.rounds:
        # Translators: follows “Rating:”.
        rating = tr("play someone to get one") if has_rivals else ""
    words = [
        _named(text.standing_out(word, language), language, usual)
        for language, word in stats.best_words.items()
    ]
    days = trn(
        "{count} day (best {best})", "{count} days (best {best})", streak.current, best=streak.best
    )
    share = percentage(fmean(stats.shares or [0]))
    lines = {
        tr("League"): has_rivals and stats.league_points and say_points(stats.league_points),
        tr("Titles"): has_rivals and text.listed(list(map(_title, stats.titles)), _TITLES_LIMIT),
        **{tr(label): count for label, count in stats.feats.items()},
        tr("Daily wins"): stats.daily_wins,
        tr("Rating"): rating,
        tr("Best word"): " · ".join(words),
        tr("Well-known words found"): stats.shares and tr("{share} lately", share=share),
        tr("Costliest habit"): habit and str(habit),
        tr("Daily streak"): streak.best and days,
    }
    return "\n".join(
        f"**{text.with_colon(name)}** {value}" for name, value in lines.items() if value
    )


async def _trend(shares: list[float]) -> Picture | None:
    if len(shares) < 2:
        return None
    described = tr(
        "Well-known words found in the last {rounds} rounds: {shares}.",
        rounds=len(shares),
        shares=", ".join(map(percentage, shares)),
    )
    return Picture(await asyncio.to_thread(draw_trend, shares), described, described)
