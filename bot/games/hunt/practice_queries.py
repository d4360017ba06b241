"""Each player's own practice hunt. Nothing here touches a table of scores."""

from datetime import date
from math import inf
from typing import NamedTuple

from bot.games.hunt.queries import hunt_columns, progress_columns, progress_from, words_from
from bot.games.shared.day_queries import stored_board
from bot.storage.database import Reader, Transaction
from core.board import Board
from core.games.hunt.rules import Hunt, Progress
from core.language import Language
from core.venue import Asker

KEPT_DAYS = 7
"""After its last move."""


class Practice(NamedTuple):
    hunt: Hunt
    progress: Progress

    @property
    def left(self) -> list[str]:
        return [word for word in self.hunt.targets if word not in self.progress.words]


async def read_practice(reader: Reader, asker: Asker) -> Practice | None:
    row = await reader.one(
        "SELECT * FROM practice_hunts WHERE user_id = ? AND guild_id = ?",
        (asker.id, asker.venue.id),
    )
    if row is None:
        return None
    day = row["guild_id"], date.fromisoformat(row["day"]), inf
    board, language = stored_board(row["board"], row["language"]), Language(row["language"])
    return Practice(Hunt(*day, board, *words_from(row), language, row["id"]), progress_from(row))


async def last_active(reader: Reader, asker: Asker) -> tuple[float, int] | None:
    """With its id."""
    sql = "SELECT active_at, id FROM practice_hunts WHERE user_id = ? AND guild_id = ?"
    row = await reader.one(sql, (asker.id, asker.venue.id))
    return (row[0], row[1]) if row else None


async def boards_in(reader: Reader, guild_id: int) -> list[Board]:
    sql = "SELECT board, language FROM practice_hunts WHERE guild_id = ?"
    return [stored_board(*row) for row in await reader.all(sql, (guild_id,))]


async def add_practice(transaction: Transaction, hunt: Hunt, user_id: int, now: float) -> None:
    """In the place of their last."""
    await transaction.run(
        "REPLACE INTO practice_hunts"
        " (guild_id, user_id, day, language, board, targets, bonus, barred, active_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (hunt.guild_id, user_id, str(hunt.day), hunt.language.code, *hunt_columns(hunt), now),
    )


async def save_progress(
    transaction: Transaction, hunt: Hunt, progress: Progress, now: float
) -> None:
    await transaction.run(
        "UPDATE practice_hunts SET words = ?, guesses = ?, hinted = ?, active_at = ? WHERE id = ?",
        (*progress_columns(progress), now, hunt.practice),
    )


async def delete_practice(transaction: Transaction, hunt: Hunt) -> None:
    await transaction.run("DELETE FROM practice_hunts WHERE id = ?", (hunt.practice,))


async def forget_idle(transaction: Transaction, now: float) -> None:
    sql = "DELETE FROM practice_hunts WHERE active_at < ?"
    await transaction.run(sql, (now - KEPT_DAYS * 86400,))
