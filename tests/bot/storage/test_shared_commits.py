"""Appends share a commit, and transactions keep their order and stay out of their way."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.storage import database as database_module
from bot.storage.database import open_database
from tests.support.waiting import BOUND_SECONDS, until

NOTE = "INSERT INTO meta VALUES (?, '')"


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "tumbleword.sqlite3") as database:
        yield database


def note(database, key):
    return asyncio.create_task(database.append({NOTE: [(key,)]}))


async def keys(reader):
    return {key for (key,) in await reader.all("SELECT key FROM meta")}


async def test_a_transaction_sees_an_append_made_just_before_it(database):
    noting = note(database, "word")
    await asyncio.sleep(0)
    async with database.transaction() as transaction:
        assert await keys(transaction) == {"word"}
    await noting


@pytest.mark.parametrize("turns", [1, 2], ids=["gathering", "being committed"])
async def test_an_append_can_be_waited_for(database, turns):
    noting = note(database, "word")
    for _ in range(turns):
        await asyncio.sleep(0)
    await database.appended()
    assert await keys(database) == {"word"}
    await noting


async def test_cancelling_others_does_not_fail_an_append(database):
    noting = note(database, "word")
    rivals = [note(database, "other"), asyncio.create_task(database.write(NOTE, ("write",)))]
    await asyncio.sleep(0)
    for rival in rivals:
        rival.cancel()
    await noting
    assert "word" in await keys(database)


async def test_an_append_does_not_queue_behind_a_crowd_of_transactions(database):
    crowd = asyncio.gather(*(database.write(NOTE, (f"round {n}",)) for n in range(20)))
    await asyncio.sleep(0)
    await note(database, "word")
    assert not crowd.done()
    await crowd


async def test_after_a_shared_commit_the_next_gathers_until_a_transaction_needs_it(
    database, monkeypatch
):
    monkeypatch.setattr(database_module, "_GATHER_SECONDS", 3600)
    for alone in ("one", "two"):
        await asyncio.wait_for(note(database, alone), 30)
    await asyncio.gather(note(database, "three"), note(database, "four"))
    gathering = note(database, "five")
    await asyncio.wait([gathering], timeout=0.2)
    assert not gathering.done()
    async with database.transaction() as transaction:
        assert "five" in await keys(transaction)
    await gathering


async def test_a_failed_commit_fails_all_who_shared_it_and_no_one_after(database):
    outcomes = await asyncio.gather(
        note(database, "twice"), note(database, "twice"), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes] == [sqlite3.IntegrityError] * 2
    await note(database, "word")
    assert await keys(database) == {"word"}


async def test_many_rows_are_written_as_they_would_be_one_by_one(database):
    sql = "INSERT INTO meta VALUES (?, ?) ON CONFLICT DO UPDATE SET value = value || excluded.value"
    rows = [(str(n % 700), f"v{n}") for n in range(1234)]
    with closing(sqlite3.connect(":memory:")) as plain:
        plain.execute("CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT)")
        plain.executemany(sql, rows)
        expected = dict(plain.execute("SELECT * FROM meta"))
    await database.append({sql: rows})
    assert dict(map(tuple, await database.all("SELECT * FROM meta"))) == expected


async def test_a_whole_transaction_follows_appends_and_needs_no_turn_of_the_event_loop(database):
    begun, ended = threading.Event(), threading.Event()

    async def work(transaction):
        begun.set()
        await transaction.run_many(NOTE, [("one",), ("two",)])
        seen = await keys(transaction)
        ended.set()
        return seen

    noting = note(database, "word")
    await asyncio.sleep(0)
    working = asyncio.create_task(database.whole_transaction(work))
    await until(begun.is_set)
    assert ended.wait(BOUND_SECONDS)  # Which blocks the event loop.
    assert await working == await keys(database) == {"word", "one", "two"}
    await noting


@pytest.mark.parametrize(
    ("step", "error"),
    [
        (lambda transaction: transaction.run(NOTE, ("first",)), sqlite3.IntegrityError),
        (lambda _: asyncio.sleep(0), RuntimeError),
    ],
    ids=["a statement fails", "it awaits something else"],
)
async def test_a_whole_transaction_that_fails_leaves_nothing(database, step, error):
    async def work(transaction):
        await transaction.run(NOTE, ("first",))
        await step(transaction)

    with pytest.raises(error):
        await database.whole_transaction(work)
    await note(database, "word")
    assert await keys(database) == {"word"}
