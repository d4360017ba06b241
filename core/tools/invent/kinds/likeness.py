"""Leaning the names of a kind toward some examples."""

import re
from collections.abc import Sequence
from itertools import pairwise, product

from core.language.text import shared_end, shared_start
from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent.kinds.grammar import VOWELS, Grammar, Kind

_MOST_EXAMPLES = 60
_SHORTEST_PART, _COPIED = 3, 5
_SYLLABLE = f"[{VOWELS}]++[^{VOWELS}]*"
_ENDINGS = [re.compile(rf"(?<=\w[^{VOWELS}])(?=.{{2,5}}$){_SYLLABLE * n}$") for n in (1, 2)]
_BRAND_ENDING = re.compile(rf"\w{{1,3}}[{VOWELS}lnrx]")
"""Any other, such as the OLUT of REVOLUT, is heard as a piece of that brand."""
_PHRASE: dict[Kind | None, float] = {Kind.PRODUCT: 8}
"""What a name of several words loses, where examples are single words."""
_SOUNDS: dict[Kind | None, tuple[str, ...]] = {
    Kind.PERSON: ("given", "given_end"),
    Kind.PLACE: ("realm", "realm_end", "town_end"),
    Kind.CREATURE: ("growl", "monster_end"),
}
"""The parts by which a tone is heard in examples."""
_BEFORE_A_VOWEL = re.compile(f"(?<=[^{VOWELS}])(?=[{VOWELS}y])")


class Likeness:
    def __init__(self, examples: Sequence[str], kind: Kind | None, lexicon: Lexicon) -> None:
        examples = examples[:: len(examples) // _MOST_EXAMPLES + 1]
        self._examples, self._kind = examples, kind
        self._length = sum(map(len, examples)) / len(examples)
        self._pairs = {pair for example in examples for pair in pairwise(f"^{example}$")}
        self.halves: dict[str, list[tuple[str, str]]] = {"+": [], "|": [], " ": []}
        """The ways to cut an example in two, by the joint of a pattern that could take them."""
        ends = (end[0] for word in examples for rule in _ENDINGS if (end := rule.search(word)))
        self.endings = list(filter(self._may_end, ends))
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
                self.halves["+"] += [
                    (word[:at], word[at:])
                    for at in vowels
                    if 2 <= at <= 5 and 2 <= len(word) - at <= 5 and self._may_end(word[at:])
                ]

    def _may_end(self, ending: str) -> bool:
        return self._kind is not Kind.PRODUCT or bool(_BRAND_ENDING.fullmatch(ending))

    def merit(self, marked: str, tiles: str) -> float:
        """For having the examples' letters, endings, length and build, without copying one."""
        shared = sum(pair in self._pairs for pair in pairwise(f"^{tiles}$")) / (len(tiles) + 1)
        ends_alike = any(example[-2:] == tiles[-2:] for example in self._examples)
        first = marked.split()[0]
        is_built_alike = ("|" in first) == (len(self.halves["|"]) * 2 >= len(self._examples))
        is_copy = any(
            shared_start(word, each) + shared_end(word, each) >= max(len(word) - 2, _COPIED)
            for word, each in product({tiles, re.sub(r"\W", "", first)}, self._examples)
        )
        gap = abs(len(first) - 1 - self._length)
        merit = 3 * shared + ends_alike / 2 + 2 * is_built_alike - 3 * is_copy - gap / 5
        return merit - _PHRASE.get(self._kind, 0) * (" " in marked)

    def tone(self, grammar: Grammar) -> str | None:
        """The one whose names sound most like the examples."""
        heard = _triples(self._examples)

        def closeness(tone: str | None) -> float:
            parts = grammar.tones[tone] if tone else grammar.parts
            own = _triples(" ".join(parts.get(n, "") for n in _SOUNDS.get(self._kind, ())).split())
            shared = len(own & heard)
            return float(shared / (len(own) + 30) ** 0.5) * (shared * 5 >= len(heard))

        return max([None, *grammar.tones], key=closeness)


def _triples(words: Sequence[str]) -> set[str]:
    return {f"{word}$"[at : at + 3] for word in words for at in range(len(word) - 1)}
