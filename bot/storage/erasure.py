"""Exporting and deleting a person's data, and deleting a server's.

Tables are found by their `user_id` and `guild_id` columns, so a new table cannot be forgotten.
"""

from collections.abc import Collection
from typing import Any

from bot.storage.database import Database, Reader

NOBODY = 0


async def _tables_with(reader: Reader, column: str) -> list[str]:
    rows = await reader.all(
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = ? ORDER BY 1",
        (column,),
    )
    return [row["name"] for row in rows]


async def export_user(reader: Reader, user_id: int) -> dict[str, Any]:
    """Every row about the person, as each table's column names and rows."""
    tables = {}
    for table in await _tables_with(reader, "user_id"):
        if rows := await reader.all(f"SELECT * FROM {table} WHERE user_id = ?", (user_id,)):
            columns = [column for column in rows[0].keys() if column != "user_id"]  # noqa: SIM118
            tables[table] = {"columns": columns, "rows": [[r[c] for c in columns] for r in rows]}
    started = await reader.all("SELECT id FROM rounds WHERE started_by = ?", (user_id,))
    return {"user_id": user_id, "rounds_started": [row["id"] for row in started], **tables}


async def delete_user(database: Database, user_id: int) -> None:
    """Other players' words, places and scores stay as they were."""
    async with database.transaction() as transaction:
        for table in await _tables_with(transaction, "user_id"):
            await transaction.run(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
        await transaction.run(
            "DELETE FROM rounds WHERE started_by = ? AND channel_id IS NULL", (user_id,)
        )
        await transaction.run(
            "UPDATE rounds SET started_by = ? WHERE started_by = ?", (NOBODY, user_id)
        )


async def known_servers(reader: Reader) -> set[int]:
    tables = await _tables_with(reader, "guild_id")
    rows = await reader.all(" UNION ".join(f"SELECT DISTINCT guild_id FROM {t}" for t in tables))
    return {row["guild_id"] for row in rows if row["guild_id"]}


async def read_departures(reader: Reader) -> dict[int, float]:
    return {row["guild_id"]: row["left_at"] for row in await reader.all("SELECT * FROM departures")}


async def add_departures(database: Database, guild_ids: Collection[int], at: float) -> None:
    rows = [(guild_id, at) for guild_id in guild_ids]
    await database.append({"INSERT OR IGNORE INTO departures VALUES (?, ?)": rows})


async def cancel_departure(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


async def delete_server(database: Database, guild_id: int) -> None:
    async with database.transaction() as transaction:
        for table in await _tables_with(transaction, "guild_id"):
            await transaction.run(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
