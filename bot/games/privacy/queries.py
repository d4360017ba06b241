"""Exporting and deleting a person's data, and deleting a server's.

Tables are found by their `user_id` and `guild_id` columns, so a new table cannot be forgotten.
Deleting takes many short transactions. If it is cut off, doing it again finishes it.
"""

import json
from collections.abc import Collection, Container, Mapping
from typing import Any

from bot.storage.database import Database, Reader
from bot.storage.piecemeal import change_piecemeal
from core.venue import Venue


async def _tables_with(reader: Reader, column: str) -> list[str]:
    rows = await reader.all(
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = ? ORDER BY 1",
        (column,),
    )
    return [row["name"] for row in rows]


async def export_json(
    reader: Reader, user_id: int, more: Mapping[str, Any], withheld: Container[str]
) -> str:
    """As JSON, with `more` beside it. SQLite writes it, so no row passes through Python."""
    fields = {"user_id": str(user_id)}
    for table in await _tables_with(reader, "user_id"):
        others = "SELECT name FROM pragma_table_info(?) WHERE name != 'user_id'"
        names = (row["name"] for row in await reader.all(others, (table,)))
        columns = [name for name in names if f"{table}.{name}" not in withheld]
        cells = ", ".join(f'"{column}"' for column in columns)
        every = f"SELECT json_group_array(json_array({cells})) FROM {table} WHERE user_id = ?"
        if (rows := await reader.value(every, (user_id,))) != "[]":
            fields[table] = f'{{"columns":{json.dumps(columns)},"rows":{rows}}}'
    fields |= {name: json.dumps(value) for name, value in more.items()}
    return "{" + ",".join(f'"{name}":{value}' for name, value in fields.items()) + "}"


async def delete_user(database: Database, user_id: int) -> None:
    """Other players' words, places and scores stay as they were."""
    await _delete_all(database, "user_id", user_id, last="members")


async def _delete_all(database: Database, column: str, value: int, *, last: str) -> None:
    """`last` is the table that the others' rows need for as long as any is left."""
    for table in sorted(await _tables_with(database, column), key=lambda table: table == last):
        await change_piecemeal(database, table, f"DELETE FROM {table}", f"{column} = ?", value)


async def known_servers(reader: Reader) -> set[int]:
    tables = await _tables_with(reader, "guild_id")
    rows = await reader.all(" UNION ".join(f"SELECT DISTINCT guild_id FROM {t}" for t in tables))
    return {row["guild_id"] for row in rows if Venue(row["guild_id"]).is_server}


async def read_departures(reader: Reader) -> dict[int, float]:
    return {row["guild_id"]: row["left_at"] for row in await reader.all("SELECT * FROM departures")}


async def add_departures(database: Database, guild_ids: Collection[int], at: float) -> None:
    rows = [(guild_id, at) for guild_id in guild_ids]
    await database.append({"INSERT OR IGNORE INTO departures VALUES (?, ?)": rows})


async def cancel_departure(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


async def delete_server(database: Database, guild_id: int) -> None:
    await _delete_all(database, "guild_id", guild_id, last="departures")
