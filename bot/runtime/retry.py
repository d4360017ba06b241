"""The one way in which anything is tried again."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from math import inf
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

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

    def warn(state: RetryCallState) -> None:
        if state.outcome and isinstance(error := state.outcome.exception(), Exception):
            log.warning("%s failed, and will be tried again: %s", what, describe(error))

    async def awaited() -> T:  # tenacity would not await what a plain function returns.
        return await attempt()

    return await AsyncRetrying(
        sleep=sleep,
        retry=retry_if_exception(lambda error: isinstance(error, Exception) and may_pass(error)),
        wait=lambda _: next(remaining, inf),
        stop=lambda state: state.upcoming_sleep == inf,
        before_sleep=warn,
        reraise=True,
    )(awaited)


def growing_pauses(first: float, longest: float) -> Iterator[float]:
    """Endless, and doubling. They begin anew once none has been needed for a while."""
    pause = first
    while True:
        over = time.monotonic() + pause
        yield pause
        calm = time.monotonic() - over > CALM_SECONDS
        pause = first if calm else min(2 * pause or 1, longest)
