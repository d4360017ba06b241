"""Wiping takes every stale copy of a row, and nothing else, while other writes go on."""

import asyncio
import re
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from bot.storage.database import open_database
from bot.storage.wiping import Wiper

ADD = "REPLACE INTO members VALUES (1, ?, ?)"
PEOPLE = 6000


def person(number, random):
    return number, f"<{number}>" + "x" * random.choice([*range(60), 9000 * (number % 9 == 0)])


def numbers_in(path):
    content = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    return {int(number) for number in re.findall(rb"<(\d+)>(?:x)", content)}


@pytest.mark.parametrize(
    "earlier", ["secure_delete = ON", "secure_delete = OFF", "auto_vacuum = 1"]
)
async def test_only_the_rows_that_remain_are_left(tmp_path, earlier):
    path, random = tmp_path / "db", Random(1)
    async with open_database(path):
        pass
    people = dict(person(n, random) for n in random.sample(range(PEOPLE), PEOPLE))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(f"PRAGMA {earlier}; VACUUM;")
        connection.executemany(ADD, people.items())
        connection.execute("DELETE FROM members WHERE user_id % 3 = 0")
    people = {number: name for number, name in people.items() if number % 3}
    assert numbers_in(path) - people.keys()

    async with open_database(path) as database:

        async def keep_writing():
            while not wiping.done():
                rows = dict(person(n, random) for n in random.sample(sorted(people), 50))
                await database.append({ADD: list(rows.items())})
                people.update(rows)

        wiping = asyncio.create_task(database.wipe())
        await asyncio.gather(wiping, keep_writing())
        await database.write("UPDATE members SET name = name || ''")
        assert not numbers_in(path) - people.keys()
        assert dict(await database.all("SELECT user_id, name FROM members")) == people
        assert await database.value("PRAGMA integrity_check") == "ok"


async def test_writes_go_on_and_bring_nothing_back(tmp_path, monkeypatch):
    path, begun, go_on, wipe = tmp_path / "db", threading.Event(), threading.Event(), Wiper.wipe

    def held_up(wiper):
        begun.set()
        assert go_on.wait(30)
        wipe(wiper)

    monkeypatch.setattr(Wiper, "wipe", held_up)
    async with open_database(path) as database:
        await database.append({ADD: [(1, "<1>x" * 50), (2, "<2>x")]})
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(
                "PRAGMA secure_delete = OFF; DELETE FROM members WHERE user_id = 1"
            )
        wiping = asyncio.create_task(database.wipe())
        await asyncio.to_thread(begun.wait, 30)
        await database.append({ADD: [(3, "<3>x")]})
        go_on.set()
        await wiping
        await database.append({ADD: [(4, "<4>x")]})
        assert numbers_in(path) == {2, 3, 4}
