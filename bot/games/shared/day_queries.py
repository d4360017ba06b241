"""Each venue's days, each with the board and the language that it was dealt."""

from datetime import date
from functools import lru_cache
from math import inf

from bot.storage.database import Database, Reader, Row
from core.board import Board
from core.board.notation import parse_board
from core.games.shared.day import LONGEST_DAY_SECONDS, Daily
from core.language import Language

_DAILIES = "dailies LEFT JOIN daily_languages USING (guild_id, day)"


@lru_cache(maxsize=8192)  # Every search is held against every open board.
def stored_board(written: str, code: str | None) -> Board:
    return parse_board(written, Language(code or "en").alphabet)


def _daily(row: Row) -> Daily:
    """A day with no language was dealt by the first release."""
    day, board = date.fromisoformat(row["day"]), stored_board(row["board"], row["language"])
    return Daily(row["guild_id"], day, row["closes_at"], board, Language(row["language"] or "en"))


async def latest_daily(
    reader: Reader, guild_id: int, before: date = date.max, *, now: float = inf
) -> Daily | None:
    """Given the time, it passes over a day that was dealt by a clock running far ahead."""
    row = await reader.one(
        f"SELECT * FROM {_DAILIES} WHERE guild_id = ? AND day < ? AND closes_at <= ?"
        " ORDER BY day DESC LIMIT 1",
        (guild_id, str(before), now + LONGEST_DAY_SECONDS),
    )
    return _daily(row) if row else None


async def add_daily(database: Database, daily: Daily) -> Daily:
    """The day's stored daily, which is another one if someone else dealt first."""
    key, board = (daily.guild_id, str(daily.day)), daily.board
    async with database.transaction() as transaction:
        if await transaction.all(
            "INSERT INTO dailies (guild_id, day, closes_at, board, canonical)"
            " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1",
            (*key, daily.closes_at, str(board), str(board.canonical())),
        ):
            sql = "REPLACE INTO daily_languages VALUES (?, ?, ?)"
            await transaction.run(sql, (*key, daily.language.code))
        [row] = await transaction.all(
            f"SELECT * FROM {_DAILIES} WHERE guild_id = ? AND day = ?", key
        )
    return _daily(row)


IS_OPEN = "day >= date(:now, 'unixepoch', '-2 days') AND closes_at > :now"
"""Of a row of `dailies`. The first half lets SQLite use its key."""
