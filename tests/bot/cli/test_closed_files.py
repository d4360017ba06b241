"""Files that the host may not use get one sentence, and never a traceback."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.storage.database import open_database
from tests.support.boards import BOARD
from tests.support.commands import assert_refused

# Root is not bound by a file's mode until it gives up these two powers.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
IS_ROOT = sys.platform != "win32" and os.geteuid() == 0
modes = pytest.mark.skipif(
    sys.platform == "win32" or (IS_ROOT and not shutil.which("setpriv")), reason="Modes do not bind"
)


@pytest.fixture
def host(tumbleword, tmp_path):
    """Runs a command as someone whom modes bind, on a database that holds a round."""
    tumbleword("play", "--board", BOARD, stdin="cat")

    def run(*args, stdout=subprocess.PIPE, **settings):
        command = [*AS_A_USER * IS_ROOT, sys.executable, "-m", "bot", *args]
        return subprocess.run(
            command,
            input="",
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | settings,
        )

    return run


@modes
def test_a_read_only_database_is_named(host, tmp_path):
    (tmp_path / "tumbleword.sqlite3").chmod(0o444)
    assert_refused(host("play"), "is read-only")
    [line] = [line for line in host("doctor").stdout.splitlines() if " Database " in line]
    assert line.startswith("problem")
    assert "is read-only" in line


@modes
def test_closed_files_and_folders_are_named(host, tmp_path):
    (tmp_path / "closed").mkdir(mode=0)
    elsewhere = {"TUMBLEWORD_DATABASE": "closed/x.sqlite3"}
    for done in (
        host("backup", "closed/more"),
        host("restore", "closed/x.sqlite3"),
        host("export", **elsewhere),
    ):
        assert_refused(done, "closed/")
        assert "Permission denied" in done.stderr
    assert "will be created" not in host("doctor", **elsewhere).stdout
    (tmp_path / "closed").chmod(0o700)
    (tmp_path / ".env").touch(mode=0)
    assert_refused(host("export"), "Cannot read the .env file")


@modes
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It stands in for a full disk")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_cannot_be_written_is_named(host, unbuffered):
    with Path("/dev/full").open("w") as full:
        done = host("export", stdout=full, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (2, "Cannot go on: No space left on device.\n")


def test_the_version_is_printed(tumbleword):
    assert tumbleword("--version").stdout == f"tumbleword {version('tumbleword')}\n"


async def test_commits_reach_the_disk_itself_on_macos(tmp_path):
    async with open_database(tmp_path / "x") as database, database.transaction() as transaction:
        assert await transaction.value("PRAGMA fullfsync") == 1
