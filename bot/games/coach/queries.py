"""Which of a player's rounds the coach may speak of. It stores nothing of its own."""

from bot.storage.database import Reader

_SECRET_UNTIL = (
    "SELECT closes_at FROM dailies WHERE guild_id = played.guild_id AND day = played.day AND"
    " (closes_at > :now OR EXISTS (SELECT 1 FROM rounds WHERE guild_id = played.guild_id"
    "  AND day = played.day AND scored_at IS NULL))"
)
"""A row while the day of the round `played` is open, or anyone is still playing its board."""


async def secret_until(reader: Reader, round_id: int, now: float) -> float | None:
    sql = f"SELECT ({_SECRET_UNTIL}) FROM rounds AS played WHERE id = :id"
    closes_at: float | None = await reader.value(sql, {"id": round_id, "now": now})
    return closes_at


async def last_closed_attempt(
    reader: Reader, guild_id: int, user_id: int, now: float
) -> int | None:
    """At a daily board of the last week."""
    round_id: int | None = await reader.value(
        "SELECT id FROM rounds AS played WHERE guild_id = :guild AND started_by = :user"
        f" AND day >= date(:now, 'unixepoch', '-8 days') AND NOT EXISTS ({_SECRET_UNTIL})"
        " ORDER BY day DESC LIMIT 1",
        {"guild": guild_id, "user": user_id, "now": now},
    )
    return round_id


async def latest_rounds(
    reader: Reader, guild_id: int, user_id: int, now: float, most: int
) -> list[int]:
    """Ranked ones, oldest first."""
    rows = await reader.all(
        "SELECT round_id FROM standings INDEXED BY standings_by_time"
        " JOIN rounds AS played ON id = round_id"
        " WHERE user_id = :user AND standings.guild_id = :guild AND ranked = 1"
        f" AND NOT EXISTS ({_SECRET_UNTIL}) ORDER BY round_id DESC LIMIT :most",
        {"guild": guild_id, "user": user_id, "now": now, "most": most},
    )
    return [row["round_id"] for row in reversed(rows)]
