"""The compiled engine. Importing this module imports numba; the first call compiles or loads it.

A depth-first search spends most of its time on mispredicted branches. This one keeps a queue of
unfinished paths and takes a step for each with no branch on the outcome: it always writes the
result, and moves the write position on only if the result is worth keeping.

entry   an unfinished path: its trie node's row, the cells still free, and the cells yet to try
round   one step for each of up to ROUND entries, which makes at most twice as many new entries
stage   the steps of a round that might go on. A second loop finds their cells, so that the many
        steps which plainly end cost less
ledger  for each node, its value in the low byte, under the stamp of the last board to find it

Indexes are unsigned throughout, which spares numba's test for a negative one.
"""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import Any, cast

import numpy as np
from llvmlite.ir import FunctionType
from numba import extending, njit, types
from numpy import uint64 as u64
from numpy.typing import NDArray

from core.board import MAX_SIDE, neighbours
from core.solver.batch import Grids
from core.word_index.trie import END, ROOT, Trie

ROUND = 512
MAX_CELLS = MAX_SIDE**2
MAX_DEPTH = 8 * MAX_CELLS
"""Rounds nest no deeper, since each uses up one of the eight ways on from a cell of the path."""
STAMP_STEP = 1 << 8
LAST_STAMP = (1 << 32) - STAMP_STEP

# The inner loops' tables share one array, at these offsets, and so need only one register.
_QUEUE = 2 * ROUND * (MAX_DEPTH + 1)
_TABLE_SIZES = (4 * 256, *[MAX_CELLS] * 3, *[ROUND] * 4, *[_QUEUE] * 3)
_STAGGER = 24  # Tables a multiple of 4 KB apart would compete for the cache.
(
    _SHOWING,
    _LOWER_SYMBOLS,
    _TOUCHING,
    _SYMBOLS_AROUND,
    _FINDS,
    _STAGED_ROW,
    _STAGED_FREE,
    _STAGED_NEAR,
    _ROW,
    _FREE,
    _TO_TRY,
    _WORK_SIZE,
) = map(u64, accumulate((size + _STAGGER for size in _TABLE_SIZES), initial=0))

_Array = NDArray[Any]


