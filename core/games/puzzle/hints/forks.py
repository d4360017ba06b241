"""The choices that a position leaves: a tile's cells, or a cell's tiles."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.games.puzzle.geometry import cells_in, kinds_of_cell, symmetries_keeping
from core.games.puzzle.hints.argument import Argument, effort, for_cell, for_tile
from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.hints.position import Need, Position, Technique
from core.games.puzzle.model import OPEN, Grid, with_tile

_EASIEST, _EASY = 5, 7
"""Efforts. A cell's argument must deal with every other tile, so it is seldom under the second."""


class Fork(NamedTuple):
    """Placings of which one must be right: a tile's cells or, with no `need`, a cell's tiles."""

    options: tuple[Placing, ...]
    need: Need | None
    by_symmetry: bool = False
    """Whether options were left out for being rotations or reflections of these."""


def forks(position: Position, widest: int) -> Iterator[Fork]:
    """Those of tiles, then those of cells."""
    turns, orientation = symmetries_keeping(position.grid), position.clues.orientation
    kinds = kinds_of_cell(tuple(turns))
    for need in position.needs():
        count = need.cells.bit_count()
        if count > widest * len(turns):
            continue
        alike = [kind for kind in kinds if kind & need.cells]
        if len(alike) <= widest:
            cells = sorted(_one_of(kind, need.tile, orientation) for kind in alike)
            yield Fork(tuple(Placing(cell, need.tile) for cell in cells), need, len(cells) < count)
    if position.technique >= Technique.COUNT or len(position.left) == 1:
        for cell in cells_in(position.cells_with_few_tiles(widest)):
            yield Fork(tuple(Placing(cell, tile) for tile in position.tiles_for(cell)), None)


def _one_of(kind: int, tile: str, orientation: Grid) -> int:
    return min(cells_in(kind), key=lambda cell: orientation[cell] != tile)


def argue(position: Position, fork: Fork) -> Argument:
    """Why the fork has no other options."""
    if fork.need is None:
        return for_cell(position, fork.options[0].cell)
    return for_tile(position, fork.need, [cell for cell, _ in fork.options])


def easiest(position: Position, choices: Iterable[Fork]) -> tuple[Fork, Argument] | None:
    best = None
    for fork in choices:
        # No argument can be much easier than this, so spare the work of looking.
        if best and effort(best[1]) <= (_EASIEST if fork.need else _EASY):
            break
        argument = argue(position, fork)
        if best is None or effort(argument) < effort(best[1]):
            best = fork, argument
    return best


def wave(position: Position, forced: Iterable[Fork]) -> tuple[Grid, list[Placing]]:
    """Make forced placings all at once, which is far quicker than one at a time."""
    grid, placings, forced = position.grid, list[Placing](), list(forced)
    # Choosing which way round the board lies may spoil any other such choice.
    for fork in [fork for fork in forced if not fork.by_symmetry] or forced[:1]:
        [(cell, tile)] = fork.options
        if grid[cell] == OPEN and grid.count(tile) < position.clues.copies[tile]:
            grid = with_tile(grid, cell, tile)
            placings += fork.options
    return grid, placings
