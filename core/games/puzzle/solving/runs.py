"""Testing which parts of the clues can be traced, on hundreds of boards at once.

run      two or more consecutive tiles of a clue, as indexes into a list of tiles
rank     which copy of its tile a cell holds, row by row. The last rank takes all further copies
reading  a run, with a mask of the ranks allowed for each tile. Equal tiles share no rank, so a
         walk through touching cells that spells a reading uses no cell twice
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, permutations, product
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from core.solver.batch import Grids

RANKS = 4
ANY_RANK = (1 << RANKS) - 1
MAX_READINGS = 64
"""Enough for a run with three repeated letters. Dropping the rest only misses some paths."""

Run = tuple[int, ...]
_Reading = tuple[tuple[int, int], ...]
_Cells = NDArray[np.uint32]
"""Masks of cells, with a column for each board."""


class _Level(NamedTuple):
    """The prefixes of readings that have one length."""

    rows: slice
    last_symbols: NDArray[np.intp]
    parents: NDArray[np.intp]


class RunTester:
    """It never passes a run that has no path. With many equal tiles it may fail one that has."""

    def __init__(self, runs: Sequence[Run], size: int, tile_count: int) -> None:
        self._size, self._tile_count = size, tile_count
        readings = [list(islice(_readings(run), MAX_READINGS)) for run in runs]
        whole = [reading for each in readings for reading in each]
        prefixes = sorted(
            {reading[: end + 1] for reading in whole for end in range(len(reading))},
            key=lambda prefix: (len(prefix), prefix),
        )
        self.rows = len(prefixes)
        """The work of testing one board."""
        row_of = {prefix: row for row, prefix in enumerate(prefixes)}
        symbols = sorted({prefix[-1] for prefix in prefixes})
        self._symbol_tiles, self._symbol_ranks = np.array(symbols, np.uint32).T
        self._levels = []
        for _, group in groupby(prefixes, len):
            level = list(group)
            rows = slice(row_of[level[0]], row_of[level[-1]] + 1)
            last_symbols = np.array([symbols.index(prefix[-1]) for prefix in level])
            parents = np.array([row_of.get(prefix[:-1], 0) for prefix in level])
            self._levels.append(_Level(rows, last_symbols, parents))
        self._readings_of = np.zeros((len(runs), max(map(len, readings))), np.intp)
        for rows_of_run, each in zip(self._readings_of, readings, strict=True):
            rows_of_run[:] = np.resize([row_of[reading] for reading in each], len(rows_of_run))

    def broken(self, grids: Grids) -> NDArray[np.bool_]:
        """Whether each run (a row) has no path on each board (a column)."""
        showing = self._cells_showing(grids)
        ends = np.empty((self.rows, len(grids)), np.uint32)
        first, *longer = self._levels
        ends[first.rows] = showing[first.last_symbols]
        for rows, last_symbols, parents in longer:
            ends[rows] = self._touching(ends[parents]) & showing[last_symbols]
        stuck = np.bitwise_and.reduce(np.packbits(ends == 0, axis=1)[self._readings_of.T])
        return np.unpackbits(stuck, axis=1, count=len(grids)).view(np.bool_)

    def _cells_showing(self, grids: Grids) -> _Cells:
        """For each symbol, which is a tile with some ranks, the cells that hold it."""
        boards, cells = grids.shape
        # An empty column follows each row, so that a sideways shift never wraps round.
        bits = 2.0 ** (np.arange(cells) + np.arange(cells) // self._size)
        places = grids * boards + np.arange(boards)[:, None]
        by_tile = np.bincount(places.ravel(), np.tile(bits, boards), self._tile_count * boards)
        rest = by_tile.astype(np.uint32).reshape(-1, boards)[self._symbol_tiles]
        showing: _Cells = np.zeros_like(rest)
        for rank in range(RANKS):
            ranked = rest & -rest if rank < RANKS - 1 else rest
            showing |= ranked * (self._symbol_ranks[:, None] >> rank & 1)
            rest = rest ^ ranked
        return showing

    def _touching(self, cells: _Cells) -> _Cells:
        beside = cells << 1 | cells >> 1
        row = beside | cells
        return cast(_Cells, beside | row << self._size + 1 | row >> self._size + 1)


def _readings(run: Run) -> Iterator[_Reading]:
    """Each copy of a tile but its last takes one rank, and the last may take any other."""
    options = []
    for tile in set(run):
        places = [at for at, other in enumerate(run) if other == tile]
        if places[1:] == [places[0] + 1]:  # A double letter needs no ranks: a step leaves its cell.
            continue
        taken = permutations([1 << rank for rank in range(RANKS)], len(places) - 1)
        shares = [(*ranks, ANY_RANK - sum(ranks)) for ranks in taken] or [(0,) * len(places)]
        options.append([list(zip(places, share, strict=True)) for share in shares])
    for choice in product(*options):
        ranks_at = dict(pair for pairs in choice for pair in pairs)
        yield tuple((tile, ranks_at.get(at, ANY_RANK)) for at, tile in enumerate(run))
