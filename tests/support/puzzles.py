"""Seeded puzzles that several test files share, and plain geometry to check them with."""

import re
from functools import cache
from random import Random

from core.board import Board
from core.games.puzzle.making.generator import generate
from core.games.puzzle.model import Level, ProvedPuzzle
from core.games.puzzle.notation import parse_puzzle
from core.language import EN

KINDS = [(size, level) for size in (3, 4, 5) for level in Level]
CLASSIC = ProvedPuzzle(
    parse_puzzle("act ape ate cop end old", 3, language=EN),
    Level.HARD,
    Board(tuple("acotplend"), 3),
)


@cache
def seeded(size, level, seed=1, language=EN):
    return generate(size, Level(level), language.lexicon, Random(seed))


def outside_messages(text):
    """What the `tagged` fixture left unwrapped."""
    while (less := re.sub(r"\w\w‹[^‹›]*›", "", text)) != text:
        text = less
    return text


def turned(tiles, size):
    rows = [tiles[start : start + size] for start in range(0, len(tiles), size)]
    return tuple(tile for row in zip(*rows[::-1], strict=True) for tile in row)


def orientations(tiles, size):
    mirrored = tuple(tiles[cell - cell % size + size - 1 - cell % size] for cell in range(size**2))
    forms = []
    for form in (tuple(tiles), mirrored):
        for _ in range(4):
            form = turned(form, size)
            forms.append(form)
    return forms


def upright(tiles, size=3):
    return min(orientations(tiles, size))
