"""Copying the database while the bot runs, and putting a copy back."""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite
from filelock import Timeout

from bot.storage.copies import SIDE_FILES, make_private, stamped
from bot.storage.database import read_database, writer_lock
from bot.storage.private_files import exists, make_file, make_folder
from core.errors import Refusal


async def check_whole(path: Path) -> None:
    async with read_database(path) as reader:
        if not await reader.value("PRAGMA user_version"):
            raise Refusal(f"{path} is empty, not a Tumbleword database.")
        if await reader.value("PRAGMA quick_check") != "ok":
            raise Refusal(f"{path} is damaged: restore an earlier backup.")


async def back_up(database: Path, target: Path) -> None:
    """One consistent, self-contained file. It appears under its name only when it is whole."""
    if target.exists():
        raise Refusal(f"{target} already exists: choose another name.")
    try:
        make_folder(target.parent)
        with TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, target.name)
            make_file(partial)
            async with read_database(database) as reader:
                await reader.all("VACUUM INTO ?", (str(partial.resolve()),))
            await check_whole(partial)
            _flush_to_disk(partial)
            partial.replace(target)
    except OSError as error:
        raise Refusal(f"Cannot write {target}: {error.strerror}.") from None


def _flush_to_disk(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


async def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in place. Returns where the database that was there has been kept."""
    if not (exists(backup) and backup.is_file()):
        raise Refusal(f"There is no backup at {backup}.")
    await check_whole(backup)
    incoming, kept = stamped(database, "incoming"), stamped(database, "replaced")
    try:
        make_folder(database.parent)
        with writer_lock(database):
            await back_up(backup, incoming)
            await _skip_used_ids(incoming)
            make_private(database)
            # A write-ahead log left behind would be replayed into the restored file.
            for ending in SIDE_FILES:
                if (old := Path(f"{database}{ending}")).exists():
                    old.rename(f"{kept}{ending}")
            incoming.rename(database)
    except Timeout:
        raise Refusal(f"Tumbleword is using {database}: stop it before restoring.") from None
    except OSError as error:
        raise Refusal(f"Cannot write {database}: {error.strerror}.") from None
    return kept if kept.exists() else None


async def _skip_used_ids(path: Path) -> None:
    """Buttons still in Discord carry ids given out after the backup; none may be used again."""
    async with aiosqlite.connect(path, isolation_level=None) as connection:
        await connection.executescript(
            "BEGIN; DELETE FROM sqlite_sequence; INSERT INTO sqlite_sequence"
            f" SELECT name, {int(time.time())} FROM sqlite_master"
            " WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'; COMMIT;"
        )
