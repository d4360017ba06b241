"""Deleting takes exactly its rows, in steps that do not grow with the history."""

import sqlite3
from contextlib import closing

import pytest

from bot.games.privacy import queries as erasure
from bot.games.rounds.queries.rounds import disown_rounds
from bot.storage import piecemeal
from bot.storage.database import open_database
from tests.support.history import ENTRIES_A_ROUND, add_history

GUILD, USER = 1 << 40, 7
OTHER_GUILD, OTHER_USER, OTHER_ROUNDS = 1 << 41, 8, 30


async def delete_user(database, user_id):
    await disown_rounds(database, user_id)
    await erasure.delete_user(database, user_id)


ERASURES = {
    "user": (delete_user, USER),
    "server": (erasure.delete_server, GUILD),
}


async def erase(path, rounds, delete, whose):
    """The entries left, and the most work, in hundreds of SQLite's steps, of any one statement."""
    async with open_database(path) as database:
        with closing(sqlite3.connect(path)) as connection:
            add_history(connection, GUILD, USER, rounds)
            add_history(connection, OTHER_GUILD, OTHER_USER, OTHER_ROUNDS)
        work = [0]

        def count():
            work[-1] += 1

        def next_statement(sql):
            if sql != statements[-1]:  # A cascade reports its parent's statement again.
                statements.append(sql)
                work.append(0)

        statements = [""]
        for connection in (database._writer, database._connection):
            await connection.set_progress_handler(count, 100)
            await connection.set_trace_callback(next_statement)
        await delete(database, whose)
        most = max(work)
        assert not await database.value("SELECT 1 FROM rounds WHERE started_by = ?", (USER,))
        for table in ("entries", "standings"):
            assert not await database.value(f"SELECT 1 FROM {table} WHERE user_id = ?", (USER,))
        return await database.value("SELECT count(*) FROM entries"), most


@pytest.mark.parametrize("whose", ERASURES)
async def test_no_step_grows_with_the_history(tmp_path, monkeypatch, whose):
    monkeypatch.setattr(piecemeal, "ROWS_READ", 333)
    monkeypatch.setattr(piecemeal, "ROWS_CHANGED", 47)
    monkeypatch.setattr(piecemeal, "PARENTS_CHANGED", 3)
    steps = []
    for rounds in (30, 150):
        left, most = await erase(tmp_path / str(rounds), rounds, *ERASURES[whose])
        others = rounds * 7 / 8 if whose == "user" else 0
        assert left == (OTHER_ROUNDS + others) * ENTRIES_A_ROUND
        steps.append(most)
    assert 0 < steps[1] <= 1.2 * steps[0]
