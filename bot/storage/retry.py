"""Writing while the disk may be full or the database locked."""

import logging
from collections.abc import Awaitable, Callable
from itertools import repeat
from typing import TypeVar

from bot.runtime.retry import retry
from bot.storage.unavailable import DatabaseUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SECONDS = 5


async def until_saved(write: Callable[[], Awaitable[T]]) -> T:
    """For a write that must happen in the end, as when a channel stays busy until it does."""
    return await retry(
        write,
        repeat(RETRY_SECONDS),
        may_pass=lambda error: isinstance(error, DatabaseUnavailable),
        what="The database",
    )


async def if_possible(write: Awaitable[None], what: str) -> None:
    """For a write that the game can go on without."""
    try:
        await write
    except DatabaseUnavailable as error:
        log.warning("%s was not saved: %s", what, error)
