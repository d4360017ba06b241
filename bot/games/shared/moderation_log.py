"""The record of what each server's moderators have done."""

from enum import StrEnum
from typing import Any, NamedTuple

from bot.games.shared.names import REMEMBER
from bot.storage.database import Reader, Transaction
from core.venue import Asker

LOG_DAYS = 365


class ModeratorAction(StrEnum):
    VOID = "void"
    CLEAR = "clear"
    BAR = "bar"
    UNBAR = "unbar"
    SEASON = "season"
    REMOVE = "remove"

    @property
    def is_about_a_player(self) -> bool:
        return self not in (ModeratorAction.VOID, ModeratorAction.SEASON)


class LogEntry(NamedTuple):
    at: float
    moderator_id: int
    action: ModeratorAction
    subject: int
    """The id of a round or a player, or the number of the season that began."""
    until: float | None = None


async def add_to_log(transaction: Transaction, asker: Asker, entry: LogEntry) -> None:
    await transaction.run(REMEMBER, (asker.venue.id, *asker.player))
    sql = "INSERT INTO moderation_log VALUES (NULL, ?, ?, ?, ?, ?, ?)"
    await transaction.run(sql, (asker.venue.id, *entry))


async def read_log(reader: Reader, guild_id: int, skip: int, most: int) -> list[LogEntry]:
    """The latest first."""
    rows = await reader.all(
        "SELECT at, moderator_id, action, subject, until FROM moderation_log WHERE guild_id = ?"
        " ORDER BY id DESC LIMIT ? OFFSET ?",
        (guild_id, most, skip),
    )
    return [LogEntry(at, by, ModeratorAction(action), *rest) for at, by, action, *rest in rows]


async def log_about(reader: Reader, user_id: int) -> list[dict[str, Any]]:
    """For a person's download. It does not tell them who moderated them."""
    rows = await reader.all(
        "SELECT guild_id, at, action, until, moderator_id = :user AS by_you FROM moderation_log"
        " WHERE :user IN (moderator_id, subject)",
        {"user": user_id},
    )
    return list(map(dict, rows))


async def forget_old_entries(transaction: Transaction, now: float) -> None:
    await transaction.run("DELETE FROM moderation_log WHERE at < ?", (now - LOG_DAYS * 86400,))
    await transaction.run("DELETE FROM bars WHERE until <= ?", (now,))
