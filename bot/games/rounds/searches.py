"""Board searches that can run in a thread or a worker process."""

import time
from collections import Counter
from random import Random

from core.board import Board
from core.board.letters import Tiles
from core.dice import dice_set
from core.games.rounds.scramble import rack_words
from core.language import EN, Language
from core.lexicon import Lexicon
from core.orders import board_hiding, rich_board
from core.solver import solve

ORDER_SECONDS = 3


def board_words(
    board: Board, min_length: int, extra: frozenset[str], language: Language = EN
) -> list[str]:
    """The board's words from the language's list, and from a server's own."""
    lexicons = [language.lexicon, *([Lexicon.from_words(extra, language)] if extra else [])]
    return [word for lexicon in lexicons for word in solve(board, lexicon, min_length)]


def scramble_words(
    rack: Tiles, min_length: int, extra: frozenset[str], language: Language = EN
) -> list[str]:
    words = rack_words(rack.tiles, language.lexicon, min_length)
    letters = Counter(rack.tiles)
    return words + [w for w in extra if len(w) >= min_length and Counter(w) <= letters]


def order_board(dice_name: str, hidden_word: str | None, language: Language = EN) -> Board:
    """A board that hides the word, or else a rich one."""
    deadline = time.monotonic() + ORDER_SECONDS
    dice = dice_set(dice_name, language)
    means = (dice, language.lexicon, Random(), lambda: time.monotonic() > deadline)
    return board_hiding(hidden_word, *means) if hidden_word else rich_board(*means)
