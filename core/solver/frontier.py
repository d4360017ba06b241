"""The default engine: every path on many boards grows by a tile at once, in numpy.

frontier  the paths that spell a prefix. Each is a trie node's row, a state, and the cells onward:
          just those that spell a longer prefix, so that no step is wasted
state     a path's board, above a mask of the cells that are still free
place     a cell of a board: the symbol that its tile starts with, above a mask of its neighbours
find      a word on a board, as `node * boards + board`, which is never 0

Fetching by index is the largest cost, which is why pairs share a number and types are narrow.
"""

from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.board import neighbours
from core.solver.batch import Grids
from core.word_index.trie import END, ROOT, Trie

CELLS_AT_ONCE = 2048
PATHS_AT_ONCE = 65_536
"""A larger frontier is worked off in slices, depth first, which bounds the memory."""
MAX_LOOSE_FINDS = 1_000_000
SYMBOLS_A_TABLE = 9
"""Three tables cover most alphabets, and are small enough to stay in the cache."""
_SCATTERING = 0x9E3779B1  # 2**32 over the golden ratio.
_WORTH = np.array([range(256), [0] + [1] * 255])
"""What a word of each value adds to the points, and to the count of words."""

_Array = NDArray[Any]


class FrontierEngine:
    def __init__(self, trie: Trie, values: NDArray[np.uint8]) -> None:
        # One load fetches a node: the mask in the low half, the first child in the high half.
        self._rows, self._values = trie.nodes.view(np.uint64).ravel(), values

    def score(self, grids: Grids, width: int, tile_bits: NDArray[np.uint32]) -> NDArray[np.int64]:
        totals = np.zeros((2, len(grids)), np.int64)
        # A find must fit 32 bits.
        at_once = min(CELLS_AT_ONCE // grids.shape[1], (1 << 32) // len(self._rows))
        for start in range(0, len(grids), at_once):
            some = grids[start : start + at_once]
            finds = self._distinct_finds(some, width, tile_bits)
            nodes = finds // len(some)
            boards = finds - nodes * len(some)
            by_value = np.bincount(boards << 8 | _at(self._values, nodes), minlength=len(some) << 8)
            totals[:, start : start + at_once] = _WORTH @ by_value.reshape(len(some), -1).T
        return totals

    def _distinct_finds(self, grids: Grids, width: int, tile_bits: _Array) -> _Array:
        finds, loose = [np.empty(0, np.uint32)], 0
        for some in self._finds(grids, width, tile_bits):
            finds.append(some)
            loose += len(some)
            if loose > MAX_LOOSE_FINDS:
                finds, loose = [_distinct(finds)], 0
        return _distinct(finds)

    def _finds(self, grids: Grids, width: int, tile_bits: _Array) -> Iterator[_Array]:
        """One for every path that spells a word."""
        count, cells = grids.shape
        cell_bits, touching = _geometry(width, cells // width)
        first_bits, *tail_bits = tile_bits.T.take(grids, axis=1)
        tail_bits = [bits for bits in tail_bits if bits.any()]
        showing = _tabulate(first_bits, cell_bits)
        pair = np.uint32 if max(count, END + 2) << cells <= 1 << 32 else np.uint64
        places = _symbol(first_bits).astype(pair) << cells | touching

        boards, starts = np.nonzero(first_bits & self._rows[ROOT])
        states = boards.astype(pair) << cells | (1 << cells) - 1
        pending = [[np.full(len(states), self._rows[ROOT]), states, cell_bits[starts]]]
        while pending:
            rows, states, onward = frontier = pending.pop()
            if len(onward) > PATHS_AT_ONCE:
                half = len(onward) // 2
                pending += [[each[half:] for each in frontier], [each[:half] for each in frontier]]
                continue
            parents, last_bits = _set_bits(onward)
            if not len(parents):
                continue
            states = _at(states, parents) ^ last_bits
            boards = (states >> cells).astype(np.uint32, copy=False)
            last = boards * cells + np.bitwise_count(last_bits - 1)
            place = _at(places, last)
            nodes = _child(_at(rows, parents), place >> cells)
            rows = _at(self._rows, nodes)
            for bits in tail_bits:
                self._follow_tail(nodes, rows, _at(bits, last))
            masks = rows.astype(np.uint32)
            yield _kept(nodes * count + boards, masks >= 1 << END)

            onward = _cells_showing(showing, masks, boards)
            onward &= (place & states).astype(onward.dtype, copy=False)
            pending.append([rows, states, onward])

    def _follow_tail(self, nodes: _Array, rows: _Array, symbol_bits: _Array) -> None:
        """Move the paths that end on a longer tile, such as Qu, one symbol further into it."""
        longer = np.flatnonzero(symbol_bits != 0)
        before, bits = rows[longer], symbol_bits[longer]
        fits = before & bits != 0
        nodes[longer] = children = _child(before, _symbol(bits)) * fits
        rows[longer] = self._rows[children] * fits


def _at(items: _Array, indexes: _Array) -> _Array:
    return items.take(indexes, mode="wrap")  # Quicker than checking the indexes.


def _kept(items: _Array, wanted: _Array) -> _Array:
    return _at(items, wanted.nonzero()[0])


def _set_bits(masks: _Array) -> tuple[_Array, _Array]:
    """Every bit that is set, after the index of its mask."""
    left = indexes = (masks != 0).nonzero()[0]
    owners, bits = [left[:0]], [masks[:0]]
    while len(left):
        masks = _at(masks, left)
        owners.append(indexes)
        bits.append(masks & -masks)
        masks ^= bits[-1]
        left = (masks != 0).nonzero()[0]
        indexes = _at(indexes, left)
    return np.concatenate(owners), np.concatenate(bits)


def _symbol(symbol_bits: _Array) -> _Array:
    symbols: _Array = np.bitwise_count(symbol_bits - 1)
    return symbols


def _child(rows: _Array, symbols: _Array) -> _Array:
    masks, children = rows.astype(np.uint32), (rows >> 32).astype(np.uint32)
    masks <<= 32 - symbols.astype(np.uint32, copy=False)
    children += np.bitwise_count(masks)
    return children


def _tabulate(first_bits: _Array, cell_bits: _Array) -> _Array:
    """By part of a mask, board and value of that part: the cells that start with those symbols."""
    parts = ceil(int(first_bits.max(initial=1)).bit_length() / SYMBOLS_A_TABLE)
    symbol_bits = 1 << np.arange(parts * SYMBOLS_A_TABLE).reshape(parts, -1, 1, 1)
    cells_of_symbol = (first_bits == symbol_bits) @ cell_bits
    showing = np.zeros((parts, 1 << SYMBOLS_A_TABLE, len(first_bits)), cell_bits.dtype)
    for bit in range(SYMBOLS_A_TABLE):
        showing[:, 1 << bit : 2 << bit] = showing[:, : 1 << bit] | cells_of_symbol[:, bit, None]
    return showing.transpose(0, 2, 1).copy()


def _cells_showing(showing: _Array, masks: _Array, boards: _Array) -> _Array:
    """The cells whose tile could follow each node."""
    starts, part = boards << SYMBOLS_A_TABLE, (1 << SYMBOLS_A_TABLE) - 1
    cells = _at(showing[0], masks & part | starts)
    for table in showing[1:]:
        masks = masks >> SYMBOLS_A_TABLE
        cells |= _at(table, masks & part | starts)
    return cells


def _distinct(parts: list[_Array]) -> _Array:
    """Several times quicker than sorting. Those that lose a slot of the table go round again."""
    finds = np.concatenate(parts)
    kept = [finds[:0]]
    while len(finds):
        bits = len(finds).bit_length()
        slots = (finds * _SCATTERING >> 32 - bits).astype(np.intp)
        table = np.zeros(1 << bits, np.uint32)
        table[slots] = finds
        kept.append(_kept(table, table != 0))
        finds = _kept(finds, _at(table, slots) != finds)
    return np.concatenate(kept)


@cache
def _geometry(width: int, height: int) -> _Array:
    """A row with each cell's own bit, and a row with its neighbours."""
    around = neighbours(width, height)
    own = [1 << cell for cell in range(len(around))]
    touching = [sum(own[cell] for cell in near) for near in around]
    return np.array([own, touching], np.min_scalar_type(own[-1]))
