"""A scramble's letters: like a board, a source of words, but with no touching and no dice."""

from collections import Counter
from dataclasses import dataclass

from core.board import Board
from core.board.scoring import Scoring

SCORING = Scoring(3, (1, 1, 2, 3, 5))
SECONDS = 90


@dataclass(frozen=True, slots=True)
class Letters:
    tiles: tuple[str, ...]

    def __str__(self) -> str:
        return "".join(self.tiles).upper()

    def spells(self, word: str) -> bool:
        return Counter(word) <= Counter(self.tiles)

    # As they lie on the table, for whatever draws tiles.

    @property
    def width(self) -> int:
        return len(self.tiles)

    @property
    def height(self) -> int:
        return 1

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [self.tiles]


Tiles = Board | Letters
