"""Spacing requests out."""

import asyncio
import time
from collections import deque


class Pace:
    """At most `burst` turns in any `seconds`, first come first served."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._seconds = seconds
        # When turns were taken, not planned: those held up by a busy moment must not bunch.
        self._taken: deque[float] = deque(maxlen=burst)
        self._line = asyncio.Lock()

    async def turn(self) -> None:
        async with self._line:
            if len(self._taken) == self._taken.maxlen:
                await asyncio.sleep(self._taken[0] + self._seconds - time.monotonic())
            self._taken.append(time.monotonic())
