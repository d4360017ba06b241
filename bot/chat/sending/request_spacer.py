"""Spacing requests out."""

import asyncio
import time
from collections import deque

BURST_SECONDS = 0.2


class RequestSpacer:
    """At most `per_second` turns a second, in small bursts, first come first served."""

    def __init__(self, per_second: float) -> None:
        burst = max(1, round(per_second * BURST_SECONDS))
        self._seconds = burst / per_second
        # When turns were taken, not planned: those held up by a busy moment must not bunch.
        self._taken: deque[float] = deque(maxlen=burst)
        self._line = asyncio.Lock()

    async def turn(self) -> None:
        async with self._line:
            if len(self._taken) == self._taken.maxlen:
                await asyncio.sleep(self._taken[0] + self._seconds - time.monotonic())
            self._taken.append(time.monotonic())

    def give_back(self) -> None:
        """For a turn that made no request after all."""
        if self._taken:
            self._taken.pop()
