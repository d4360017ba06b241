"""Leaning the names of a kind toward some examples."""

import re
from collections.abc import Sequence
from itertools import pairwise

from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent.kinds.grammar import VOWELS

_MOST_EXAMPLES = 200
_SHORTEST_PART = 3
_BEFORE_A_VOWEL = re.compile(f"(?<=[^{VOWELS}])(?=[{VOWELS}y])")


class Likeness:
    def __init__(self, examples: Sequence[str], lexicon: Lexicon) -> None:
        examples = examples[:: len(examples) // _MOST_EXAMPLES + 1]
        self._pairs = {pair for example in examples for pair in pairwise(f"^{example}$")}
        self.halves: dict[str, list[tuple[str, str]]] = {"+": [], "|": [], " ": []}
        """The ways to cut an example in two, by the joint of a pattern that could take them."""
        for word in examples:
            cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
            compounds = [
                (word[:at], word[at:])
                for at in cuts
                if lexicon.offers(word[:at], FAMILIAR) and lexicon.offers(word[at:], FAMILIAR)
            ]
            self.halves["|"] += compounds
            if not compounds:
                vowels = (found.start() for found in _BEFORE_A_VOWEL.finditer(word))
                self.halves["+"] += [(word[:at], word[at:]) for at in vowels if 2 <= at <= 5]

    def score(self, tiles: str) -> float:
        """The share of its pairs of letters that the examples have."""
        return sum(pair in self._pairs for pair in pairwise(f"^{tiles}$")) / (len(tiles) + 1)
