"""Writing while the disk may be full or the database locked."""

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
    """For a write that must happen in the end, as when a channel stays busy until it does."""
    while True:
        try:
            return await write()
        except DatabaseTrouble as error:
            log.warning("The database failed, and will be tried again: %s", error)
            await asyncio.sleep(RETRY_SECONDS)


async def if_possible(write: Awaitable[None], what: str) -> None:
    """For a write that the game can go on without."""
    try:
        await write
    except DatabaseTrouble as error:
        log.warning("%s was not saved: %s", what, error)
