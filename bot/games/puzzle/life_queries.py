"""Undoing puzzles and attempts that were never seen, and noting those that have closed."""

from bot.storage.database import Database, Reader
from core.games.puzzle.attempt import Attempt


async def closing_times(reader: Reader, since: float) -> dict[int, float]:
    rows = await reader.all(
        "SELECT id, closes_at FROM puzzles WHERE NOT announced AND day IS NULL AND closes_at > ?",
        (since,),
    )
    return {row["id"]: row["closes_at"] for row in rows}


async def venue_of(reader: Reader, puzzle_id: int) -> int | None:
    sql = "SELECT guild_id FROM puzzles WHERE id = ?"
    guild_id: int | None = await reader.value(sql, (puzzle_id,))
    return guild_id


async def set_announced(database: Database, puzzle_id: int) -> None:
    await database.append({"UPDATE puzzles SET announced = 1 WHERE id = ?": [(puzzle_id,)]})


async def delete_unplayed(database: Database, puzzle_id: int) -> None:
    await database.write(
        "DELETE FROM puzzles"
        " WHERE id = :id AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE puzzle_id = :id)",
        {"id": puzzle_id},
    )


async def delete_untouched(database: Database, attempt: Attempt) -> None:
    await database.write(
        "DELETE FROM puzzle_attempts"
        " WHERE puzzle_id = ? AND user_id = ? AND grid = ? AND outcome = ? AND NOT hints",
        (attempt.puzzle_id, attempt.user_id, " ".join(attempt.grid), attempt.outcome),
    )
