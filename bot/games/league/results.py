"""Results in the league, and keeping its tables true to them."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from bot.games.league.seasons import current_season
from bot.games.settings.queries import read_settings
from bot.storage.database import Database, Reader, Transaction
from core.games.league.periods import month_of, season_key, week_of
from core.games.league.rule import day_total, earned, winners

_CONTEST = "guild_id = ? AND game = ? AND contest = ?"
_AT_ONCE = 20


class Contest(NamedTuple):
    guild_id: int
    game: str
    """Its name on the leaderboards."""
    key: str


class Result(NamedTuple):
    user_id: int
    score: float
    best_word: str = ""


class _Row(NamedTuple):
    user_id: int
    season: int
    is_here: bool
    """Whether it is of the contest that is being settled."""
    score: float
    points: int | None
    won: bool


async def record(
    transaction: Transaction,
    contest: Contest,
    day: date,
    results: Iterable[Result],
    *,
    is_daily: bool = False,
    needs_rival: bool = False,
    season: int | None = None,
) -> None:
    """Add results to a contest, or change their scores, in the transaction that ends them.

    One that goes on into a new season is entered there afresh, and the old table stays as it was.
    """
    season = season or await current_season(transaction, contest.guild_id)
    await transaction.run(
        "INSERT INTO league_results"
        " (guild_id, game, contest, day, season, is_daily, needs_rival, user_id, score, best_word)"
        " SELECT ?, ?, ?, ?, ?, ?, ?, json_extract(value, '$[0]'), json_extract(value, '$[1]'),"
        " json_extract(value, '$[2]') FROM json_each(?) WHERE true"
        " ON CONFLICT DO UPDATE SET score = excluded.score, season = excluded.season,"
        " points = iif(season = excluded.season, points, NULL)",
        (*contest, str(day), season, is_daily, needs_rival, json.dumps(list(results))),
    )
    await _settle(transaction, contest, season=season)


async def withdraw(transaction: Transaction, contest: Contest, user_ids: Collection[int]) -> None:
    """Everyone else gets what they would have, had those not played."""
    await _settle(transaction, contest, user_ids)


async def withdraw_some(transaction: Transaction, guild_id: int, user_id: int) -> bool:
    """A batch of the player's results of this season. False once none is left."""
    rows = await transaction.all(
        "SELECT guild_id, game, contest FROM league_results"
        " WHERE user_id = ? AND guild_id = ? AND season = ? LIMIT ?",
        (user_id, guild_id, await current_season(transaction, guild_id), _AT_ONCE),
    )
    for row in rows:
        await withdraw(transaction, Contest(*row), [user_id])
    return bool(rows)


async def make_anonymous(transaction: Transaction, user_id: int) -> None:
    """Keep only the bare scores, so that those whom the player beat or lost to stay as placed."""
    await transaction.run(
        "INSERT INTO league_anonymous_scores SELECT guild_id, game, contest, score, 1"
        " FROM league_results WHERE user_id = ? ON CONFLICT DO UPDATE SET players = players + 1",
        (user_id,),
    )
    await transaction.run("DELETE FROM league_results WHERE user_id = ?", (user_id,))


async def settle_history(database: Database) -> None:
    """Work out the points of results that an upgrade brought in."""
    unsettled = (
        "SELECT DISTINCT guild_id, game, contest FROM league_results INDEXED BY league_unsettled"
    )
    while rows := await database.all(f"{unsettled} WHERE points IS NULL LIMIT 1000"):
        async with database.transaction() as transaction:
            for row in rows:
                await _settle(transaction, Contest(*row))


async def read_earned(reader: Reader, contest: Contest) -> dict[int, int]:
    rows = await reader.all(f"SELECT user_id, points FROM league_results WHERE {_CONTEST}", contest)
    return {row["user_id"]: row["points"] for row in rows}


