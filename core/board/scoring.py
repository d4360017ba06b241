"""What a word is worth."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Scoring:
    min_length: int
    table: tuple[int, ...]
    """Points for a word of `min_length` letters, then for each letter more."""
    long_points_per_letter: int = 0
    """For words longer than the table; with 0 they score its last value."""

    def points(self, word: str) -> int:
        extra = max(len(word) - self.min_length, 0)
        if extra < len(self.table):
            return self.table[extra]
        return self.long_points_per_letter * len(word) or self.table[-1]

    def total(self, words: Iterable[str]) -> int:
        return sum(map(self.points, words))


def longest_first(words: Iterable[str]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))
