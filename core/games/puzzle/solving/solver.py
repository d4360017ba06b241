"""Finding the boards that fit a puzzle, and proving that there are no more."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from itertools import cycle
from typing import TYPE_CHECKING

from pysat.solvers import Solver

from core.games.puzzle.model import OPEN, Grid, Puzzle, as_board
from core.games.puzzle.solving.encoding import Encoding
from core.games.puzzle.solving.obstacles import plain_obstacle
from core.games.puzzle.solving.verdict import SolverResult, Uniqueness
from core.i18n import all_of, mark, tr

if TYPE_CHECKING:
    from core.games.puzzle.solving.local_search import LocalSearch

ENGINE = "cadical195"
SLICE = 2000
"""Conflicts between two looks at the limit: about a twentieth of a second."""
CLASH_SLICES = 3
"""Naming the clues that clash is a courtesy, so each try at dropping one gets little effort."""

# By whether the tiles are known, and whether any cell is given.
_CLASHES = {
    (False, False): mark("The clues clash: no {size} board holds {words}."),
    (True, False): mark("The clues clash: no {size} board holds {words} with these tiles."),
    (False, True): mark("The clues clash: no {size} board holds {words} around the given cells."),
    (True, True): mark(
        "The clues clash: no {size} board holds {words} with these tiles around the given cells."
    ),
}

Limit = Callable[[], bool]
"""Asked after each slice of a search that is not finished; true stops it."""


class SearchTimedOut(Exception):
    """The limit came before an answer."""


def no_limit() -> bool:
    return False


def after_slices(slices: int) -> Limit:
    """A limit on effort, which unlike one on time is the same on every run."""
    left = iter(range(slices - 1))
    return lambda: next(left, None) is None


class _Search:
    def __init__(self, puzzle: Puzzle, sat: Solver, *, reused: bool = False) -> None:
        self._sat = sat
        self.encoding = Encoding(puzzle, sat, reused=reused)

    def find(self, limit: Limit, assuming: Sequence[int] = ()) -> Grid | None:
        while True:
            self._sat.conf_budget(SLICE)
            found = self._sat.solve_limited(assuming)
            if found is not None:
                return self.encoding.read(self._sat.get_model()) if found else None
            if guessed := self._guess():
                return guessed
            if limit():
                raise SearchTimedOut

    def forbid(self, grid: Grid) -> None:
        self.encoding.forbid(grid)

    def _guess(self) -> Grid | None:
        """A board found by other means, between two slices."""
        return None


class _MixedSearch(_Search):
    """Local search takes turns with the SAT solver, which is slow to find a board with spares."""

    def __init__(self, puzzle: Puzzle, sat: Solver) -> None:
        super().__init__(puzzle, sat)
        self._puzzle = puzzle
        self._newly_forbidden: list[Grid] = []
        self._has_turn = cycle([True])

    def forbid(self, grid: Grid) -> None:
        super().forbid(grid)
        self._newly_forbidden.append(grid)
        # A second board tends to turn up at once or never, so a proof now gets most of the time.
        self._has_turn = cycle([True, False, False, False])

    @cached_property
    def _local(self) -> "LocalSearch":
        from core.games.puzzle.solving.local_search import (
            LocalSearch,  # Most puzzles end before needing numpy.
        )

        return LocalSearch(self._puzzle)

    def _guess(self) -> Grid | None:
        while self._newly_forbidden:
            self._local.forbid(self._newly_forbidden.pop())
        return self._local.take_turn() if next(self._has_turn) else None


@contextmanager
def _search(puzzle: Puzzle, kind: type[_Search] = _Search) -> Iterator[_Search]:
    with Solver(name=ENGINE) as sat:
        search = kind(puzzle, sat)
        for holds in search.encoding.holds.values():
            sat.add_clause([holds])
        yield search


def solve_puzzle(puzzle: Puzzle, limit: Limit = no_limit) -> SolverResult:
    if obstacle := plain_obstacle(puzzle):
        return SolverResult(Uniqueness.NONE, (), obstacle)
    first = None
    try:
        with _search(puzzle, _MixedSearch) as search:
            first = search.find(limit)
            if first is None:
                return SolverResult(Uniqueness.NONE, (), _clash(puzzle, limit))
            if OPEN in first:
                return _with_free_cell(first)
            search.forbid(first)
            second = search.find(limit)
    except SearchTimedOut:
        if first is None:
            return SolverResult(
                Uniqueness.UNKNOWN, (), tr("Time ran out before any board was found.")
            )
        reason = tr("This board fits, but time ran out before others were ruled out.")
        return SolverResult(Uniqueness.UNKNOWN, (as_board(first),), reason)
    if second is None:
        reason = tr("Proved: no other board fits, apart from its rotations and reflections.")
        return SolverResult(Uniqueness.UNIQUE, (as_board(first),), reason)
    if OPEN in second:
        return _with_free_cell(second)
    reason = tr("Both boards fit, and neither is a rotation or reflection of the other.")
    return SolverResult(Uniqueness.SEVERAL, (as_board(first), as_board(second)), reason)


def find_board(puzzle: Puzzle, limit: Limit) -> Grid | None:
    """Any one that fits, if it is found within the limit. A cell that no clue needs may be open."""
    if plain_obstacle(puzzle):
        return None
    with suppress(SearchTimedOut), _search(puzzle, _MixedSearch) as search:
        return search.find(limit)
    return None


def _with_free_cell(grid: Grid) -> SolverResult:
    reason = tr("No clue needs a cell that is marked with a dot, so any letter fits there.")
    return SolverResult(Uniqueness.SEVERAL, (as_board(grid),), reason)


@contextmanager
def clue_tester(
    puzzle: Puzzle, solution: Grid, slices: int
) -> Iterator[Callable[[Iterable[str]], bool]]:
    """A test of whether some of the clues, with all tiles known, allow only this board.

    One solver serves every test and keeps what it learns. A test may raise `OutOfTime`.
    """
    with Solver(name=ENGINE) as sat:
        search = _Search(replace(puzzle, tiles=tuple(sorted(solution))), sat, reused=True)
        search.forbid(solution)
        holds = search.encoding.holds
        yield lambda words: not search.find(after_slices(slices), [holds[w] for w in words])


def _clash(puzzle: Puzzle, limit: Limit) -> str:
    """Name clues that cannot share a board, dropping each one that is provably not to blame."""
    for word in puzzle.words:
        if len(puzzle.words) == 1 or limit():
            break
        fewer = replace(puzzle, words=tuple(other for other in puzzle.words if other != word))
        with suppress(SearchTimedOut), _search(fewer) as search:
            if search.find(after_slices(CLASH_SLICES)) is None:
                puzzle = fewer
    return tr(
        _CLASHES[bool(puzzle.tiles), puzzle.has_givens],
        size=f"{puzzle.size}×{puzzle.size}",
        words=all_of([word.upper() for word in puzzle.words]),
    )
