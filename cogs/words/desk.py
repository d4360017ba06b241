"""Where the word tools do their work: off the event loop, one job at a time."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from core.errors import Refusal

T = TypeVar("T")

MAX_WAITING = 30


class Desk:
    """A thread rather than a worker process, which would load the word list for every request.

    That is safe because the limits on the options bound each job. Taking turns builds each index
    once, and keeps the peaks of memory from adding up.
    """

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, job: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refusal("I am busy with other searches: try again in a few seconds.")
        self._waiting += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(job)
        finally:
            self._waiting -= 1
