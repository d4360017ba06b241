"""Puzzles made ahead, so that nobody waits for one. Only a language that is played has any."""

import asyncio
import logging
from functools import partial
from itertools import product

from bot.games.puzzle import jobs
from bot.games.puzzle import queries as stored
from bot.games.shared.game import Service, Shared
from bot.runtime.workers import Priority
from bot.storage.retry import until_saved
from core.errors import Refusal
from core.games.puzzle.attempt import Kind
from core.games.puzzle.model import MAX_SIZE, MIN_SIZE, Level, ProvedPuzzle
from core.language import DEFAULT_LANGUAGE, Language

log = logging.getLogger(__name__)

STOCK_LOW, STOCK_FULL = 2, 4
MAKING_SECONDS = 30
KINDS = list(product(range(MIN_SIZE, MAX_SIZE + 1), Level))


class PuzzleStock(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._workers = shared.workers
        self._refill: asyncio.Task[None] | None = None
        self._to_check: dict[Language, set[Kind]] = {}

    async def make_now(self, kind: Kind, language: Language, venue_id: int) -> ProvedPuzzle:
        """For someone who has found the stock empty."""
        # With so many languages to ask for, one player could keep rounds from being dealt.
        priority = Priority.START if language == DEFAULT_LANGUAGE else Priority.LOOKUP
        [made] = await self._workers.run(
            jobs.make,
            [kind],
            language,
            self._shared.new_random(),
            seconds=MAKING_SECONDS,
            owner=venue_id,
            priority=priority,
        )
        return made

    def top_up(self, language: Language) -> None:
        if not language.is_installed:
            return
        self._to_check[language] = set(KINDS)
        if self._refill is None or self._refill.done():
            self._refill = self._background.spawn(self._restock(), "puzzle stock")

    async def _restock(self) -> None:
        """A job at a time: the default language whenever it is low, and the others in turn."""
        while self._to_check:
            language = min(self._to_check, key=DEFAULT_LANGUAGE.__ne__)
            kinds = self._to_check.pop(language)
            stock = await stored.count_stock(self._database, language)
            if not (low := [kind for kind in KINDS if kind in kinds and stock[kind] < STOCK_LOW]):
                continue
            # The emptiest first, a few to a job, so that none holds a worker for long.
            kind = min(low, key=lambda kind: (stock[kind], -kind[0]))
            await self._add([kind] * (STOCK_FULL - stock[kind]), language)
            self._to_check.setdefault(language, kinds - {kind})

    async def _add(self, kinds: list[Kind], language: Language) -> None:
        try:
            made = await self._workers.run(
                jobs.make,
                kinds,
                language,
                self._shared.new_random(),
                seconds=MAKING_SECONDS,
                priority=Priority.BACKGROUND,
            )
        except Refusal as refusal:
            log.info("The puzzle stock (%s) will be refilled later: %s", language.code, refusal)
        else:
            await until_saved(partial(stored.add_stock, self._database, made))
