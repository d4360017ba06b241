"""How usual a run of letters is in a language's words."""

from collections import Counter
from functools import lru_cache
from math import log

from core.lexicon import COMMON, Lexicon
from core.tools.invent.models.sample import words_to_learn

_MOST_WORDS = 14_000
_ORDER = 4
_DOUBT = 4
"""How many sightings of a context weigh as much as the shorter context's odds."""


class LetterOdds:
    """Words are marked as in `^word$`."""

    def __init__(self, words: list[str]) -> None:
        text = "".join(f"^{word}$" for word in words)
        self._counts = Counter({"": len(text)})
        for size in range(1, _ORDER + 1):
            self._counts.update(map("".join, zip(*(text[n:] for n in range(size)), strict=False)))

    def count(self, letters: str) -> int:
        """Of up to four symbols."""
        return self._counts[letters]

    def surprise(self, marked: str, at: int) -> float:
        """At that symbol, after the three before it."""
        odds, counts = 0.01, self._counts
        for first in range(at, max(at - _ORDER, -1), -1):
            odds = (counts[marked[first : at + 1]] + _DOUBT * odds) / (
                counts[marked[first:at]] + _DOUBT
            )
        return -log(odds)


@lru_cache(maxsize=4)
def letter_odds(lexicon: Lexicon) -> LetterOdds:
    words = words_to_learn(lexicon, COMMON)
    return LetterOdds(words[:: len(words) // _MOST_WORDS + 1])
