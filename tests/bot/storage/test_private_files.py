"""The database and whatever is made from it are the owner's alone, and our own copies expire."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.storage.database import open_database
from tests.support.boards import BOARD

RELEASED = Path(__file__).parents[2] / "released" / "format-3.sqlite3"
modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")


@pytest.fixture(autouse=True)
def open_handed_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def exposed(folder):
    return {path.name for path in folder.rglob("*") if path.stat().st_mode & 0o077}


@modes
async def test_a_first_run(tmp_path):
    async with open_database(tmp_path / "new" / "folder" / "db") as database:
        await database.write("INSERT INTO members VALUES (1, 2, 'Alice')")
        assert {file.name for file in tmp_path.rglob("db*")} == {
            "db",
            "db-wal",
            "db-shm",
            "db.lock",
        }
        assert not exposed(tmp_path)


@modes
async def test_an_earlier_releases_files_and_the_upgrades_copy(tmp_path):
    ours = ["a.db", "a.db.v2.bak", "a-backup-20260101-000000.db", "a-replaced-29990101-000000.db"]
    for name in (*ours, "another.db"):
        shutil.copyfile(RELEASED, tmp_path / name)
    for name in ("a.db-wal", "a.db.lock", f"{ours[-1]}-wal"):
        (tmp_path / name).touch()
    async with open_database(tmp_path / "a.db"):
        assert (tmp_path / "a.db.v3.bak").exists()
        assert exposed(tmp_path) == {"another.db"}


@modes
def test_backup_and_restore(tumbleword, tmp_path):
    database = shutil.copyfile(RELEASED, tmp_path / "tumbleword.sqlite3")
    backup = tumbleword("backup", "new/folder").stdout.strip()
    assert not exposed(tmp_path)
    database.chmod(0o644)
    assert "kept for 30 days" in tumbleword("restore", backup).stdout
    assert list(tmp_path.glob("*-replaced-*"))
    assert not exposed(tmp_path)


@modes
def test_an_export_to_a_file(tumbleword, tmp_path):
    shutil.copyfile(RELEASED, tmp_path / "tumbleword.sqlite3")
    with (tmp_path / "rounds.jsonl").open("w") as file:
        command = [sys.executable, "-m", "bot", "export"]
        subprocess.run(command, stdout=file, cwd=tmp_path, check=True)
    assert not exposed(tmp_path)


def test_only_the_bots_own_copies_expire(tumbleword, tmp_path):
    days_old = {
        "tumbleword.sqlite3.v3.bak": 31,
        "tumbleword.sqlite3.v3.bak-wal": 0,
        "tumbleword-replaced-20200101-000000.sqlite3": 0,
        "tumbleword-replaced-20200101-000000.sqlite3-wal": 0,
        "tumbleword-incoming-20200101-000000.sqlite3": 0,
    }
    kept = {
        "tumbleword.sqlite3.v9.bak": 29,
        f"tumbleword-replaced-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3": 99,
        "tumbleword-backup-20200101-000000.sqlite3": 99,
        "other.sqlite3.v3.bak": 99,
    }
    for name, days in (days_old | kept).items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - days * 86400,) * 2)
    tumbleword("play", "--board", BOARD, stdin="cat")
    assert {name for name in days_old | kept if (tmp_path / name).exists()} == kept.keys()
