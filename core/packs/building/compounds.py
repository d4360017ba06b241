"""Compound words. A dictionary has rules for them, which allow far more than exist."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from core.packs.building.hunspell import Dictionary, DictionaryEntry, Form
from core.packs.building.recipe import Source
from core.packs.building.sources import Zipfs

SHORTEST_PART = 3
LEAST_ZIPF = 1.5
"""Below this, too many of the strings that split into two words are slips of the keyboard."""
SURE_ZIPF = 3.0
# Rarer strings split into short, rare words by chance, so the shorter a part, the more it needs.
_LEAST_ZIPF_OF_A_PART = {3: 4.0, 4: 3.0}
_LEAST_ZIPF_OF_A_LONG_PART = 2.0


class _Part(NamedTuple):
    spelling: str
    is_known: bool


class Compounds:
    def __init__(self, source: Source, dictionary: Dictionary, zipfs: Zipfs) -> None:
        self._source, self._dictionary, self._zipfs = source, dictionary, zipfs
        self._bound = dictionary.flags_for("ONLYINCOMPOUND")
        self._may_begin = dictionary.flags_for("COMPOUNDBEGIN", "COMPOUNDFLAG")
        self._may_end = dictionary.flags_for("COMPOUNDEND", "COMPOUNDFLAG")
        self._firsts: dict[str, _Part] = {}
        self._lasts: dict[str, _Part] = {}

    def learn(self, entry: DictionaryEntry, forms: list[Form]) -> None:
        """Note which of an entry's forms may begin a compound, and which may end one."""
        stem = self._dictionary.headword(entry)
        makes_a_noun = bool(self._source.noun_flags and entry.flags & self._bound)
        for spelling, marks in forms:
            key, flags = spelling.casefold(), marks | entry.flags
            # An inflection cannot begin a compound merely because its stem can.
            may_begin = (flags if spelling == stem else marks) & self._may_begin
            if may_begin:
                is_known = self._is_known(key, key) or self._is_known(key, stem.casefold())
                self._firsts[key] = _Part(spelling.lower(), is_known)
            if flags & self._may_end:
                written = spelling.capitalize() if makes_a_noun else spelling
                self._lasts[key] = _Part(written, self._is_known(key, key))

    def among_the_written(self, taken: Collection[str]) -> Iterator[tuple[str, float]]:
        """The spelling and frequency of each one that people use, and that is not `taken`."""
        like_a_name = re.compile(f"({'|'.join(self._source.name_endings.split()) or '$^'})s?$")
        written = (key for key, zipf in self._zipfs.items() if zipf >= LEAST_ZIPF)
        # The shortest first, since one compound may end another.
        for key in sorted((key for key in written if key not in taken), key=len):
            zipf = self._zipfs[key]
            for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART + 1):
                first, last = self._firsts.get(key[:cut]), self._lasts.get(key[cut:])
                if not (first and last) or key[:cut] == key[cut:] or like_a_name.search(key):
                    continue
                if zipf >= SURE_ZIPF or (first.is_known and last.is_known):
                    spelling = first.spelling + last.spelling.lower()
                    spelling = spelling if last.spelling.islower() else spelling.capitalize()
                    self._lasts[key] = _Part(spelling, zipf >= SURE_ZIPF)
                    yield spelling, zipf
                    break

    def _is_known(self, part: str, word: str) -> bool:
        least = _LEAST_ZIPF_OF_A_PART.get(len(part), _LEAST_ZIPF_OF_A_LONG_PART)
        return self._zipfs.get(word, 0.0) >= least
