"""The square board's geometry. A set of cells is a bit mask."""

from collections.abc import Iterator
from functools import cache
from math import isqrt

from core.board import Board, neighbours
from core.puzzle.model import Grid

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


@cache
def _spread_by_row(size: int) -> tuple[tuple[int, ...], ...]:
    tables = []
    for row in range(size):
        table = [0]
        for around in touching(size)[row * size : (row + 1) * size]:
            table += [mask | around for mask in table]
        tables.append(tuple(table))
    return tuple(tables)


def spread(mask: int, size: int) -> int:
    """The cells that touch any of these."""
    reached, row = 0, (1 << size) - 1
    for table in _spread_by_row(size):
        reached |= table[mask & row]
        mask >>= size
    return reached


@cache
def symmetries(size: int) -> tuple[Symmetry, ...]:
    numbered = Board(tuple(map(str, range(size * size))), size)
    return tuple(tuple(map(int, form.tiles)) for form in numbered.symmetries())


def symmetries_keeping(grid: Grid) -> list[Symmetry]:
    """The rotations and reflections that leave a partly filled grid as it is."""
    return [
        symmetry
        for symmetry in symmetries(isqrt(len(grid)))
        if all(grid[source] == tile for source, tile in zip(symmetry, grid, strict=True))
    ]