async def _settle(
    transaction: Transaction, contest: Contest, leaving: Collection[int] = (), season: int = 0
) -> None:
    """Give each result its points, and move the tables by what that does to each player's day.

    Results of a finished season keep theirs, unless it is the `season` of a result that came late.
    """
    found = await transaction.one(
        f"SELECT day, is_daily, needs_rival FROM league_results WHERE {_CONTEST} LIMIT 1", contest
    )
    if found is None:
        return
    before = await _read_day(transaction, contest, found["day"])
    scores = {r.user_id: r.score for r in before if r.is_here and r.user_id not in leaving}
    anonymous = await _read_anonymous(transaction, contest)
    if found["needs_rival"] and len(scores) + len(anonymous) < 2:
        leaving = [*leaving, *scores]
    staying = [row for row in before if not (row.is_here and row.user_id in leaving)]
    points = earned(scores, anonymous, is_daily=found["is_daily"])
    won = winners(scores, anonymous)
    open_seasons = season, await current_season(transaction, contest.guild_id)
    after = [
        row._replace(points=points[row.user_id], won=row.user_id in won)
        if row.is_here and (row.points is None or row.season in open_seasons)
        else row
        for row in staying
    ]
    changed = [new for old, new in zip(staying, after, strict=True) if new != old]
    await transaction.run(
        "UPDATE league_results SET points = json_extract(value, '$[4]'),"
        " won = json_extract(value, '$[5]') FROM json_each(?)"
        f" WHERE {_CONTEST} AND user_id = json_extract(value, '$[0]')",
        (json.dumps(changed), *contest),
    )
    await transaction.run_many(
        f"DELETE FROM league_results WHERE {_CONTEST} AND user_id = ?",
        [(*contest, user_id) for user_id in leaving],
    )
    gains = _day_totals(after)
    gains.subtract(_day_totals(before))
    await _add(transaction, contest.guild_id, date.fromisoformat(found["day"]), gains)


async def _read_anonymous(reader: Reader, contest: Contest) -> list[float]:
    sql = f"SELECT score, players FROM league_anonymous_scores WHERE {_CONTEST}"
    return [score for score, players in await reader.all(sql, contest) for _ in range(players)]


async def _read_day(reader: Reader, contest: Contest, day: str) -> list[_Row]:
    """That day's results, in any game, of all who are in the contest."""
    rows = await reader.value(
        "SELECT json_group_array(json_array(user_id, season, game = ? AND contest = ?, score,"
        " points, won)) FROM league_results INDEXED BY league_days WHERE guild_id = ? AND day = ?"
        f" AND user_id IN (SELECT user_id FROM league_results WHERE {_CONTEST})",
        (contest.game, contest.key, contest.guild_id, day, *contest),
    )
    return [_Row(*row) for row in json.loads(rows)]


def _day_totals(rows: Iterable[_Row]) -> Counter[tuple[int, int]]:
    """By season and player."""
    points = defaultdict(list)
    for row in rows:
        points[row.season, row.user_id].append(row.points or 0)
    return Counter({who: day_total(theirs) for who, theirs in points.items()})


async def _add(
    transaction: Transaction, guild_id: int, day: date, gains: Mapping[tuple[int, int], int]
) -> None:
    gains = {who: gain for who, gain in gains.items() if gain}
    seasons = {season for season, _ in gains}
    periods = {each: await _periods(transaction, guild_id, day, each) for each in seasons}
    rows = [(key, user, gain) for (season, user), gain in gains.items() for key in periods[season]]
    if rows:
        await transaction.run(
            "INSERT INTO league_totals SELECT ?, json_extract(value, '$[0]'),"
            " json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?) WHERE true"
            " ON CONFLICT DO UPDATE SET points = points + excluded.points",
            (guild_id, json.dumps(rows)),
        )


async def _periods(reader: Reader, guild_id: int, day: date, season: int) -> list[str]:
    """The tables that a result is on. A new season began its week and its month afresh."""
    sql = "SELECT ended_at FROM seasons WHERE guild_id = ? AND number = ?"
    ended_at = await reader.value(sql, (guild_id, season))
    ended = (await read_settings(reader, guild_id)).day(ended_at) if ended_at else date.max
    spans = week_of(day), month_of(day)
    return [season_key(season), *(span.key for span in spans if span.last < ended)]
