"""The rules of playing a puzzle: moves on a grid, and what a solve is worth."""

from collections import Counter
from math import ceil

from core.errors import Refusal
from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.hints.stages import Stage
from core.games.puzzle.model import (
    OPEN,
    Grid,
    Level,
    ProvedPuzzle,
    Puzzle,
    agrees,
    alphabetical,
    as_board,
    shown,
    with_tile,
)
from core.games.puzzle.notation import not_in_alphabet
from core.i18n import one_of, tr

_SIZE_POINTS = {3: 5, 4: 10, 5: 15}
_LEVEL_FACTOR = {Level.EASY: 1, Level.MEDIUM: 2, Level.HARD: 3}


def hint_cost(proved: ProvedPuzzle) -> int:
    """Hints for half of the open cells use up all the points."""
    return ceil(2 * points(proved) / proved.puzzle.given.count(OPEN))


def stage_cost(proved: ProvedPuzzle, stage: Stage) -> int:
    """What a hint costs in all when it is followed as far as this stage."""
    share = {Stage.LOOK: 0.2, Stage.WHY: 0.55, Stage.TILE: 1}[stage]
    return max(ceil(share * hint_cost(proved)), stage.value)


def points(proved: ProvedPuzzle, hints: int = 0) -> int:
    full = _SIZE_POINTS[proved.puzzle.size] * _LEVEL_FACTOR[proved.level]
    return max(full - hints * hint_cost(proved), 0) if hints else full


def tiles_left(puzzle: Puzzle, grid: Grid) -> list[str]:
    return alphabetical((puzzle.known_tiles() - Counter(grid)).elements(), puzzle.language)


# A move says what its player saw, so one from a stale grid, or one made twice, changes nothing.


def place(puzzle: Puzzle, grid: Grid, cell: int, tile: str, over: str = OPEN) -> Grid:
    """`over` is the player's own tile that this one replaces."""
    is_legal = _may_change(puzzle, grid, Placing(cell, over)) and tile in tiles_left(puzzle, grid)
    return with_tile(grid, cell, tile) if is_legal else grid


def swap(puzzle: Puzzle, grid: Grid, one: Placing, other: Placing) -> Grid:
    """Exchange what two cells hold. Where one of them is open, that moves a tile."""
    if not (_may_change(puzzle, grid, one) and _may_change(puzzle, grid, other)):
        return grid
    return with_tile(with_tile(grid, one.cell, other.tile), other.cell, one.tile)


def lift(puzzle: Puzzle, grid: Grid, cell: int, tile: str) -> Grid:
    return with_tile(grid, cell, OPEN) if _may_change(puzzle, grid, Placing(cell, tile)) else grid


def _may_change(puzzle: Puzzle, grid: Grid, seen: Placing) -> bool:
    cell, tile = seen
    return cell in range(puzzle.cells) and puzzle.given[cell] == OPEN and grid[cell] == tile


def adopt(puzzle: Puzzle, typed: Grid) -> Grid:
    """A typed board as the player's grid, turned if need be to meet the given cells."""
    forms = [form.tiles for form in as_board(typed).symmetries()]
    # A board that shows the given tiles says which way up it is; one with dots there does not.
    grid = next((form for form in forms if agrees(puzzle.given, form)), None)
    filled = tuple(g if mine == OPEN else mine for g, mine in zip(puzzle.given, typed, strict=True))
    if grid is None and agrees(puzzle.given, filled):
        grid = filled
    if extra := Counter(tile for tile in grid or typed if tile != OPEN) - puzzle.known_tiles():
        raise Refusal(_not_to_spare(alphabetical(extra, puzzle.language), puzzle))
    if grid is None:
        raise Refusal(tr("That board moves a given tile, whichever way it is turned."))
    return grid


def _not_to_spare(tiles: list[str], puzzle: Puzzle) -> str:
    # A Latin A looks just like the Cyrillic one that the puzzle may have.
    if foreign := [tile for tile in tiles if tile[0] not in puzzle.language.alphabet]:
        return not_in_alphabet(foreign[0], puzzle.language)
    names = one_of([shown(tile) for tile in tiles])
    return tr("This puzzle's tiles leave no {tiles} to spare.", tiles=names)
