"""The searches that people ask for, in workers: solving, making a puzzle, and the theorems."""

from functools import partial

from bot.games.puzzle import jobs
from bot.games.shared.game import Service, Shared
from bot.runtime.rate_limit import RateLimit
from bot.runtime.workers import OutOfTime
from core.games.puzzle.facts.theorems import Facts
from core.games.puzzle.model import Level, ProvedPuzzle, Puzzle
from core.games.puzzle.solving.verdict import SolverResult, Uniqueness
from core.games.shared.spoilers import Lookup
from core.i18n import tr
from core.language import Language
from core.venue import Asker

START_UP_SECONDS = 4
"""A worker's time beyond its search: to start, and to finish the slice that it is in."""
_FACTS_SECONDS = _MAKING_SECONDS = 30


class PuzzleSolver(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._workers = shared.workers
        self._searching = RateLimit(4, 60)
        self._facts: dict[int, Facts] = {}

    async def solve(self, asker: Asker, puzzle: Puzzle, seconds: float) -> SolverResult:
        self._searching.check(asker.id)
        check = partial(self._shared.guard.check, asker)
        await check(Lookup(language=puzzle.language, clues=puzzle.words))
        answer = await self._search(puzzle, seconds, asker.id)
        await check(Lookup(language=puzzle.language, clues=puzzle.words, solutions=answer.boards))
        return answer

    async def _search(self, puzzle: Puzzle, seconds: float, owner: int) -> SolverResult:
        try:
            return await self._workers.run(
                jobs.solve, puzzle, seconds, seconds=seconds + START_UP_SECONDS, owner=owner
            )
        except OutOfTime:
            return SolverResult(
                Uniqueness.UNKNOWN, (), tr("Time ran out before the search had an answer.")
            )

    async def make_around(
        self, asker: Asker, words: tuple[str, ...], size: int, level: Level, language: Language
    ) -> ProvedPuzzle:
        self._searching.check(asker.id)
        # An open puzzle's clues would come back with its answer.
        check = partial(self._shared.guard.check, asker)
        await check(Lookup(language=language, clues=words))
        job = words, size, level, language, self._shared.new_random()
        proved = await self._workers.run(
            jobs.make_around, *job, seconds=_MAKING_SECONDS, owner=asker.id
        )
        await check(Lookup(language=language, clues=words, solutions=[proved.solution]))
        return proved

    async def facts(self, asker: Asker, size: int) -> Facts:
        self._searching.check(asker.id)
        if size not in self._facts:
            self._facts[size] = await self._workers.run(jobs.facts, size, seconds=_FACTS_SECONDS)
        return self._facts[size]
