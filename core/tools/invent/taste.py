"""Which made-up words are worth showing: easy to say, and not a real word in thin disguise."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain

from core.language import Language
from core.lexicon import FAMILIAR, Lexicon

VOWELS = "aeiouæøœıαεηιουωаеиоуыэюяі"
"""For English, and for a user's list that does not say its language."""
_SUFFIX = "s es d ed ing ings r er rs ers st est ly ness less ful able ies ied ier iest ily iness"
_SUFFIXES = tuple(_SUFFIX.split())
_PREFIXES = ("un", "re", "non", "pre", "mis", "over", "out", "under")
_SHORTEST_STEM = 3
_RECOGNISABLE = 5
"""From this many letters, a reader sees the real word that an invention begins with."""
_NEW_ENDING = 4
_SIGNPOST_GAP = 64
_LONG_STEM, _USUAL_ENDING = 6, 3


def has_vowel(word: str, language: Language) -> bool:
    vowels = VOWELS if language.is_default else language.vowels
    return any(letter in vowels for letter in language.fold(word))


class Taste:
    def __init__(self, lexicon: Lexicon, models: Iterable[str]) -> None:
        self._lexicon = lexicon
        self._language = language = lexicon.language
        self._runs = _run_pattern(language).findall
        words = language.fold("\n".join(models)).split("\n")
        self._sounds = frozenset(chain.from_iterable(map(_sounds, map(self._runs, words))))

    def approves(self, word: str, start: str) -> bool:
        """The `start` was asked for, so nothing inside it counts against the word."""
        runs = self._runs(self._language.fold(word))
        ends = [*accumulate(map(len, runs[:-1])), len(word)]
        sounds = zip(_sounds(runs), ends, strict=True)
        sayable = all(sound in self._sounds for sound, end in sounds if end > len(start))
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
    if not lexicon.language.has_word_shape_rules:
        return _may_be_a_form(word, lexicon, start)
    stems = _stems(word)
    return any(len(stem) >= _SHORTEST_STEM and stem != start and stem in lexicon for stem in stems)


def _may_be_a_form(word: str, lexicon: Lexicon, start: str) -> bool:
    """With no grammar to go by: a real word with another ending, or with something before it.

    A pack lacks compounds and the rarer long forms, so these could well be real.
    """
    stem = word[: max(_LONG_STEM, len(word) - _USUAL_ENDING, len(start) + 1)]
    if len(word) >= _LONG_STEM and opens_a_word(stem, lexicon):
        return True
    tails = (word[at:] for at in range(1, len(word) - _RECOGNISABLE + 1))
    return any(lexicon.offers(tail, FAMILIAR) for tail in tails)


def opens_a_word(letters: str, lexicon: Lexicon) -> bool:
    words, last = lexicon.ordered, bisect_left(_signposts(lexicon), letters) * _SIGNPOST_GAP
    place = bisect_left(words, letters, max(last - _SIGNPOST_GAP, 0), min(last, len(words)))
    return place < len(words) and words[place].startswith(letters)


@lru_cache(maxsize=4)
def _signposts(lexicon: Lexicon) -> Sequence[str]:
    """Some of its words, which save most of a search's slow reads from a pack."""
    return lexicon.ordered[::_SIGNPOST_GAP]


@cache
def _run_pattern(language: Language) -> re.Pattern[str]:
    if language.has_word_shape_rules:
        return re.compile(f"[{VOWELS}y]+|[^{VOWELS}y]+")
    consonant = "|".join([*language.digraphs, f"[^{language.vowels}]"])
    return re.compile(f"[{language.vowels}]+|(?:{consonant})+")


def _sounds(runs: list[str]) -> list[str]:
    """Each run of vowels or consonants but the last, the opening marked, and the closing rhyme."""
    rhyme = "".join(runs[-2:]) + "$"
    return [f"^{runs[0]}", *runs[1:-1], rhyme] if len(runs) > 1 else [rhyme]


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
