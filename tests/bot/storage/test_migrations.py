import sqlite3
from contextlib import closing

import pytest

from bot.storage import migrate
from bot.storage.database import open_database
from core.errors import Refusal

SCRIPTS = migrate.migrations()


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


async def create(path, scripts, monkeypatch):
    monkeypatch.setattr(migrate, "migrations", lambda: scripts)
    async with open_database(path) as database:
        await database.write("INSERT OR IGNORE INTO members VALUES (1, 2, 'Alice')")


@pytest.mark.parametrize("version", range(1, len(SCRIPTS)))
async def test_an_older_database_is_copied_and_then_upgraded(tmp_path, monkeypatch, version):
    path = tmp_path / "old.sqlite3"
    await create(path, SCRIPTS[:version], monkeypatch)
    monkeypatch.undo()
    async with open_database(path):
        pass
    for file, expected in ((path, len(SCRIPTS)), (f"{path}.v{version}.bak", version)):
        assert query(file, "PRAGMA user_version") == [(expected,)]
        assert query(file, "SELECT name FROM members") == [("Alice",)]


async def test_a_failed_migration_leaves_nothing_behind(tmp_path, monkeypatch):
    path = tmp_path / "old.sqlite3"
    await create(path, SCRIPTS, monkeypatch)
    with pytest.raises(Refusal, match="no such table"):
        await create(path, [*SCRIPTS, "DELETE FROM members; DROP TABLE missing;"], monkeypatch)
    assert query(path, "PRAGMA user_version") == [(len(SCRIPTS),)]
    assert query(path, "SELECT name FROM members") == [("Alice",)]


async def test_another_programs_database_is_left_untouched(tmp_path, monkeypatch):
    path = tmp_path / "recipes.sqlite3"
    query(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="another program"):
        await create(path, SCRIPTS, monkeypatch)
    assert path.read_bytes() == before


async def test_older_personal_bests_become_english_ones(tmp_path, monkeypatch):
    path = tmp_path / "old.sqlite3"
    await create(path, SCRIPTS[:9], monkeypatch)
    async with open_database(path) as database:
        await database.write(
            "INSERT INTO personal_bests VALUES (1, 2, 'boggle', 'new', 'race', 60, 7)"
        )
    await create(path, SCRIPTS, monkeypatch)
    assert query(path, "SELECT seconds, language, points FROM personal_bests") == [(60, "en", 7)]
