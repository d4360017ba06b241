"""Numbered migrations, with the version kept in the database's own header."""

import logging
import sqlite3
from datetime import datetime
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

import aiosqlite

from bot.storage.copies import COPY_DAYS, before_upgrade
from bot.storage.private_files import make_file
from core.errors import Refusal

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"TMBL")
OLDEST_SQLITE = (3, 35)  # For RETURNING.
TOO_OLD = f"Tumbleword needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}."


def migrations() -> list[str]:
    """The scripts in order: the first takes version 0 to version 1."""
    scripts = (files("bot.storage") / "migrations").iterdir()
    ordered = sorted((s for s in scripts if s.name.endswith(".sql")), key=lambda s: s.name)
    return [script.read_text(encoding="utf-8") for script in ordered]


async def read_version(connection: aiosqlite.Connection, path: Path) -> int:
    """The format version, refusing a file that this program must not write to."""
    [(version, owner, tables)] = await connection.execute_fetchall(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if version > len(migrations()):
        raise Refusal(f"{path} was written by a newer Tumbleword: upgrade to open it.")
    if tables and owner != APPLICATION_ID:
        raise Refusal(f"{path} is another program's database: choose another path.")
    return int(version)


async def migrate(connection: aiosqlite.Connection, path: Path, version: int) -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(TOO_OLD)
    pending = migrations()[version:]
    if version and pending:
        copy = before_upgrade(path, version)
        make_file(copy)
        async with aiosqlite.connect(copy) as target:
            await connection.backup(target)
        log.info("Upgrading the database; the old one is kept for %d days as %s", COPY_DAYS, copy)
    await connection.create_function("day_in", 2, _day_in, deterministic=True)
    for number, script in enumerate(pending, version + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script}\n"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )


def _day_in(zone: str | None, at: float) -> str:
    """For scripts that sort history into days, since SQLite knows no time zones."""
    return str(datetime.fromtimestamp(at, ZoneInfo(zone or "UTC")).date())
