"""Solving as a person does: one tile at a time, each by the easiest argument there is.

No step relies on the answer, so a finished walk is a second proof that a puzzle is unique.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from core.puzzle.geometry import Symmetry, cells_in, symmetries_keeping
from core.puzzle.model import OPEN, Grid, Puzzle, with_tile
from core.puzzle.position import Clues, DeadEnd, Need, Position, Technique

# As much supposing as a person can hold in mind, and a hint can tell.
MOST_OPTIONS = 4
LONGEST_TRIAL = 5


class Placing(NamedTuple):
    cell: int
    tile: str


class Refutation(NamedTuple):
    supposed: Placing
    forced: tuple[Placing, ...]
    dead_end: DeadEnd


class Fork(NamedTuple):
    """Placings of which one must be right: a tile's cells or, with no `need`, a cell's tiles."""

    options: tuple[Placing, ...]
    need: Need | None
    by_symmetry: bool = False
    """Whether options were left out for being rotations or reflections of these."""


@dataclass(frozen=True, slots=True)
class Step:
    placing: Placing
    technique: Technique
    position: Position
    fork: Fork
    refutations: tuple[Refutation, ...] = ()

    @property
    def grid_after(self) -> Grid:
        return with_tile(self.position.grid, *self.placing)


def next_step(clues: Clues, grid: Grid, hardest: Technique = Technique.TRIAL) -> Step | None:
    for technique in Technique:
        if technique > hardest:
            break
        position = Position(clues, grid, technique)
        if position.dead_end:
            return None
        if technique is Technique.TRIAL:
            return _by_trial(position)
        if fork := _forced(position, technique):
            return Step(fork.options[0], technique, position, fork)
    return None


def walk(puzzle: Puzzle, hardest: Technique = Technique.TRIAL) -> list[Step] | None:
    """The steps from the given cells to a full board, or None if these techniques get stuck."""
    if puzzle.known_tiles().total() != puzzle.cells:
        return None
    clues, grid, steps = Clues(puzzle), puzzle.given, []
    while OPEN in grid:
        if (step := next_step(clues, grid, hardest)) is None:
            return None
        steps.append(step)
        grid = step.grid_after
    return steps


def _forks(position: Position, technique: Technique, widest: int) -> Iterator[Fork]:
    turns = symmetries_keeping(position.grid)
    for need in position.needs():
        count = need.cells.bit_count()
        if count > widest * len(turns):
            continue
        cells = _one_of_each_kind(need, turns, position.clues.orientation)
        if len(cells) <= widest:
            yield Fork(tuple(Placing(cell, need.tile) for cell in cells), need, len(cells) < count)
    if technique >= Technique.COUNT or len(position.left) == 1:
        for cell in cells_in(position.free):
            if len(tiles := position.tiles_for(cell)) <= widest:
                yield Fork(tuple(Placing(cell, tile) for tile in tiles), None)


def _one_of_each_kind(need: Need, turns: list[Symmetry], orientation: Grid) -> list[int]:
    if len(turns) == 1:
        return list(cells_in(need.cells))
    kinds = {frozenset(turn[cell] for turn in turns) for cell in cells_in(need.cells)}
    return sorted(min(kind, key=lambda c: (orientation[c] != need.tile, c)) for kind in kinds)


def _forced(position: Position, technique: Technique) -> Fork | None:
    return next(_forks(position, technique, widest=1), None)


def _by_trial(position: Position) -> Step | None:
    tried: dict[Placing, Refutation | None] = {}
    forks = _forks(position, Technique.TRIAL, MOST_OPTIONS)
    for fork in sorted(forks, key=lambda fork: len(fork.options)):
        standing, refutations = [], []
        for option in fork.options:
            if option not in tried:
                tried[option] = _refute(position, option)
            if refutation := tried[option]:
                refutations.append(refutation)
            else:
                standing.append(option)
                if len(standing) > 1:
                    break
        if len(standing) == 1:
            return Step(standing[0], Technique.TRIAL, position, fork, tuple(refutations))
    return None


def _refute(start: Position, supposed: Placing) -> Refutation | None:
    grid, forced = with_tile(start.grid, *supposed), list[Placing]()
    while True:
        position = Position(start.clues, grid, Technique.TRACE)
        if position.dead_end:
            return Refutation(supposed, tuple(forced), position.dead_end)
        if len(forced) == LONGEST_TRIAL or not (fork := _forced(position, Technique.TRACE)):
            return None
        forced.append(fork.options[0])
        grid = with_tile(grid, *forced[-1])
