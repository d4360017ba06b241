"""Words that did not count, and what guessing costs."""

from collections.abc import Iterable
from enum import StrEnum

FREE_GUESSES = 10
MAX_MISSES = 500
"""For one player in one round. Nobody who is looking at the tiles gets near it."""


class Miss(StrEnum):
    NON_WORD = "non_word"
    """The tiles spell it, but the word list lacks it."""
    BARRED = "barred"
    """The tiles spell it, but the venue does not allow it."""
    OFF_BOARD = "off_board"
    """The tiles do not spell it, word or not: a slip, or a blind guess."""


def excess_guesses(misses: Iterable[Miss], found: int) -> int:
    """Slips are free, one more for each word found. A list pasted blind runs far past that."""
    return max(0, sum(miss is Miss.OFF_BOARD for miss in misses) - FREE_GUESSES - found)


def fine(misses: Iterable[Miss], found: int, penalty: int) -> int:
    if penalty:
        return penalty * sum(miss is not Miss.BARRED for miss in misses)
    return excess_guesses(misses, found)
