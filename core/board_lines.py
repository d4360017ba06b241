"""Reading boards in bulk, one a line.

`parse_board` takes far longer than scoring does. So a line with a common shape, such as
`aaaa/aaaa/aaaa/aaaa`, is read as bytes along with all the others of that shape, and only the rest
go through `parse_board`. Either way a line gives the same board.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from core.board import BLOCKED, MAX_SIDE, MIN_SIDE, Board
from core.errors import Refusal
from core.lexicon import Lexicon
from core.notation import parse_board
from core.solver.batch import Batch

# On the fast path a tile is one byte: its own letter, Q for Qu, or a capital for a 6x6 pair.
_PAIRS = ("an", "er", "he", "in", "th")
_TILES = (*("qu" if letter == "q" else letter for letter in ascii_lowercase), BLOCKED, *_PAIRS)
_PAIR_BYTES = {f"[{pair}]".encode(): pair[0].upper().encode() for pair in _PAIRS}
_TILE_BYTES = f"{ascii_lowercase}{BLOCKED}".encode() + b"".join(_PAIR_BYTES.values())
_TO_SHAPE = bytes.maketrans(_TILE_BYTES, b"a" * len(_TILES))
_TO_INDEX = bytes.maketrans(_TILE_BYTES, bytes(range(len(_TILES))))
_ROW_BREAKS = (b"/", b" ", b",")
_SIZES = tuple(product(range(MIN_SIDE, MAX_SIDE + 1), repeat=2))
_UNCOMMON = -1


@dataclass(frozen=True, slots=True)
class BoardLines:
    batches: list[tuple[NDArray[np.intp], Batch]]
    """The boards of each shape, with the index of each one's line. Blank lines have none."""
    fault: Refusal | None
    """Why a line is not a board. Only the lines before that one are in `batches`."""


def read_boards(text: str, lexicon: Lexicon, first_line: int = 1) -> BoardLines:
    """The boards in a text whose lines end in LF. `first_line` numbers them in a fault."""
    squeezed = text.encode().lower().replace(b"qu", b"q")
    for pair, byte in _PAIR_BYTES.items():
        squeezed = squeezed.replace(pair, byte)
    shapes = squeezed.translate(_TO_SHAPE).split(b"\n")
    size_ids = {shape: _common_shapes().get(shape.strip(b" "), _UNCOMMON) for shape in set(shapes)}
    size_of_line = np.fromiter(map(size_ids.__getitem__, shapes), np.intp, len(shapes))

    typed: dict[tuple[int, int], dict[int, Board]] = defaultdict(dict)
    lines, fault = text.split("\n"), None
    for index in np.flatnonzero(size_of_line == _UNCOMMON).tolist():
        if not lines[index].strip():
            continue
        try:
            board = parse_board(lines[index], lexicon.alphabet)
        except Refusal as refusal:
            fault = Refusal(f"Line {first_line + index}: {refusal}")
            size_of_line[index:] = _UNCOMMON
            break
        typed[board.width, board.height][index] = board

    batches = [(np.array([*each]), Batch.of([*each.values()])) for each in typed.values()]
    return BoardLines([*batches, *_common_batches(squeezed, size_of_line)], fault)


@cache
def _common_shapes() -> dict[bytes, int]:
    """Each shape that can be read in only one way, with the index of its size in _SIZES."""
    shapes = {}
    for size, (width, height) in enumerate(_SIZES):
        for row_break in _ROW_BREAKS:
            shapes[row_break.join([b"a" * width] * height)] = size
        if width == height:
            for gap in (b"", b" "):
                shapes[gap.join([b"a"] * width * height)] = size
    return shapes


def _common_batches(
    squeezed: bytes, size_of_line: NDArray[np.intp]
) -> Iterator[tuple[NDArray[np.intp], Batch]]:
    lines = squeezed.split(b"\n")
    for size in set(size_of_line.tolist()) - {_UNCOMMON}:
        indexes = np.flatnonzero(size_of_line == size)
        joined = b"".join(map(lines.__getitem__, indexes.tolist()))
        tiles = np.frombuffer(joined.translate(_TO_INDEX, b"".join(_ROW_BREAKS)), np.uint8)
        grids = tiles.reshape(len(indexes), -1).astype(np.int32)
        yield indexes, Batch(_TILES, grids, _SIZES[size][0])
