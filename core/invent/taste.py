"""Which made-up words are worth showing: easy to say, and not a real word in thin disguise."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from core.lexicon import FAMILIAR, Lexicon
from core.text import without_accents

VOWELS = "aeiouæøœıαεηιουωаеиоуыэюяі"
_RUN = re.compile(f"[{VOWELS}y]+|[^{VOWELS}y]+")
_SUFFIX = "s es d ed ing ings r er rs ers st est ly ness less ful able ies ied ier iest ily iness"
_SUFFIXES = tuple(_SUFFIX.split())
_PREFIXES = ("un", "re", "non", "pre", "mis", "over", "out", "under")
_SHORTEST_STEM = 3
_RECOGNISABLE = 5
"""From this many letters, a reader sees the real word that an invention begins with."""
_NEW_ENDING = 4


def has_vowel(word: str) -> bool:
    return any(letter in VOWELS for letter in without_accents(word))


class Taste:
    def __init__(self, lexicon: Lexicon, models: Iterable[str]) -> None:
        self._lexicon = lexicon
        self._sounds = frozenset(sound for word in models for sound, _ in _sounds(word))

    def approves(self, word: str, start: str) -> bool:
        """The `start` was asked for, so nothing inside it counts against the word."""
        sayable = all(sound in self._sounds for sound, end in _sounds(word) if end > len(start))
        return sayable and not self._is_disguised(word, start)

    def _is_disguised(self, word: str, start: str) -> bool:
        lexicon = self._lexicon
        if not start and len(word) >= _RECOGNISABLE and opens_a_word(word, lexicon):
            return True
        shortest = max(_RECOGNISABLE, len(word) - _NEW_ENDING, len(start) + 1)
        if any(lexicon.offers(word[:end], FAMILIAR) for end in range(shortest, len(word))):
            return True
        # These could well be in some other dictionary, which would be unfair in a quiz.
        return is_derived(word, lexicon, start)


def is_derived(word: str, lexicon: Lexicon, start: str = "") -> bool:
    """Whether it is a real word, other than the start, with a regular prefix or suffix."""
    stems = _stems(word)
    return any(len(stem) >= _SHORTEST_STEM and stem != start and stem in lexicon for stem in stems)


def opens_a_word(letters: str, lexicon: Lexicon) -> bool:
    place = bisect_left(lexicon.ordered, letters)
    return any(real.startswith(letters) for real in lexicon.ordered[place : place + 1])


def _sounds(word: str) -> Iterator[tuple[str, int]]:
    """Each run of vowels or consonants, and the closing rhyme, with where it ends."""
    runs, end = _RUN.findall(without_accents(word)), 0
    for run in runs[:-1]:
        yield run if end else f"^{run}", end + len(run)
        end += len(run)
    yield "".join(runs[-2:]) + "$", len(word)


def _stems(word: str) -> Iterator[str]:
    """What is left without a regular English prefix or suffix."""
    for prefix in _PREFIXES:
        if word.startswith(prefix):
            yield word.removeprefix(prefix)
    for suffix in filter(word.endswith, _SUFFIXES):
        yield (stem := word.removesuffix(suffix))
        if suffix[0] in "aei":
            yield stem + "e"
            if stem[-1:] == stem[-2:-1]:
                yield stem[:-1]
        if suffix[0] == "i":
            yield stem + "y"
