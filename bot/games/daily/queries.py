"""Each server's daily board, and its players' streaks."""

from datetime import date
from math import inf

from bot.games.league.streaks import read_record
from bot.storage.database import Database, Reader, Row
from core.board import Board
from core.board.notation import parse_board
from core.games.shared.day import LONGEST_DAY_SECONDS, BoardScore, Daily, Streak
from core.language import EN, Language

_DAILIES = "dailies LEFT JOIN daily_languages USING (guild_id, day)"


def board_and_language(row: Row) -> tuple[Board, Language]:
    language = Language(row["language"] or EN.code)
    return parse_board(row["board"], language.alphabet), language


def _daily(row: Row) -> Daily:
    day = date.fromisoformat(row["day"])
    return Daily(row["guild_id"], day, row["closes_at"], *board_and_language(row))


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


async def servers_owed_a_post(reader: Reader, now: float) -> dict[int, int]:
    """The daily channel of each server that has one and has not had today's post."""
    rows = await reader.all(
        "SELECT guild_id, daily_channel_id FROM servers"
        " WHERE daily_channel_id IS NOT NULL AND guild_id NOT IN (SELECT guild_id FROM departures)"
        " AND NOT coalesce((SELECT posted AND closes_at > ? FROM dailies"
        "  WHERE dailies.guild_id = servers.guild_id AND closes_at <= ?"
        "  ORDER BY day DESC LIMIT 1), 0)",
        (now, now + LONGEST_DAY_SECONDS),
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
        " WHERE rounds.guild_id = ? AND day = ? AND ranked ORDER BY points DESC, rounds.id",
        (daily.guild_id, str(daily.day)),
    )
    return [BoardScore(*row) for row in rows]


async def read_share(reader: Reader, round_id: int | None) -> float | None:
    """Of the familiar words, once the attempt has been scored."""
    share: float | None = await reader.value(
        "SELECT share FROM standings WHERE round_id = ?", (round_id,)
    )
    return share


async def read_streak(reader: Reader, guild_id: int, user_id: int, today: date) -> Streak:
    return (await read_record(reader, guild_id, user_id)).on(today)
