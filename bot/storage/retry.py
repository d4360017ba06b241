"""Writes that must happen in the end, since a channel stays busy until they do."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SECONDS = 5

DatabaseTrouble = sqlite3.OperationalError
"""A full disk or a locked file: trouble that may pass."""


async def until_saved(write: Callable[[], Awaitable[T]]) -> T:
    """Repeat the write for as long as the disk is full or the database locked."""
    while True:
        try:
            return await write()
        except DatabaseTrouble as error:
            log.warning("The database failed, and will be tried again: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
