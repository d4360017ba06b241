"""The words that a board spells."""

from core.board import Board
from core.language import Language
from core.lexicon import Lexicon
from core.solver import solve


def board_words(
    board: Board, min_length: int, extra: frozenset[str], language: Language
) -> list[str]:
    """The board's words from the language's list, and from a server's own."""
    lexicons = [language.lexicon, *([Lexicon.from_words(extra, language)] if extra else [])]
    return [word for lexicon in lexicons for word in solve(board, lexicon, min_length)]
