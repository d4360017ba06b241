"""What workers do for a round that is about to start."""

import time
from random import Random

from core.board import Board
from core.dice import dice_set
from core.language import Language
from core.orders import board_hiding, rich_board

ORDER_SECONDS = 3


def order_board(
    dice_name: str, hidden_word: str | None, language: Language, random: Random
) -> Board:
    """A board that hides the word, or else a rich one."""
    deadline = time.monotonic() + ORDER_SECONDS
    dice = dice_set(dice_name, language)
    means = (dice, language.lexicon, random, lambda: time.monotonic() > deadline)
    return board_hiding(hidden_word, *means) if hidden_word else rich_board(*means)
