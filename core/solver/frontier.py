"""The default engine: every path on many boards grows by a tile at once, in numpy.

place     a cell of one of the boards in hand: `board * cells + cell`
frontier  the paths that still spell a prefix, as a trie node, a last place and the cells used
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.board import neighbours
from core.solver.batch import Grids
from core.word_index.trie import END, ROOT, Trie

CELLS_AT_ONCE = 1024
PATHS_AT_ONCE = 16_384
"""A larger frontier is worked off in slices, depth first, which bounds the memory."""
MAX_LOOSE_FINDS = 1_000_000

_Array = NDArray[Any]


class FrontierEngine:
    def __init__(self, trie: Trie, values: NDArray[np.uint8]) -> None:
        self._nodes, self._values = trie.nodes, values

    def score(self, grids: Grids, width: int, tile_bits: NDArray[np.uint32]) -> NDArray[np.int64]:
        totals = np.zeros((2, len(grids)), np.int64)
        at_once = CELLS_AT_ONCE // grids.shape[1]
        for start in range(0, len(grids), at_once):
            some = grids[start : start + at_once]
            boards, nodes = np.divmod(self._distinct_finds(some, width, tile_bits), 1 << 32)
            values = self._values[nodes]
            totals[0, start : start + at_once] = np.bincount(boards, values, len(some))
            totals[1, start : start + at_once] = np.bincount(boards, values > 0, len(some))
        return totals

    def _distinct_finds(self, grids: Grids, width: int, tile_bits: _Array) -> _Array:
        """`board << 32 | node` for each word on each board."""
        finds, loose = [np.empty(0, np.int64)], 0
        for places, nodes in self._word_ends(grids, width, tile_bits):
            finds.append(places // grids.shape[1] << 32 | nodes)
            loose += len(nodes)
            if loose > MAX_LOOSE_FINDS:
                finds, loose = [_distinct(finds)], 0
        return _distinct(finds)

    def _word_ends(self, grids: Grids, width: int, tile_bits: _Array) -> Iterator[list[_Array]]:
        """The last place and the node of every path that spells a word."""
        boards, cells = grids.shape
        first_bits, *tail_bits = tile_bits[grids.ravel()].T.copy()
        tail_bits = [bits for bits in tail_bits if bits.any()]
        cell_bits = np.tile(1 << np.arange(cells), boards)
        touching = _touching(width, cells // width)
        near = (np.arange(boards)[:, None, None] * cells + touching).reshape(-1, 8)
        near_bits = first_bits[near] * np.tile(touching >= 0, (boards, 1))
        any_near = np.bitwise_or.reduce(near_bits, axis=1)

        places = np.flatnonzero(first_bits & self._nodes[ROOT, 0])
        roots = self._nodes[np.full(len(places), ROOT)]
        pending = [(_child(roots, first_bits[places]), places, cell_bits[places])]
        while pending:
            nodes, places, used = frontier = pending.pop()
            if len(nodes) > PATHS_AT_ONCE:
                half = len(nodes) // 2
                pending.append((nodes[half:], places[half:], used[half:]))
                pending.append((nodes[:half], places[:half], used[:half]))
                continue
            for bits in tail_bits:
                frontier = self._follow_tail(*frontier, bits)
            nodes, places, used = frontier
            rows = self._nodes.take(nodes, axis=0)
            masks = rows[:, 0]
            ends = np.flatnonzero(masks >= 1 << END)
            yield [places.take(ends), nodes.take(ends)]

            alive = np.flatnonzero(masks & any_near.take(places) != 0)
            if not len(alive):
                continue
            places = places.take(alive)
            fits = near_bits.take(places, axis=0).ravel() & masks.take(alive).repeat(8)
            steps = np.flatnonzero(fits != 0)
            parents = steps >> 3
            places = near.take(places.take(parents) << 3 | steps & 7)
            parents = alive.take(parents)
            before = used.take(parents)
            used = before | cell_bits.take(places)
            fresh = np.flatnonzero(used != before)
            places = places.take(fresh)
            nodes = _child(rows.take(parents.take(fresh), axis=0), first_bits.take(places))
            pending.append((nodes, places, used.take(fresh)))

    def _follow_tail(
        self, nodes: _Array, places: _Array, used: _Array, tail_bits: _Array
    ) -> tuple[_Array, _Array, _Array]:
        """Move the paths that end on a longer tile, such as Qu, one symbol further into it."""
        longer = np.flatnonzero(tail_bits.take(places) != 0)
        rows, bits = self._nodes[nodes[longer]], tail_bits[places[longer]]
        nodes[longer] = _child(rows, bits)
        dead = longer[rows[:, 0] & bits == 0]
        if not len(dead):
            return nodes, places, used
        kept = np.ones(len(nodes), np.bool_)
        kept[dead] = False
        return nodes[kept], places[kept], used[kept]


def _child(rows: _Array, symbol_bits: _Array) -> _Array:
    children: _Array = rows[:, 1] + np.bitwise_count(rows[:, 0] & symbol_bits - 1)
    return children


def _distinct(parts: list[_Array]) -> _Array:
    # Several times quicker than np.unique, which hashes.
    keys = np.sort(np.concatenate(parts))
    return keys.compress(np.diff(keys, prepend=-1) != 0)


@cache
def _touching(width: int, height: int) -> _Array:
    """Each cell's neighbours, padded to eight with -1."""
    return np.array([[*cells, *[-1] * (8 - len(cells))] for cells in neighbours(width, height)])