class KernelEngine:
    def __init__(self, trie: Trie, values: NDArray[np.uint8]) -> None:
        # One load fetches a node: the mask in the low half, the first child in the high half.
        self._rows = trie.nodes.view(u64).ravel()
        self._ledger = values.astype(np.uint32)
        self._work = np.zeros(_WORK_SIZE, u64)
        self.stamp = 0

    def score(self, grids: Grids, width: int, tile_bits: NDArray[np.uint32]) -> NDArray[np.int64]:
        totals = np.zeros((2, len(grids)), np.int64)
        touching = _touching(width, grids.shape[1] // width)
        board_bits = tile_bits.take(grids, axis=0)
        self.stamp = _score_boards(
            board_bits, touching, self._rows, self._ledger, self.stamp, self._work, totals
        )
        return totals


@cache
def _touching(width: int, height: int) -> NDArray[u64]:
    """Each cell's neighbours, as a mask."""
    return np.array([sum(1 << cell for cell in near) for near in neighbours(width, height)], u64)


def _compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile on first use, and keep the result on disk if there is anywhere to write it."""
    try:
        return cast(Callable[..., Any], njit(nogil=True, cache=True)(function))
    except RuntimeError:
        return cast(Callable[..., Any], njit(nogil=True)(function))


_inlined: Callable[[Callable[..., Any]], Callable[..., Any]] = njit(forceinline=True)
_instruction: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic


@_instruction
def _bit_count(_typing: Any, _bits: Any) -> Any:
    return types.uint64(types.uint64), lambda _context, code, _signature, args: code.ctpop(*args)


@_instruction
def _lowest_bit_index(_typing: Any, _bits: Any) -> Any:
    def emit(context: Any, code: Any, _signature: Any, args: Any) -> Any:
        never_zero = context.get_constant(types.boolean, True)
        return code.cttz(*args, never_zero)

    return types.uint64(types.uint64), emit


@_instruction
def _rarely(_typing: Any, _condition: Any) -> Any:
    """The condition, with a hint that keeps the code under it out of the loop's registers."""

    def emit(_context: Any, code: Any, _signature: Any, args: Any) -> Any:
        bit = args[0].type
        expect = code.module.declare_intrinsic("llvm.expect", [bit], FunctionType(bit, [bit, bit]))
        return code.call(expect, [args[0], bit(0)])

    return types.boolean(types.boolean), emit


@_inlined
def _child(row: u64, lower_symbols: u64) -> Any:
    return (row >> u64(32)) + _bit_count(row & lower_symbols)


@_inlined
def _tabulate(showing: _Array, cells_of_symbol: _Array) -> None:
    """For each byte of a mask and each value of it, the cells that start with those symbols."""
    for byte in range(4):
        symbols = cells_of_symbol[8 * byte :]
        table = showing[256 * byte :]
        for bit in range(4):
            for low in range(1 << bit):
                table[u64((1 << bit) + low)] = table[u64(low)] | symbols[bit]
        for high in range(1, 16):
            bit = _lowest_bit_index(high)
            cells = table[u64(16 * (high & high - 1))] | symbols[u64(4) + bit]
            for low in range(16):
                table[u64(16 * high + low)] = table[u64(low)] | cells


@_inlined
def _cells_showing(work: _Array, row: u64) -> Any:
    """The cells whose tile could follow this node."""
    return (
        work[_SHOWING + (row & u64(255))]
        | work[_SHOWING + u64(256) + (row >> u64(8) & u64(255))]
        | work[_SHOWING + u64(512) + (row >> u64(16) & u64(255))]
        | work[_SHOWING + u64(768) + (row >> u64(24) & u64(255))]
    )


@_inlined
def _push(work: _Array, end: u64, row: u64, free: u64, to_try: u64) -> Any:
    """Write an entry, and return a new end that includes it only if it has a cell to try."""
    work[_ROW + end], work[_FREE + end], work[_TO_TRY + end] = row, free, to_try
    return end + u64(to_try != 0)


@_inlined
def _note_symbols_around(work: _Array, cells: int) -> None:
    for cell in range(u64(cells)):
        around, near = u64(0), work[_TOUCHING + cell]
        while near:
            around |= work[_LOWER_SYMBOLS + _lowest_bit_index(near)] + u64(1)
            near &= near - u64(1)
        work[_SYMBOLS_AROUND + cell] = around


@_compiled
def _score_boards(
    board_bits: _Array,
    touching: _Array,
    rows: _Array,
    ledger: _Array,
    stamp: int,
    work: _Array,
    totals: _Array,
) -> int:
    """Fill in `totals`, and return the last stamp used."""
    boards, cells, _ = board_bits.shape
    for cell in range(u64(cells)):
        work[_TOUCHING + cell] = touching[cell]
    cells_of_symbol = np.zeros(END + 1, u64)
    # Stretches of the queue that wait their turn. Taking the newest first bounds the queue.
    waiting = np.zeros((MAX_DEPTH + 1, 2), u64)

    for board in range(boards):
        if stamp == LAST_STAMP:
            for node in range(len(ledger)):
                ledger[node] &= STAMP_STEP - 1
            stamp = 0
        stamp += STAMP_STEP

        for symbol in range(END):
            cells_of_symbol[symbol] = 0
        long_tiles = end = u64(0)
        for cell in range(u64(cells)):
            symbol_bit, cell_bit = u64(board_bits[board, cell, 0]), u64(1) << cell
            work[_LOWER_SYMBOLS + cell] = symbol_bit - u64(1)
            if symbol_bit:
                cells_of_symbol[_lowest_bit_index(symbol_bit)] |= cell_bit
            if board_bits[board, cell, 1]:
                long_tiles |= cell_bit
            if symbol_bit & rows[ROOT]:
                end = _push(work, end, rows[ROOT], ~u64(0), cell_bit)
        _tabulate(work[_SHOWING:], cells_of_symbol)
        _note_symbols_around(work, cells)

        points = words = depth = 0
        waiting[0, 0], waiting[0, 1] = 0, end
        while depth >= 0:
            start, top = waiting[depth, 0], waiting[depth, 1]
            stop = min(top, start + u64(ROUND))
            end, found, staged = top, u64(0), u64(0)
            for entry in range(start, stop):
                row, free, to_try = work[_ROW + entry], work[_FREE + entry], work[_TO_TRY + entry]
                last = _lowest_bit_index(to_try)
                others = to_try & to_try - u64(1)
                end = _push(work, end, row, free, others)

                last_bit = to_try ^ others
                child = _child(row, work[_LOWER_SYMBOLS + last])
                row = rows[child]
                if _rarely(last_bit & long_tiles != 0):
                    at = 1
                    while row and board_bits[board, last, at]:
                        symbol_bit = u64(board_bits[board, last, at])
                        child = _child(row, symbol_bit - u64(1))
                        row = rows[child] if row & symbol_bit else u64(0)
                        at += 1
                work[_FINDS + found] = child
                found += row >> u64(END) & u64(1)
                work[_STAGED_ROW + staged] = row
                work[_STAGED_FREE + staged] = free ^ last_bit
                work[_STAGED_NEAR + staged] = work[_TOUCHING + last]
                staged += u64(row & work[_SYMBOLS_AROUND + last] != 0)

            for step in range(staged):
                row, free = work[_STAGED_ROW + step], work[_STAGED_FREE + step]
                to_try = _cells_showing(work, row) & work[_STAGED_NEAR + step] & free
                end = _push(work, end, row, free, to_try)

            for find in range(found):
                word = work[_FINDS + find]
                record = ledger[word]
                value = record & STAMP_STEP - 1
                ledger[word] = stamp | value
                value *= record < stamp
                points += value
                words += value != 0

            waiting[depth, 0] = stop
            if stop == top:
                depth -= 1
            if end > top:
                depth += 1
                waiting[depth, 0], waiting[depth, 1] = top, end
        totals[0, board], totals[1, board] = points, words
    return stamp
