"""Each player's streak of daily games, and each server's: the days on which anyone played."""

from datetime import date

from bot.storage.database import Reader, Row, Transaction
from core.games.shared.day import Streak, StreakRecord
from core.venue import Venue

_RECORD = "last_day, current, best, has_spare"


def _record(row: Row | None) -> StreakRecord:
    if row is None:
        return StreakRecord()
    return StreakRecord(date.fromisoformat(row[0]), row[1], row[2], bool(row[3]))


async def read_record(reader: Reader, guild_id: int, user_id: int) -> StreakRecord:
    sql = f"SELECT {_RECORD} FROM streaks WHERE guild_id = ? AND user_id = ?"
    return _record(await reader.one(sql, (guild_id, user_id)))


async def read_server_record(reader: Reader, guild_id: int) -> StreakRecord:
    sql = f"SELECT {_RECORD} FROM server_streaks WHERE guild_id = ?"
    return _record(await reader.one(sql, (guild_id,)))


async def count_day(transaction: Transaction, guild_id: int, user_id: int, day: date) -> None:
    """Count the day as played, however often it is called."""
    old = await read_record(transaction, guild_id, user_id)
    if (new := old.after_playing(day)) == old:
        return
    await transaction.run(
        "REPLACE INTO streaks VALUES (?, ?, ?, ?, ?, ?)",
        (guild_id, user_id, str(new.last_day), *new[1:]),
    )
    if Venue(guild_id).is_server:
        new = (await read_server_record(transaction, guild_id)).after_playing(day)
        await transaction.run(
            "REPLACE INTO server_streaks VALUES (?, ?, ?, ?, ?)",
            (guild_id, str(new.last_day), *new[1:]),
        )


async def read_streak(reader: Reader, guild_id: int, user_id: int, today: date) -> Streak:
    return (await read_record(reader, guild_id, user_id)).on(today)
