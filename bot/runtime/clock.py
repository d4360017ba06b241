"""The time of day, which jumps when a laptop wakes or the time is corrected."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

log = logging.getLogger(__name__)

SMALLEST_JUMP_SECONDS = 3


class Clock:
    """Gives seconds since the epoch. asyncio's own timers go by a clock that never jumps."""

    def __init__(self, read: Callable[[], float] = time.time, check_seconds: float = 1) -> None:
        self._read = read
        self._check_seconds = check_seconds
        self._offset = read() - time.monotonic()
        self._sleepers: set[asyncio.Timeout] = set()
        self._next_check: asyncio.TimerHandle | None = None
        self._set_back_listeners: list[Callable[[float], None]] = []

    def __call__(self) -> float:
        return self._read()

    def when_set_back(self, listener: Callable[[float], None]) -> None:
        """It is told by how many seconds."""
        self._set_back_listeners.append(listener)

    async def sleep_until(self, at: float) -> None:
        while (left := at - self()) > 0:
            await self.sleep(left)

    async def sleep(self, seconds: float) -> None:
        """A jump ends it early."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as sleeper:
                self._sleepers.add(sleeper)
                self._check_later()
                try:
                    await asyncio.sleep(seconds)
                finally:
                    self._sleepers.discard(sleeper)

    def check(self) -> None:
        """Act on any jump since the last check."""
        before, self._offset = self._offset, self() - time.monotonic()
        if abs(jump := self._offset - before) < SMALLEST_JUMP_SECONDS:
            return
        log.info("The clock jumped by %+.0f seconds", jump)
        while self._sleepers:
            self._sleepers.pop().reschedule(0)
        if jump < 0:
            for listener in self._set_back_listeners:
                listener(-jump)

    def _check_later(self) -> None:
        """One timer serves every sleeper, and an idle process has none."""

        def check_again() -> None:
            self._next_check = None
            self.check()
            self._check_later()

        if self._sleepers and self._next_check is None:
            loop = asyncio.get_running_loop()
            self._next_check = loop.call_later(self._check_seconds, check_again)
