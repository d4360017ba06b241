"""Duels, and who is in them. Their words are those of rounds."""

import json
from collections.abc import Iterable

from bot.games.rounds.playing.secrets import BOARD_IS_SECRET
from bot.games.shared.guard import OpenGame
from bot.games.shared.names import REMEMBER
from bot.storage.database import Database, Parameters, Reader, Transaction
from core.board import Board
from core.games.rounds.duel import Duel, Half
from core.games.rounds.round import duel_key
from core.games.shared.misses import Miss
from core.games.shared.secret_tiles import SecretTiles
from core.venue import Asker, Player

_HALVES = "FROM rounds WHERE duel_id = duels.id AND game = 'duel'"
_SEATED = "SELECT user_id FROM duellists WHERE duel_id = duels.id"


async def _read(reader: Reader, condition: str, parameters: Parameters) -> list[Duel]:
    rows = await reader.all(
        "SELECT id, guild_id, channel_id, message_id, made_at, closes_at,"
        f" ({_SEATED} AND seat = 0), ({_SEATED} AND seat = 1),"
        f" (SELECT json_group_array(json_array(rounds.id, started_by, scored_at)) {_HALVES})"
        f" FROM duels WHERE {condition} ORDER BY id DESC",
        parameters,
    )
    return [Duel(*row[:-1], halves=_halves(row[-1])) for row in rows]  # type: ignore[misc]


def _halves(listed: str) -> dict[int, Half]:
    rows = sorted(json.loads(listed))
    return {player: Half(round_id, at is not None) for round_id, player, at in rows}


async def read_duel(reader: Reader, duel_id: int) -> Duel | None:
    return next(iter(await _read(reader, "id = ?", (duel_id,))), None)


async def unannounced(reader: Reader) -> list[Duel]:
    return await _read(reader, "NOT announced", ())


async def recent(reader: Reader, guild_id: int, user_ids: list[int], since: float) -> list[Duel]:
    return await _read(
        reader,
        "guild_id = ? AND made_at > ? AND id IN"
        " (SELECT duel_id FROM duellists WHERE user_id IN (SELECT value FROM json_each(?)))",
        (guild_id, since, json.dumps(user_ids)),
    )


async def add_duel(transaction: Transaction, asker: Asker, now: float, closes_at: float) -> int:
    sql = "INSERT INTO duels (guild_id, channel_id, made_at, closes_at) VALUES (?, ?, ?, ?)"
    row = asker.venue.id, asker.channel_id, now, closes_at
    return int(await transaction.value(f"{sql} RETURNING id", row))


async def seat(transaction: Transaction, duel_id: int, guild_id: int, player: Player) -> None:
    """In the next free seat."""
    await transaction.run(
        "INSERT INTO duellists SELECT :duel, count(*), :guild, :user FROM duellists"
        " WHERE duel_id = :duel",
        {"duel": duel_id, "guild": guild_id, "user": player.id},
    )
    await transaction.run(REMEMBER, (guild_id, *player))


async def close(database: Database, duel_id: int, at: float) -> None:
    await database.write("UPDATE duels SET closes_at = ? WHERE id = ?", (at, duel_id))


async def set_message(database: Database, duel_id: int, message_id: int) -> None:
    await database.write("UPDATE duels SET message_id = ? WHERE id = ?", (message_id, duel_id))


async def set_announced(database: Database, duel_id: int) -> None:
    """The guesses of an attempt that nobody answered will now never be fined."""
    async with database.transaction() as transaction:
        await transaction.run("UPDATE duels SET announced = 1 WHERE id = ?", (duel_id,))
        await transaction.run(
            "DELETE FROM misses WHERE kind = ? AND round_id IN"
            " (SELECT id FROM rounds WHERE duel_id = ?)",
            (Miss.OFF_BOARD, duel_id),
        )


async def delete_duel(database: Database, duel_id: int) -> None:
    await database.write("DELETE FROM duels WHERE id = ?", (duel_id,))


async def delete_duels_of(database: Database, user_id: int) -> None:
    sql = "DELETE FROM duels WHERE id IN (SELECT duel_id FROM duellists WHERE user_id = ?)"
    await database.write(sql, (user_id,))


async def forget_old(transaction: Transaction, made_before: float) -> None:
    """With their attempts. The round of one that was played out stays."""
    await transaction.run("DELETE FROM duels WHERE announced AND made_at < ?", (made_before,))
    await transaction.run(
        "DELETE FROM rounds WHERE duel_id IS NOT NULL AND game = 'duel' AND scored_at IS NOT NULL"
        " AND duel_id NOT IN (SELECT id FROM duels)"
    )


async def open_games(reader: Reader, asker: Asker) -> Iterable[OpenGame]:
    rows = await reader.value(
        "SELECT json_group_array(json_array(duels.id, closes_at, tiles, width,"
        f" duels.guild_id = ? OR ? IN ({_SEATED})))"
        " FROM duels JOIN rounds ON duel_id = duels.id WHERE NOT duels.announced",
        (asker.venue.id, asker.id),
    )
    return (
        OpenGame(
            duel_key(duel_id),
            closes_at,
            is_near,
            SecretTiles(BOARD_IS_SECRET, Board(tuple(tiles.split()), width)),
        )
        for duel_id, closes_at, tiles, width, is_near in json.loads(rows)
    )
