"""The default engine: every path on many boards grows by a tile at once, in numpy.

frontier  the paths that spell a prefix. Each is a trie node's row, a state, and the cells onward:
          just those that spell a longer prefix, so that no step is wasted
state     a path's board, above a mask of the cells that are still free
place     a cell of a board: the symbol that its tile starts with, above a mask of its neighbours
find      a word on a board, as the board above the node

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

CELLS_AT_ONCE = 3200
PATHS_AT_ONCE = 32_768
"""A larger frontier is worked off in slices, depth first, which bounds the memory."""
MAX_LOOSE_FINDS = 1_000_000
SYMBOLS_A_TABLE = 9
"""Three tables cover most alphabets, and are small enough to stay in the cache."""

_Array = NDArray[Any]


class FrontierEngine:
    def __init__(self, trie: Trie, values: NDArray[np.uint8]) -> None:
        # One load fetches a node: the mask in the low half, the first child in the high half.
        self._rows, self._values = trie.nodes.view(np.uint64).ravel(), values
        self._node_bits = len(self._rows).bit_length()

    def score(self, grids: Grids, width: int, tile_bits: NDArray[np.uint32]) -> NDArray[np.int64]:
        totals = np.zeros((2, len(grids)), np.int64)
        # A find must fit 32 bits.
        at_once = min(CELLS_AT_ONCE // grids.shape[1], 1 << 32 - self._node_bits)
        # Longer tiles slow all the boards in hand, so the boards that have one go together.
        order = tile_bits[:, 1].take(grids).any(axis=1).argsort()
        for start in range(0, len(grids), at_once):
            chosen = order[start : start + at_once]
            totals[:, chosen] = self._totals(grids[chosen], width, tile_bits)
        return totals

    def _totals(self, grids: Grids, width: int, tile_bits: _Array) -> list[_Array]:
        # A find of the root marks where each board starts among the sorted finds.
        roots = np.arange(len(grids), dtype=np.uint32) << self._node_bits | ROOT
        finds, loose = [roots], 0
        for some in self._finds(grids, width, tile_bits):
            finds.append(some)
            loose += len(some)
            if loose > MAX_LOOSE_FINDS:
                finds, loose = [_distinct(finds)], 0
        distinct = _distinct(finds)
        values = _at(self._values, distinct & (1 << self._node_bits) - 1)
        starts = distinct.searchsorted(roots)
        values[starts] = 0
        return [np.add.reduceat(each, starts, dtype=np.int64) for each in (values, values > 0)]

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
            yield _kept(boards << self._node_bits | nodes.astype(np.uint32), masks >= 1 << END)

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
    """The shift keeps just the bits of the mask that lie below the symbol."""
    children: _Array = rows >> 32
    children += np.bitwise_count(rows << 64 - symbols)
    return children.view(np.int64)


def _tabulate(first_bits: _Array, cell_bits: _Array) -> _Array:
    """By part of a mask, value of that part and board: the cells that start with those symbols."""
    parts = ceil(int(first_bits.max(initial=1)).bit_length() / SYMBOLS_A_TABLE)
    symbol_bits = 1 << np.arange(parts * SYMBOLS_A_TABLE).reshape(parts, -1, 1, 1)
    cells_of_symbol = (first_bits == symbol_bits) @ cell_bits
    showing = np.zeros((parts, 1 << SYMBOLS_A_TABLE, len(first_bits)), cell_bits.dtype)
    for bit in range(SYMBOLS_A_TABLE):
        without, with_it = showing[:, : 1 << bit], showing[:, 1 << bit : 2 << bit]
        np.bitwise_or(without, cells_of_symbol[:, bit, None], out=with_it)
    return showing


def _cells_showing(showing: _Array, masks: _Array, boards: _Array) -> _Array:
    """The cells whose tile could follow each node."""
    _, values, count = showing.shape
    cells = _at(showing[0], (masks & values - 1) * count + boards)
    for table in showing[1:]:
        masks = masks >> SYMBOLS_A_TABLE
        cells |= _at(table, (masks & values - 1) * count + boards)
    return cells


def _distinct(parts: list[_Array]) -> _Array:
    """Several times quicker than np.unique, which hashes."""
    finds = np.concatenate(parts)
    finds.sort()
    return _kept(finds, np.append(True, finds[1:] != finds[:-1]))


@cache
def _geometry(width: int, height: int) -> _Array:
    """A row with each cell's own bit, and a row with its neighbours."""
    around = neighbours(width, height)
    own = [1 << cell for cell in range(len(around))]
    touching = [sum(own[cell] for cell in near) for near in around]
    return np.array([own, touching], np.min_scalar_type(own[-1]))
