"""Nights, who is coming to them, and their running scores."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from bot.games.shared.names import REMEMBER, read_names
from bot.storage.database import Database, Reader, Transaction
from core.games.night.night import Night, Stage, Tally
from core.games.shared.places import places
from core.venue import Player


async def servers_with_a_night(reader: Reader) -> list[int]:
    return [row[0] for row in await reader.all("SELECT guild_id FROM nights")]


async def read_night(reader: Reader, guild_id: int) -> Night | None:
    if (row := await reader.one("SELECT * FROM nights WHERE guild_id = ?", (guild_id,))) is None:
        return None
    converted: dict[str, Any] = {
        "programme": tuple(row["programme"].split()),
        "local": datetime.fromisoformat(row["local"]),
        "is_weekly": bool(row["is_weekly"]),
        "stage": Stage(row["stage"]),
    }
    return Night(**dict(row) | converted)


async def save_night(transaction: Transaction, night: Night) -> Night:
    """It is new if it has no id."""
    row = asdict(night) | {"programme": " ".join(night.programme), "local": night.local.isoformat()}
    columns = [name for name in row if name != "id"]
    names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
    if night.id:
        await transaction.run(f"UPDATE nights SET ({names}) = ({values}) WHERE id = :id", row)
        return night
    sql = f"INSERT INTO nights ({names}) VALUES ({values}) RETURNING id"
    return replace(night, id=await transaction.value(sql, row))


async def save_progress(
    database: Database, night: Night, points: Mapping[int, int] | None = None
) -> None:
    """`points` are from the game that has just been played."""
    async with database.transaction() as transaction:
        await save_night(transaction, night)
        await transaction.run_many(
            "REPLACE INTO night_scores SELECT id, ?, ?, ? FROM nights WHERE id = ?",
            [(night.played, *each, night.id) for each in (points or {}).items()],
        )


async def end_night(database: Database, night: Night, following: Night | None = None) -> None:
    async with database.transaction() as transaction:
        await transaction.run("DELETE FROM nights WHERE id = ?", (night.id,))
        if following:
            await save_night(transaction, following)


async def add_guest(database: Database, night: Night, player: Player) -> None:
    async with database.transaction() as transaction:
        sql = "INSERT OR IGNORE INTO night_guests SELECT id, ? FROM nights WHERE id = ?"
        await transaction.run(sql, (player.id, night.id))
        await transaction.run(REMEMBER, (night.guild_id, *player))


async def remove_guest(database: Database, night: Night, user_id: int) -> None:
    sql = "DELETE FROM night_guests WHERE night_id = ? AND user_id = ?"
    await database.write(sql, (night.id, user_id))


async def read_guests(reader: Reader, night: Night) -> dict[int, str]:
    sql = "SELECT user_id FROM night_guests WHERE night_id = ? ORDER BY rowid"
    rows = await reader.all(sql, (night.id,))
    return await read_names(reader, night.guild_id, (row[0] for row in rows))


async def recent_players(reader: Reader, night: Night, games: int) -> list[int]:
    """Those who played in any of that many latest games."""
    sql = "SELECT DISTINCT user_id FROM night_scores WHERE night_id = ? AND number > ?"
    return [row[0] for row in await reader.all(sql, (night.id, night.played - games))]


async def read_tallies(reader: Reader, night: Night) -> list[Tally]:
    totals, latest = Counter[int](), Counter[int]()
    sql = "SELECT user_id, number, points FROM night_scores WHERE night_id = ?"
    for user_id, number, points in await reader.all(sql, (night.id,)):
        totals[user_id] += points
        latest[user_id] += points * (number == night.played)
    names = await read_names(reader, night.guild_id, totals)
    return [Tally(place, names[u], totals[u], latest[u]) for u, place in places(totals).items()]
