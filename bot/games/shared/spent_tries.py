"""Tries at open games by people who then deleted their data, which must buy no second try."""

from collections.abc import Mapping
from hashlib import sha256

from bot.storage.database import Reader, Transaction


def mark_of(game: str, user_id: int) -> str:
    return sha256(f"{game} {user_id}".encode()).hexdigest()


async def keep_spent(transaction: Transaction, user_id: int, tries: Mapping[str, float]) -> None:
    """`tries` has the name of each game, with when it closes."""
    await transaction.run_many(
        "REPLACE INTO spent_tries VALUES (?, ?)",
        [(mark_of(game, user_id), closes_at) for game, closes_at in tries.items()],
    )


async def is_spent(reader: Reader, game: str, user_id: int) -> bool:
    return bool(
        await reader.one("SELECT 1 FROM spent_tries WHERE mark = ?", (mark_of(game, user_id),))
    )


async def forget_closed_tries(transaction: Transaction, now: float) -> None:
    await transaction.run("DELETE FROM spent_tries WHERE closes_at <= ?", (now,))
    await transaction.run("DELETE FROM help_marks WHERE expires_at <= ?", (now,))
