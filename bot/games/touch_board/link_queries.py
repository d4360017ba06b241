"""Links to the touch board, and the rounds that they lead to."""

import secrets
from hashlib import sha256

from bot.storage.database import Reader, Transaction
from core.games.touch_board import GameKind, Link, Target
from core.venue import Asker, Player, Venue


def hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


async def add_link(transaction: Transaction, token: str, link: Link, *, keep: int) -> None:
    """Of the player's links to that game, only the latest `keep` are left."""
    asker = link.asker
    await transaction.run(
        "INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            hashed(token),
            *asker.player,
            *asker.venue,
            asker.channel_id,
            *link.target,
            link.expires_at,
        ),
    )
    await transaction.run(
        "DELETE FROM links WHERE rowid IN (SELECT rowid FROM links"
        " WHERE kind = ? AND target_id = ? AND user_id = ? AND guild_id = ?"
        " ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (*link.target, asker.id, asker.venue.id, keep),
    )


async def read_link(reader: Reader, token: str) -> Link | None:
    if (row := await reader.one("SELECT * FROM links WHERE hash = ?", (hashed(token),))) is None:
        return None
    asker = Asker(Player(row["user_id"], row["name"]), Venue(row["guild_id"]), row["channel_id"])
    return Link(asker, Target(GameKind(row["kind"]), row["target_id"]), row["expires_at"])


async def forget_expired(transaction: Transaction, now: float) -> None:
    await transaction.run("DELETE FROM links WHERE expires_at <= ?", (now,))
    await transaction.run("DELETE FROM rooms WHERE closes_at <= ?", (now,))


async def latest_round(reader: Reader, match_id: int) -> int:
    later = await reader.value("SELECT max(id) FROM rounds WHERE match_id = ?", (match_id,))
    return int(later or match_id)


def new_token() -> str:
    return secrets.token_urlsafe(24)
