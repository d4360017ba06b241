"""Each player's streak of daily games."""

from datetime import date

from bot.storage.database import Reader, Transaction
from core.games.shared.day import Streak, StreakRecord


async def read_record(reader: Reader, guild_id: int, user_id: int) -> StreakRecord:
    row = await reader.one(
        "SELECT last_day, current, best FROM streaks WHERE guild_id = ? AND user_id = ?",
        (guild_id, user_id),
    )
    return StreakRecord(date.fromisoformat(row[0]), row[1], row[2]) if row else StreakRecord()


async def count_day(transaction: Transaction, guild_id: int, user_id: int, day: date) -> None:
    """Count the day as played, however often it is called."""
    old = await read_record(transaction, guild_id, user_id)
    if (new := old.after_playing(day)) != old:
        await transaction.run(
            "REPLACE INTO streaks VALUES (?, ?, ?, ?, ?)",
            (guild_id, user_id, str(new.last_day), new.current, new.best),
        )


async def read_streak(reader: Reader, guild_id: int, user_id: int, today: date) -> Streak:
    return (await read_record(reader, guild_id, user_id)).on(today)
