"""Turning a burst of changes into few edits."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.runtime.background import Background

_SETTLE_SECONDS = 1


class RedrawThrottle:
    """Redraws each thing soon after it changes, but never twice within `seconds`."""

    def __init__(
        self, background: Background, seconds: float, redraw: Callable[[int], Awaitable[None]]
    ) -> None:
        self._background = background
        self._seconds = seconds
        self._redraw = redraw
        self._changed: set[int] = set()
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def changed(self, key: int, *, at_once: bool = False) -> None:
        if at_once:
            self.cancel(key)
        self._changed.add(key)
        if key not in self._tasks:
            redrawing = self._keep_up(key, 0 if at_once else _SETTLE_SECONDS)
            self._tasks[key] = self._background.spawn(redrawing, f"redrawing {key}")

    def cancel(self, key: int) -> None:
        """Also an edit that is under way, since a retry of it could land after a later one."""
        self._changed.discard(key)
        if task := self._tasks.pop(key, None):
            task.cancel()

    async def _keep_up(self, key: int, pause: float) -> None:
        try:
            await asyncio.sleep(pause)
            while key in self._changed:
                self._changed.discard(key)
                await self._redraw(key)
                await asyncio.sleep(self._seconds)
        finally:
            if self._tasks.get(key) is asyncio.current_task():
                del self._tasks[key]
