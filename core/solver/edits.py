"""The small changes by which a search moves from board to board."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from core.solver.batch import Grids


def random_edits(
    grid: Grids,
    count: int,
    cells: NDArray[np.intp],
    bag: NDArray[np.int32],
    rng: "np.random.Generator",  # Quoted, so that only a search loads it.
) -> Grids:
    """Copies of one board, each with two of `cells` swapped or one redrawn from the bag."""
    copies, rows = np.tile(grid, (count, 1)), np.arange(count)
    cell, another = rng.choice(cells, (2, count))
    swaps = (rng.random(count) < 0.5) & (cell != another)
    copies[rows[swaps], another[swaps]] = grid[cell[swaps]]
    copies[rows, cell] = np.where(swaps, grid[another], rng.choice(bag, count))
    return copies


def all_edits(grids: Grids, size: int, tile_count: int) -> Grids:
    """Every board one rearrangement or one new tile away from one of these square boards."""
    cells = size * size
    cell, tile = np.divmod(np.arange(cells * tile_count), tile_count)
    replaced = np.repeat(grids[:, None], len(cell), axis=1)
    replaced[:, np.arange(len(cell)), cell] = tile
    return np.concatenate([grids[:, _rearrangements(size)], replaced], axis=1).reshape(-1, cells)


@cache
def _rearrangements(size: int) -> NDArray[np.intp]:
    """Orders of the cells: two swapped, or whole lines moved, which keeps their words intact."""
    cells = np.arange(size * size)
    square = cells.reshape(size, size)
    orders = [*_swaps(cells), *_row_moves(square), *(each.T for each in _row_moves(square.T))]
    return np.unique([order.ravel() for order in orders], axis=0)


def _swaps(items: NDArray[np.intp]) -> Iterator[NDArray[np.intp]]:
    for one, other in combinations(range(len(items)), 2):
        swapped = items.copy()
        swapped[[one, other]] = items[[other, one]]
        yield swapped


def _row_moves(square: NDArray[np.intp]) -> Iterator[NDArray[np.intp]]:
    yield from _swaps(square)
    yield from (np.roll(square, shift, axis=0) for shift in range(1, len(square)))
    for top, height in product(range(len(square)), (1, 2)):
        band = square[top : top + height]
        for moved in (band[:, ::-1], np.roll(band, 1, axis=1), np.roll(band, -1, axis=1)):
            yield np.vstack([square[:top], moved, square[top + height :]])
