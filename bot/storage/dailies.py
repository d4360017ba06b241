"""Each server's daily board, and its players' streaks."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from bot.storage.database import Database, Reader, Row
from bot.storage.members import REMEMBER, Player
from core.board import Board
from core.notation import parse_board


@dataclass(frozen=True, slots=True)
class Daily:
    guild_id: int
    day: date
    closes_at: float
    board: Board


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


class BoardScore(NamedTuple):
    user_id: int
    points: int
    best_word: str


def _daily(row: Row) -> Daily:
    day, board = date.fromisoformat(row["day"]), parse_board(row["board"])
    return Daily(row["guild_id"], day, row["closes_at"], board)


async def latest_daily(reader: Reader, guild_id: int, before: date = date.max) -> Daily | None:
    row = await reader.one(
        "SELECT * FROM dailies WHERE guild_id = ? AND day < ? ORDER BY day DESC LIMIT 1",
        (guild_id, str(before)),
    )
    return _daily(row) if row else None


async def add_daily(database: Database, daily: Daily) -> Daily:
    """The day's stored daily, which is another one if someone else dealt first."""
    board = daily.board
    [row] = await database.write(
        "INSERT INTO dailies (guild_id, day, closes_at, board, canonical) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET day = day RETURNING *",
        (daily.guild_id, str(daily.day), daily.closes_at, str(board), str(board.canonical())),
    )
    return _daily(row)


async def is_open_daily(reader: Reader, board: Board, now: float) -> bool:
    return bool(
        await reader.one(
            "SELECT 1 FROM dailies WHERE canonical = ? AND closes_at > ?",
            (str(board.canonical()), now),
        )
    )


async def servers_owed_a_post(reader: Reader, now: float) -> dict[int, int]:
    """The daily channel of each server that has one and has not had today's post."""
    rows = await reader.all(
        "SELECT guild_id, daily_channel_id FROM servers"
        " WHERE daily_channel_id IS NOT NULL AND guild_id NOT IN (SELECT guild_id FROM departures)"
        " AND NOT coalesce((SELECT posted AND closes_at > ? FROM dailies"
        "  WHERE dailies.guild_id = servers.guild_id ORDER BY day DESC LIMIT 1), 0)",
        (now,),
    )
    return {row["guild_id"]: row["daily_channel_id"] for row in rows}


async def set_posted(database: Database, daily: Daily) -> None:
    await database.write(
        "UPDATE dailies SET posted = 1 WHERE guild_id = ? AND day = ?",
        (daily.guild_id, str(daily.day)),
    )


async def attempt_id(reader: Reader, daily: Daily, user_id: int) -> int | None:
    """The round in which the player tried this daily board."""
    round_id: int | None = await reader.value(
        "SELECT id FROM rounds WHERE guild_id = ? AND day = ? AND started_by = ?",
        (daily.guild_id, str(daily.day), user_id),
    )
    return round_id


async def has_attempts_in_play(reader: Reader, daily: Daily) -> bool:
    return bool(
        await reader.one(
            "SELECT 1 FROM rounds WHERE guild_id = ? AND day = ? AND scored_at IS NULL",
            (daily.guild_id, str(daily.day)),
        )
    )


async def board_scores(reader: Reader, daily: Daily) -> list[BoardScore]:
    rows = await reader.all(
        "SELECT user_id, points, best_word FROM rounds JOIN standings ON round_id = rounds.id"
        " WHERE rounds.guild_id = ? AND day = ? ORDER BY points DESC, rounds.id",
        (daily.guild_id, str(daily.day)),
    )
    return [BoardScore(*row) for row in rows]


async def extend_streak(database: Database, daily: Daily, player: Player) -> None:
    """Count the day as played, however often it is called."""
    async with database.transaction() as transaction:
        await transaction.run(REMEMBER, (daily.guild_id, *player))
        await transaction.run(
            "INSERT INTO streaks VALUES (:guild, :user, :day, 1, 1) ON CONFLICT DO UPDATE SET"
            " last_day = :day, current = iif(last_day = date(:day, '-1 day'), current + 1, 1),"
            " best = max(best, iif(last_day = date(:day, '-1 day'), current + 1, 1))"
            " WHERE last_day < :day",
            {"guild": daily.guild_id, "user": player.id, "day": str(daily.day)},
        )


async def read_streak(reader: Reader, guild_id: int, user_id: int, today: date) -> Streak:
    """A streak stands until a whole day has been missed."""
    row = await reader.one(
        "SELECT iif(last_day >= ?, current, 0), best FROM streaks"
        " WHERE guild_id = ? AND user_id = ?",
        (str(today - timedelta(days=1)), guild_id, user_id),
    )
    return Streak(*row) if row else Streak()
