"""Solving the puzzles that people bring, and computing the theorems, in workers."""

import time

from bot.runtime.workers import OutOfTime, Workers
from core.games.puzzle.facts.theorems import Facts
from core.games.puzzle.model import Puzzle
from core.games.puzzle.solving.verdict import Answer, Uniqueness
from core.i18n import tr

START_UP_SECONDS = 4
"""A worker's time beyond its search: to start, and to finish the slice that it is in."""
_FACTS_SECONDS = 30


class PuzzleSolver:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._facts: dict[int, Facts] = {}

    async def solve(self, puzzle: Puzzle, seconds: float, owner: int | None = None) -> Answer:
        try:
            return await self._workers.run(
                _solve, puzzle, seconds, seconds=seconds + START_UP_SECONDS, owner=owner
            )
        except OutOfTime:
            return Answer(
                Uniqueness.UNKNOWN, (), tr("Time ran out before the search had an answer.")
            )

    async def facts(self, size: int = 3) -> Facts:
        if size not in self._facts:
            self._facts[size] = await self._workers.run(_facts, size, seconds=_FACTS_SECONDS)
        return self._facts[size]


# These run in workers, the only processes of the bot that load pysat.


def _solve(puzzle: Puzzle, seconds: float) -> Answer:
    from core.games.puzzle.solving.solver import solve_puzzle

    deadline = time.monotonic() + seconds
    return solve_puzzle(puzzle, lambda: time.monotonic() > deadline)


def _facts(size: int) -> Facts:
    from core.games.puzzle.facts.three_by_three import facts_for

    return facts_for(size)
