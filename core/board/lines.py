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

import numpy as np
from numpy.typing import NDArray

from core.board import BLOCKED, MAX_SIDE, MIN_SIDE, Board
from core.board.notation import parse_board, parse_board_in
from core.errors import Refusal
from core.language import Language
from core.lexicon import Lexicon
from core.solver.batch import Batch

_PAIRS = ("an", "er", "he", "in", "th")
_TILE = b"\xff"
"""What every tile is in a line's shape."""
_ROW_BREAKS = (b"/", b" ", b",")
_SIZES = tuple(product(range(MIN_SIDE, MAX_SIDE + 1), repeat=2))
_UNCOMMON = -1


@dataclass(frozen=True, slots=True)
class BoardLines:
    batches: list[tuple[NDArray[np.intp], Batch]]
    """The boards of each shape, with the index of each one's line. Blank lines have none."""
    fault: Refusal | None
    """Why a line is not a board. Only the lines before that one are in `batches`."""


class _ByteTiles:
    """On the fast path a tile is one byte: its letter, Q for Qu, or a capital for a 6x6 pair."""

    def __init__(self, language: Language) -> None:
        letters = language.letters
        pairs = [pair for pair in _PAIRS if language.alphabet.issuperset(pair)]
        self.tiles = (*("qu" if letter == "q" else letter for letter in letters), BLOCKED, *pairs)
        self._pair_bytes = {f"[{pair}]".encode(): pair[0].upper().encode() for pair in pairs}
        # Letters outside ASCII take over the upper bytes.
        self._narrow = dict.fromkeys(range(128, 256), ord("?"))
        for byte, letter in enumerate((c for c in letters if not c.isascii()), 128):
            self._narrow[ord(letter)] = self._narrow[ord(letter.upper())] = byte
        tile_bytes = self.encode(letters + BLOCKED) + b"".join(self._pair_bytes.values())
        self.to_shape = bytes.maketrans(tile_bytes, _TILE * len(tile_bytes))
        self.to_index = bytes.maketrans(tile_bytes, bytes(range(len(tile_bytes))))

    def encode(self, text: str) -> bytes:
        narrow = text if text.isascii() else text.translate(self._narrow)
        squeezed = narrow.encode("latin-1", "replace").lower().replace(b"qu", b"q")
        for pair, byte in self._pair_bytes.items():
            squeezed = squeezed.replace(pair, byte)
        return squeezed


def read_board_line(text: str, lexicon: Lexicon) -> Board:
    """As a round reads it, unless the list has letters of its own."""
    if lexicon.alphabet == lexicon.language.alphabet:
        return parse_board_in(text, lexicon.language)
    return parse_board(text, lexicon.alphabet)


def read_boards(text: str, lexicon: Lexicon, first_line: int = 1) -> BoardLines:
    """The boards in a text whose lines end in LF. `first_line` numbers them in a fault."""
    coding = _ByteTiles(lexicon.language)
    squeezed = coding.encode(text)
    shapes = squeezed.translate(coding.to_shape).split(b"\n")
    size_ids = {shape: _common_shapes().get(shape.strip(b" "), _UNCOMMON) for shape in set(shapes)}
    size_of_line = np.fromiter(map(size_ids.__getitem__, shapes), np.intp, len(shapes))

    typed: dict[tuple[int, int], dict[int, Board]] = defaultdict(dict)
    lines, fault = text.split("\n"), None
    for index in np.flatnonzero(size_of_line == _UNCOMMON).tolist():
        if not lines[index].strip():
            continue
        try:
            board = read_board_line(lines[index], lexicon)
        except Refusal as refusal:
            fault = Refusal(f"Line {first_line + index}: {refusal}")
            size_of_line[index:] = _UNCOMMON
            break
        typed[board.width, board.height][index] = board

    batches = [(np.array([*each]), Batch.of([*each.values()])) for each in typed.values()]
    return BoardLines([*batches, *_common_batches(squeezed, size_of_line, coding)], fault)


@cache
def _common_shapes() -> dict[bytes, int]:
    """Each shape that can be read in only one way, with the index of its size in _SIZES."""
    shapes = {}
    for size, (width, height) in enumerate(_SIZES):
        for row_break in _ROW_BREAKS:
            shapes[row_break.join([_TILE * width] * height)] = size
        if width == height:
            for gap in (b"", b" "):
                shapes[gap.join([_TILE] * width * height)] = size
    return shapes


def _common_batches(
    squeezed: bytes, size_of_line: NDArray[np.intp], coding: _ByteTiles
) -> Iterator[tuple[NDArray[np.intp], Batch]]:
    lines = squeezed.split(b"\n")
    for size in set(size_of_line.tolist()) - {_UNCOMMON}:
        indexes = np.flatnonzero(size_of_line == size)
        joined = b"".join(map(lines.__getitem__, indexes.tolist()))
        tiles = np.frombuffer(joined.translate(coding.to_index, b"".join(_ROW_BREAKS)), np.uint8)
        grids = tiles.reshape(len(indexes), -1).astype(np.int32)
        yield indexes, Batch(coding.tiles, grids, _SIZES[size][0])
