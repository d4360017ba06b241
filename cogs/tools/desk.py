"""A released helper that the bot itself no longer uses: `Workers.word_job` does its job."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from core.errors import Refusal

T = TypeVar("T")

MAX_WAITING = 30


class Desk:
    """A thread rather than a worker process, which would load the word list for every request.

    That is safe because the limits on the options bound each job. A single thread builds each
    index once, and reuses the memory of its largest job instead of adding to it.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "words")
        self._waiting = 0

    async def run(self, job: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refusal("I am busy with other searches: try again in a few seconds.")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        finally:
            self._waiting -= 1
