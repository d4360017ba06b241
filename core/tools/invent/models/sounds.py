"""Cutting words into sounds, and counting which follows which.

run       letters that are all vowels, or all consonants
ending    the last run of vowels with all that follows it, English's silent E included
place     where a run stands: the opening, a vowel, a joint between two vowels, or the ending

STRANDEL is the opening STR, the vowel A, the joint ND and the ending EL.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from itertools import pairwise

from core.language import Language
from core.tools.invent.taste import VOWELS

_SHARED_USES = 1


class SoundPlace(IntEnum):
    OPENING, VOWEL, JOINT, ENDING = range(4)


Run = tuple[SoundPlace, str]


@cache
def _vowel_run(language: Language) -> re.Pattern[str]:
    if language.has_word_shape_rules:
        return re.compile(f"((?:(?!(?<=q)u)[{VOWELS}]|(?<=.)y(?![{VOWELS}]))+)")
    return re.compile(f"((?:(?!(?<=q)u)[{language.vowels}])+)")


def open_runs(letters: str, language: Language) -> list[Run]:
    """The runs of a word's first letters, which have no ending yet."""
    split = _vowel_run(language).split
    if letters.isascii() or language.alphabet.issuperset(letters):
        pieces = split(letters)
    else:
        plain, rest = "".join(language.fold(c)[:1] or c for c in letters), iter(letters)
        pieces = ["".join(next(rest) for _ in piece) for piece in split(plain)]
    later = zip((SoundPlace.VOWEL, SoundPlace.JOINT) * len(pieces), pieces[1:], strict=False)
    return [(SoundPlace.OPENING, pieces[0]), *(run for run in later if run[1])]


def runs(word: str, language: Language) -> list[Run]:
    """The runs of a whole word, or none if it has no vowel."""
    found = open_runs(word, language)
    last = len(found) - 1 - len(found) % 2
    if last < 0:
        return []
    if (
        last > 1
        and found[-1][1] == "e"
        and len(found[-2][1]) == 1
        and language.has_word_shape_rules
    ):
        last -= 2
    return [*found[:last], (SoundPlace.ENDING, "".join(run for _, run in found[last:]))]


class Sounds:
    def __init__(self, words: Iterable[list[Run]], fewest_uses: int = 1) -> None:
        """A run that is used fewer times than that in a place is forgotten."""
        self.syllables: Counter[int] = Counter()
        self.letters: Counter[str] = Counter()
        self._after: dict[Run, Counter[str]] = defaultdict(Counter)
        uses: Counter[Run] = Counter()
        for word in filter(None, words):
            self.syllables[len(word) // 2] += 1
            uses.update(word)
            for (_, before), (place, run) in pairwise(word):
                self._after[place, before][run] += 1
        self.anywhere: dict[SoundPlace, dict[str, int]] = {place: {} for place in SoundPlace}
        for (place, run), count in uses.items():
            for letter in run:
                self.letters[letter] += count
            if count >= fewest_uses:
                self.anywhere[place][run] = count

    def following(self, place: SoundPlace, before: str) -> dict[str, float]:
        """How often each run came after that one, with one more use shared among all the rest."""
        usual, seen = self.anywhere[place], self._after.get((place, before), Counter())
        share = _SHARED_USES / max(sum(usual.values()), 1)
        return {run: seen[run] + share * uses for run, uses in usual.items()}
