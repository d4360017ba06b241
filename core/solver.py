"""Finding every word on a board."""

from bisect import bisect_left
from collections.abc import Sequence

from core.board import Board, Path
from core.lexicon import Lexicon


def solve(board: Board, lexicon: Lexicon, min_length: int = 3) -> dict[str, Path]:
    """Each word of the lexicon that is on the board, with one path that spells it."""
    words, tiles, touching = lexicon.words, board.tiles, board.neighbours
    found: dict[str, Path] = {}

    def extend(prefix: str, path: Path, start: int, options: Sequence[int]) -> None:
        for cell in options:
            if cell in path:
                continue
            letters = prefix + tiles[cell]
            index = bisect_left(words, letters, start)
            if index < len(words) and words[index].startswith(letters):
                if words[index] == letters and len(letters) >= min_length:
                    found.setdefault(letters, (*path, cell))
                extend(letters, (*path, cell), index, touching[cell])

    extend("", (), 0, range(len(tiles)))
    return found
