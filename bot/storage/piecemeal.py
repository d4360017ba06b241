"""Changing any number of rows in steps, none of which grows with the table."""

from collections.abc import Sequence
from typing import Any

from bot.storage.database import Database, Reader

ROWS_READ = 10_000
ROWS_CHANGED = 1_000
PARENTS_CHANGED = 10
"""Of a table whose rows take others with them, as a round does its entries."""


async def change_piecemeal(
    database: Database, table: str, change: str, condition: str, value: int
) -> None:
    """Run `change`, a DELETE or UPDATE with no WHERE, on rows that meet a condition with one `?`.

    The table is walked in the order of its key, up to the row that was last when it began.
    """
    columns = await _key_of(database, table)
    key, backwards = ", ".join(columns), ", ".join(f"{column} DESC" for column in columns)
    marks = ", ".join("?" * len(columns))
    most = PARENTS_CHANGED if await _is_parent(database, table) else ROWS_CHANGED
    # The plus keeps SQLite off an index, by which it would read all the matches at each step.
    matching = f"+({condition})"

    def between(after: Sequence[Any]) -> str:
        return f"({key}) > ({marks}) AND " * bool(after) + f"({key}) <= ({marks})"

    after: Sequence[Any] = ()
    final = await database.one(f"SELECT {key} FROM {table} ORDER BY {backwards} LIMIT 1")
    while final and tuple(after) != tuple(final):
        ahead = f"SELECT {key} FROM {table} WHERE {between(after)}"
        far = f"{ahead} ORDER BY {key} LIMIT 1 OFFSET {ROWS_READ}"
        end = await database.one(far, (*after, *final)) or final
        found = f"{ahead} AND {matching} ORDER BY {key} LIMIT {most}"
        last = await database.one(
            f"SELECT * FROM ({found}) ORDER BY {backwards} LIMIT 1", (*after, *end, value)
        )
        if last:
            await database.write(
                f"{change} WHERE {between(after)} AND {matching}", (*after, *last, value)
            )
        after = last or end


async def _key_of(reader: Reader, table: str) -> list[str]:
    rows = await reader.all("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))
    return [row["name"] for row in rows] or ["rowid"]


async def _is_parent(reader: Reader, table: str) -> bool:
    return bool(
        await reader.one(
            "SELECT 1 FROM sqlite_master, pragma_foreign_key_list(name) AS keys"
            " WHERE type = 'table' AND keys.\"table\" = ?",
            (table,),
        )
    )
