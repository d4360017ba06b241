"""Finding boards that fit a puzzle by editing one board, which is quick but disproves nothing.

Each step takes the edit that leaves the least weight of runs broken. A run gains weight while it
stays broken, so the search is pushed out of any dead end, and the extra weight slowly fades.
With many clues and unknown tiles, every other turn leaps to the best of some fresh guesses.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from core.games.puzzle.geometry import symmetries
from core.games.puzzle.model import OPEN, Grid, Puzzle, as_board, spell
from core.games.puzzle.solving.beliefs import likely_boards
from core.games.puzzle.solving.runs import Run, RunTester
from core.solver.batch import Grids
from core.solver.edits import all_edits

ROWS_PER_TURN = 40_000
"""Work, in `RunTester.rows`, that takes about as long as a slice of the SAT solver."""
STEP_OVERHEAD = 400
FEWEST_CLUES_TO_LEAP = 8
"""With fewer, guesses are no better than steps."""
LONGEST_PART = 5
"""Longer runs guide the search little. A whole clue is always a run."""
FADING = 0.99
BARRED_STEPS = 3
"""A tile may not return so soon to a cell that it left."""


class LocalSearch:
    """The same puzzle always gives the same boards."""

    def __init__(self, puzzle: Puzzle) -> None:
        known = puzzle.known_tiles()
        self._size, self._words, self._tiles = puzzle.size, puzzle.words, sorted(known)
        self._new_tiles = len(known) if known.total() < puzzle.cells else 0
        self._rng = np.random.default_rng(0)
        self._clues = [tuple(map(self._tiles.index, spell(word))) for word in puzzle.words]
        runs = _runs(self._clues)
        self._tester = RunTester(runs, puzzle.size, len(known))
        self._extra_weights = np.zeros(len(runs), np.float32)
        self._forbidden: set[Grid] = set()
        self._step = self._turn = 0
        self._possible = np.array([[g in (OPEN, t) for g in puzzle.given] for t in self._tiles])
        self._barred_until = np.zeros((puzzle.cells, len(known)))
        self._barred_until[np.array(puzzle.given) != OPEN] = np.inf

        known.subtract(puzzle.given)
        loose = [*known.elements(), *self._rng.choice(self._tiles, puzzle.cells)]
        start = iter(self._rng.permutation(loose[: puzzle.given.count(OPEN)]))
        self._grid = self._indexes(tuple(next(start) if t == OPEN else t for t in puzzle.given))

    def forbid(self, grid: Grid) -> None:
        """Rule out a board in all orientations, and go on from it: its rivals are often near."""
        self._forbidden |= {tuple(grid[cell] for cell in turn) for turn in symmetries(self._size)}
        self._grid, self._turn = self._indexes(grid), 0

    def take_turn(self) -> Grid | None:
        """A board that fits and is not forbidden, if a few steps find one."""
        self._turn += 1
        if self._turn % 2 == 0 and self._new_tiles and len(self._clues) >= FEWEST_CLUES_TO_LEAP:
            self._extra_weights[:] = 0
            return self._try(likely_boards(self._clues, self._possible, self._rng))
        for _ in range(max(ROWS_PER_TURN // (self._tester.rows + STEP_OVERHEAD), 1)):
            self._step += 1
            if len(edits := self._allowed_edits()) and (grid := self._try(edits)):
                return grid
        return None

    def _try(self, boards: Grids) -> Grid | None:
        """Move to the best of these boards, and return any new one that fits."""
        broken = self._tester.broken(boards)
        self._move(boards, broken)
        fitting = [*map(self._tiles_of, boards[~broken.any(axis=0)])]
        # With many equal tiles the tester can fail a board that fits.
        if all(map(as_board(best := self._tiles_of(self._grid)).spells, self._words)):
            fitting.append(best)
        return next((grid for grid in fitting if grid not in self._forbidden), None)

    def _tiles_of(self, indexes: Grids) -> Grid:
        return tuple(self._tiles[tile] for tile in indexes.tolist())

    def _indexes(self, grid: Grid) -> Grids:
        return np.array([self._tiles.index(tile) for tile in grid], np.int32)

    def _allowed_edits(self) -> Grids:
        edits = all_edits(self._grid[None], self._size, self._new_tiles)
        changed = edits != self._grid
        barred = (self._barred_until >= self._step)[np.arange(len(self._grid)), edits]
        allowed: Grids = edits[changed.any(axis=1) & ~(changed & barred).any(axis=1)]
        return allowed

    def _move(self, boards: Grids, broken: NDArray[np.bool_]) -> None:
        costs = np.einsum("r,rb->b", 1 + self._extra_weights, broken)
        best = self._rng.choice(np.flatnonzero(costs == costs.min()))
        cells = np.flatnonzero(boards[best] != self._grid)
        self._barred_until[cells, self._grid[cells]] = self._step + BARRED_STEPS
        self._grid = boards[best]
        self._extra_weights = self._extra_weights * FADING + broken[:, best]


def _runs(clues: list[Run]) -> list[Run]:
    """The clues and their short parts, each in one direction only."""
    parts = [
        clue[first : last + 1]
        for clue in clues
        for first, last in combinations(range(len(clue)), 2)
        if last - first < LONGEST_PART
    ]
    return sorted({min(run, run[::-1]) for run in clues + parts})
