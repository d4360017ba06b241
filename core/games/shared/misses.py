"""Words that did not count, and what guessing costs."""

from collections.abc import Iterable
from enum import StrEnum

from core.board.letters import Letters, Tiles

FREE_GUESSES = 10
MAX_MISSES = 500
"""For one player in one round. Nobody who is looking at the tiles gets near it."""
_TRACE_STEPS = 200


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


def can_spell(tiles: Tiles, word: str) -> bool:
    """Gives up on a long search, which only a board typed to be slow can cause."""
    if isinstance(tiles, Letters):
        return tiles.spell(word)
    faces, touching = tiles.tiles, tiles.neighbours
    paths: list[tuple[int, int, Iterable[int]]] = [(0, 0, range(len(faces)))]
    for _ in range(_TRACE_STEPS):
        if not paths:
            break
        at, used, options = paths.pop()
        if at == len(word):
            return True
        paths += [
            (at + len(faces[cell]), used | 1 << cell, touching[cell])
            for cell in options
            if word.startswith(faces[cell], at) and not used >> cell & 1
        ]
    return False
