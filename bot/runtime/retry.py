"""The one way in which anything is tried again."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

CALM_SECONDS = 900


async def sleep(seconds: float) -> None:
    """Every pause between tries passes through here, so that a test can put in its own."""
    await asyncio.sleep(seconds)


async def retry(
    attempt: Callable[[], Awaitable[T]],
    pauses: Iterable[float],
    *,
    may_pass: Callable[[Exception], bool],
    what: str,
    describe: Callable[[Exception], str] = str,
) -> T:
    """Try once, and again after each pause. Raises the last failure, or one that cannot pass."""
    remaining = iter(pauses)
    while True:
        try:
            return await attempt()
        except Exception as error:
            if not may_pass(error) or (pause := next(remaining, None)) is None:
                raise
            log.warning("%s failed, and will be tried again: %s", what, describe(error))
        await sleep(pause)


def growing_pauses(first: float, longest: float) -> Iterator[float]:
    """Endless, and doubling. They begin anew once none has been needed for a while."""
    pause = first
    while True:
        over = time.monotonic() + pause
        yield pause
        calm = time.monotonic() - over > CALM_SECONDS
        pause = first if calm else min(2 * pause or 1, longest)
