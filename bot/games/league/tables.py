"""Reading the league: its tables, its champions and a player's day."""

import json
from collections import Counter
from datetime import date
from typing import NamedTuple

from bot.games.league.seasons import current_season
from bot.games.settings.queries import read_settings
from bot.storage.database import Reader, Transaction
from core.games.league.periods import Span, Title

NOBODY = 0
_TABLE = "league_totals WHERE guild_id = :guild AND period = :period"
_IS_CHAMPION = (
    "points > 0 AND points = (SELECT max(points) FROM league_totals"
    " WHERE guild_id = mine.guild_id AND period = mine.period)"
)


class DayResult(NamedTuple):
    game: str
    points: int


async def read_table(reader: Reader, guild_id: int, span: Span) -> dict[int, int]:
    rows = await reader.value(
        "SELECT json_group_array(json_array(user_id, points)) FROM league_totals"
        " WHERE guild_id = ? AND period = ? AND points > 0",
        (guild_id, span.league_key),
    )
    return dict(json.loads(rows))


async def read_leaders(
    reader: Reader, guild_id: int, span: Span, most: int, user_id: int
) -> dict[int, tuple[int, int]]:
    """The places and points of the top few, and of one player wherever they are."""
    rows = await reader.value(
        "SELECT json_group_array(json_array(user_id, points,"
        f" 1 + (SELECT count(*) FROM {_TABLE} AND points > shown.points))) FROM"
        f" (SELECT * FROM (SELECT user_id, points FROM {_TABLE} ORDER BY points DESC LIMIT :most)"
        f"  UNION SELECT user_id, points FROM {_TABLE} AND user_id = :user) AS shown"
        " WHERE points > 0",
        {"guild": guild_id, "period": span.league_key, "most": most, "user": user_id},
    )
    ordered = sorted(json.loads(rows), key=lambda row: row[2])
    return {user: (place, points) for user, points, place in ordered}


async def read_points(reader: Reader, guild_id: int, user_id: int, span: Span) -> int:
    sql = "SELECT points FROM league_totals WHERE guild_id = ? AND period = ? AND user_id = ?"
    return int(await reader.value(sql, (guild_id, span.league_key, user_id)) or 0)


async def read_champions(reader: Reader, guild_id: int, span: Span) -> dict[int, int]:
    """Those who share the lead, with their points."""
    rows = await reader.all(
        f"SELECT user_id, points FROM {_TABLE} AND points > 0"
        f" AND points = (SELECT max(points) FROM {_TABLE})",
        {"guild": guild_id, "period": span.league_key},
    )
    return {row["user_id"]: row["points"] for row in rows}


async def read_titles(reader: Reader, guild_id: int, user_id: int, today: date) -> list[Title]:
    """The latest first. They are read off the tables, so a week needs no closing."""
    rows = await reader.all(
        "SELECT period FROM league_totals AS mine INDEXED BY league_totals_by_user"
        f" WHERE user_id = ? AND guild_id = ? AND {_IS_CHAMPION}",
        (user_id, guild_id),
    )
    titles = (Title.closed_by(today, row["period"]) for row in rows)
    return sorted(filter(None, titles), key=lambda title: title.first, reverse=True)


async def leave_titles_vacant(transaction: Transaction, user_id: int, now: float) -> None:
    """Before a champion's rows are deleted, so that the runner-up does not inherit the title."""
    for guild_id, period, points in await transaction.all(
        "SELECT guild_id, period, points FROM league_totals AS mine"
        f" WHERE user_id = ? AND {_IS_CHAMPION}",
        (user_id,),
    ):
        if Title.closed_by((await read_settings(transaction, guild_id)).day(now), period):
            sql = "REPLACE INTO league_totals VALUES (?, ?, ?, ?)"
            await transaction.run(sql, (guild_id, period, NOBODY, points))


async def read_day(reader: Reader, guild_id: int, user_id: int, day: date) -> list[DayResult]:
    """Best first, of this season."""
    rows = await reader.all(
        "SELECT game, points FROM league_results INDEXED BY league_days WHERE guild_id = ?"
        " AND day = ? AND user_id = ? AND season = ? ORDER BY points DESC, is_daily DESC",
        (guild_id, str(day), user_id, await current_season(reader, guild_id)),
    )
    return [DayResult(*row) for row in rows]


async def count_daily_wins(
    reader: Reader, guild_id: int, span: Span, today: date
) -> Counter[tuple[int, str]]:
    """By player and game. A day is won only once it is over."""
    rows = await reader.value(
        "SELECT json_group_array(json_array(user_id, game)) FROM league_results"
        " INDEXED BY league_daily_wins WHERE guild_id = ? AND day BETWEEN ? AND ? AND day < ?"
        " AND won AND is_daily AND season = coalesce(?, season)",
        (guild_id, str(span.first), str(span.last), str(today), span.season),
    )
    return Counter((user_id, game) for user_id, game in json.loads(rows))


async def read_best_word(reader: Reader, guild_id: int, span: Span) -> tuple[int, str] | None:
    """The longest, with its finder."""
    row = await reader.one(
        "SELECT user_id, best_word FROM league_results INDEXED BY league_days WHERE guild_id = ?"
        " AND day BETWEEN ? AND ? AND best_word != '' ORDER BY length(best_word) DESC, day LIMIT 1",
        (guild_id, str(span.first), str(span.last)),
    )
    return (row[0], row[1]) if row else None


async def read_newcomers(reader: Reader, guild_id: int, week: Span) -> list[int]:
    """Those whose first week it was."""
    rows = await reader.all(
        "SELECT user_id FROM league_totals AS mine WHERE guild_id = :guild AND period = :week"
        " AND points > 0 AND user_id != :nobody AND NOT EXISTS (SELECT 1 FROM league_results"
        "  INDEXED BY league_players WHERE user_id = mine.user_id AND guild_id = :guild"
        "  AND day < :first) ORDER BY points DESC",
        {"guild": guild_id, "week": week.key, "first": str(week.first), "nobody": NOBODY},
    )
    return [row["user_id"] for row in rows]
