"""The square board's geometry. A set of cells is a bit mask."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import isqrt
from operator import itemgetter

from core.board import Board, neighbours
from core.games.puzzle.model import Grid

FEWEST_NEIGHBOURS, MOST_NEIGHBOURS = 3, 8

Symmetry = tuple[int, ...]
"""For each cell, the cell whose tile moves to it."""


def cells_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@cache
def touching(size: int) -> tuple[int, ...]:
    return tuple(sum(1 << other for other in around) for around in neighbours(size, size))


@lru_cache(maxsize=2048)
def roomy(size: int, least: int, among: int = -1) -> int:
    """The cells that touch `least` or more of the cells `among`."""
    counts = ((around & among).bit_count() for around in touching(size))
    return sum(1 << cell for cell, count in enumerate(counts) if count >= least)


@cache
def _spread_by_row(size: int) -> tuple[tuple[int, ...], ...]:
    tables = []
    for row in range(size):
        table = [0]
        for around in touching(size)[row * size : (row + 1) * size]:
            table += [mask | around for mask in table]
        tables.append(tuple(table))
    return tuple(tables)


@lru_cache(maxsize=4096)
def spread(mask: int, size: int) -> int:
    """The cells that touch any of these."""
    reached, row = 0, (1 << size) - 1
    for table in _spread_by_row(size):
        reached |= table[mask & row]
        mask >>= size
    return reached


@lru_cache(maxsize=2048)
def reach(possible: tuple[int, ...], size: int) -> tuple[int, ...]:
    """Narrow each letter's cells to those that a path through all of the letters can use."""
    cells = list(possible)
    for at in range(1, len(cells)):
        cells[at] &= spread(cells[at - 1], size)
    for at in range(len(cells) - 2, -1, -1):
        cells[at] &= spread(cells[at + 1], size)
    for at, own in enumerate(cells):
        if own.bit_count() == 1:  # A cell serves one letter of a clue.
            cells[:] = [mask & ~own for mask in cells]
            cells[at] = own
    return tuple(cells)


@cache
def symmetries(size: int) -> tuple[Symmetry, ...]:
    numbered = Board(tuple(map(str, range(size * size))), size)
    return tuple(tuple(map(int, form.tiles)) for form in numbered.symmetries())


def symmetries_keeping(grid: Grid) -> list[Symmetry]:
    """The rotations and reflections that leave a partly filled grid as it is."""
    return [
        symmetry for symmetry in symmetries(isqrt(len(grid))) if itemgetter(*symmetry)(grid) == grid
    ]


@cache
def kinds_of_cell(turns: tuple[Symmetry, ...]) -> tuple[int, ...]:
    """The sets of cells that these symmetries move into each other."""
    return tuple({sum({1 << cell for cell in images}) for images in zip(*turns, strict=True)})
