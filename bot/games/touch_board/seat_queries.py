"""Which browser is which player at a party, and the seats that they hold."""

from bot.games.shared.names import REMEMBER
from bot.games.touch_board.link_queries import hashed
from bot.storage.database import Transaction
from core.games.touch_board import GameKind, plain_name
from core.venue import Player, Venue

_PARTY = Venue.party().id
_SEAT = f"kind = '{GameKind.ROOM}' AND target_id = ? AND user_id = ?"


async def player_of(transaction: Transaction, browser: str, name: str) -> Player:
    """A new browser is a new player, unless scores wait under that name with no owner."""
    user_id = await transaction.value(
        "SELECT user_id FROM party_players WHERE browser = ?", (hashed(browser),)
    )
    if user_id is None:
        user_id = await _unclaimed(transaction, name) or await transaction.value(
            "SELECT coalesce(max(user_id), 0) + 1 FROM members WHERE guild_id = ?", (_PARTY,)
        )
        await _bind(transaction, user_id, browser)
    return Player(user_id, name)


async def _unclaimed(transaction: Transaction, name: str) -> int | None:
    """Whoever still holds a seat has an owner: the browser that has its token."""
    rows = await transaction.all(
        "SELECT user_id, name FROM members WHERE guild_id = :party"
        " AND user_id NOT IN (SELECT user_id FROM party_players)"
        " AND user_id NOT IN (SELECT user_id FROM links WHERE guild_id = :party)",
        {"party": _PARTY},
    )
    return next((id_ for id_, known in rows if plain_name(known) == plain_name(name)), None)


async def _bind(transaction: Transaction, user_id: int, browser: str) -> None:
    await transaction.run(
        "INSERT INTO party_players VALUES (?, ?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET browser = excluded.browser",
        (user_id, _PARTY, hashed(browser)),
    )


async def move_player(
    transaction: Transaction, room_id: int, user_id: int, browser: str, token: str
) -> set[int]:
    """Gives the rooms in which the old browser, or whoever the new one was, has lost a seat."""
    displaced = await transaction.value(
        "UPDATE party_players SET browser = NULL WHERE browser = ? RETURNING user_id",
        (hashed(browser),),
    )
    await _bind(transaction, user_id, browser)
    lost = await transaction.all(
        f"DELETE FROM links WHERE guild_id = ? AND user_id IN (?, ?) AND NOT ({_SEAT})"
        " RETURNING target_id",
        (_PARTY, user_id, displaced, room_id, user_id),
    )
    await transaction.run(
        f"UPDATE links SET hash = ? WHERE {_SEAT}", (hashed(token), room_id, user_id)
    )
    return {room_id, *(row["target_id"] for row in lost)}


async def save_name(transaction: Transaction, room_id: int, player: Player) -> None:
    await transaction.run(REMEMBER, (_PARTY, *player))
    await transaction.run(
        f"UPDATE links SET name = ? WHERE {_SEAT}", (player.name, room_id, player.id)
    )


async def free_seat(transaction: Transaction, room_id: int, user_id: int) -> None:
    await transaction.run(f"DELETE FROM links WHERE {_SEAT}", (room_id, user_id))
    await transaction.run(
        "UPDATE rooms SET leader_id = NULL WHERE id = ? AND leader_id = ?", (room_id, user_id)
    )


async def save_leader(transaction: Transaction, room_id: int, user_id: int) -> None:
    await transaction.run("UPDATE rooms SET leader_id = ? WHERE id = ?", (user_id, room_id))
