"""Attempts at the daily board, and the daily post."""

from datetime import date

from bot.games.shared.day_queries import IS_OPEN, board_and_language
from bot.storage.database import Database, Reader
from core.board import Board
from core.games.shared.day import LONGEST_DAY_SECONDS, BoardScore, Daily
from core.language import Language
from core.venue import Asker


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


async def attempt_id(reader: Reader, guild_id: int, day: date, user_id: int) -> int | None:
    """The round in which the player tried this daily board."""
    round_id: int | None = await reader.value(
        "SELECT id FROM rounds WHERE guild_id = ? AND day = ? AND started_by = ?",
        (guild_id, str(day), user_id),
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


async def first_attempt(reader: Reader, daily: Daily) -> int:
    """The id of the day's first round, whose rules hold for all the others; or 0."""
    round_id = await reader.value(
        "SELECT min(id) FROM rounds INDEXED BY one_attempt_a_day WHERE guild_id = ? AND day = ?",
        (daily.guild_id, str(daily.day)),
    )
    return int(round_id or 0)


def board_try(guild_id: int, day: object) -> str:
    return f"board {guild_id} {day}"


_TRIED = (
    "SELECT guild_id, day, closes_at, board FROM members JOIN dailies USING (guild_id)"
    f" WHERE user_id = :user AND {IS_OPEN} AND EXISTS (SELECT 1 FROM rounds"
    "  WHERE rounds.guild_id = dailies.guild_id AND rounds.day = dailies.day"
    "  AND started_by = :user)"
)


async def open_boards(reader: Reader, asker: Asker, now: float) -> set[tuple[Board, Language]]:
    """The venue's own, and those that the person has begun elsewhere."""
    rows = await reader.all(
        f"SELECT board, language FROM ({_TRIED} UNION SELECT guild_id, day, closes_at, board"
        f" FROM dailies WHERE guild_id = :guild AND {IS_OPEN})"
        " LEFT JOIN daily_languages USING (guild_id, day)",
        {"guild": asker.venue.id, "user": asker.id, "now": now},
    )
    return set(map(board_and_language, rows))


async def open_tries(reader: Reader, user_id: int, now: float) -> dict[str, float]:
    rows = await reader.all(_TRIED, {"user": user_id, "now": now})
    return {board_try(row["guild_id"], row["day"]): row["closes_at"] for row in rows}
