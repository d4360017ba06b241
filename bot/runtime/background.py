"""Tasks that outlive the request that began them."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)

FINISH_SECONDS = 5
"""How long shutdown waits for work that is under way. Docker allows ten in all."""


class Background:
    """Keeps tasks alive, logs their failures, and cancels them at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._finishing: set[asyncio.Task[Any]] = set()
        self.closing = False
        self.closed = False

    def spawn(self, work: Coroutine[Any, Any, Any], name: str) -> asyncio.Task[Any]:
        task = asyncio.create_task(work, name=name)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self.closing:
            task.cancel()
        return task

    def let_finish(self) -> None:
        """Have shutdown wait a little for the current task, rather than cut it off."""
        if task := asyncio.current_task():
            self._finishing.add(task)
            task.add_done_callback(self._finishing.discard)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background task failed: %s", task.get_name(), exc_info=error)

    async def close(self) -> None:
        self.closing = True
        for task in self._tasks - self._finishing:
            task.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISH_SECONDS):
                while self._finishing:
                    await asyncio.wait(self._finishing)
        self.closed = True
        for task in self._finishing:
            task.cancel()
        await asyncio.gather(*self._tasks, *self._finishing, return_exceptions=True)
