"""Finding every word on one board, with its path."""

from core.board import Board, Path
from core.lexicon import Lexicon
from core.word_index.trie import END, ROOT, trie_of

_WORD = 1 << END

# A way into a cell: its first symbol's bit, the cell's own bit, and the cell.
_Step = tuple[int, int, int]


def solve(board: Board, lexicon: Lexicon, min_length: int = 3) -> dict[str, Path]:
    """Each word of the lexicon that is on the board, with one path that spells it."""
    words = ((lexicon.ordered[place], path) for place, path in find_places(board, lexicon).items())
    return {word: path for word, path in words if len(word) >= min_length}


def find_places(board: Board, lexicon: Lexicon) -> dict[int, Path]:
    """The same for any length, by each word's place in the lexicon, which saves reading it."""
    trie = trie_of(lexicon)
    # Memory views hand out plain ints, several times faster than indexing the arrays.
    masks, firsts, word_at = trie.nodes[:, 0].data, trie.nodes[:, 1].data, trie.word_at.data
    spelled = [trie.spell(tile) for tile in board.tiles]
    tails = [[1 << symbol for symbol in symbols[1:]] for symbols in spelled]
    steps = [(1 << s[0] if s else 0, 1 << cell, cell) for cell, s in enumerate(spelled)]
    steps_from = [[steps[cell] for cell in cells] for cells in board.neighbours]
    symbols_near = [sum({step[0] for step in near}) for near in steps_from]
    found: dict[int, Path] = {}

    def extend(mask: int, first: int, used: int, path: Path, options: list[_Step]) -> None:
        for symbol_bit, cell_bit, cell in options:
            if not mask & symbol_bit or used & cell_bit:
                continue
            node = first + (mask & symbol_bit - 1).bit_count()
            onward = masks[node]
            for bit in tails[cell]:
                if not onward & bit:
                    break
                node = firsts[node] + (onward & bit - 1).bit_count()
                onward = masks[node]
            else:
                if onward >= _WORD and node not in found:
                    found[node] = (*path, cell)
                if onward & symbols_near[cell]:
                    extend(onward, firsts[node], used | cell_bit, (*path, cell), steps_from[cell])  # noqa: F821

    extend(masks[ROOT], firsts[ROOT], 0, (), steps)
    del extend  # It refers to itself, so every path would be left for the collector's next pause.
    return {word_at[node]: path for node, path in found.items()}
