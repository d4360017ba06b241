"""Compounds of two words. A dictionary has rules for them, which allow far more than exist."""

import re
from collections.abc import Collection, Iterator

from core._building.hunspell import Dictionary, Entry, Form
from core._building.recipe import Source
from core._building.sources import Zipfs

SHORTEST_PART = 3
LEAST_ZIPF = 1.5
"""Below this, too many of the strings that split into two words are slips of the keyboard."""
# Anything splits into short, rare words, so the shorter a part, the more frequent it has to be.
_LEAST_ZIPF_OF_A_PART = {3: 4.0, 4: 3.0}
_LEAST_ZIPF_OF_A_LONG_PART = 2.0


class Compounds:
    def __init__(self, source: Source, dictionary: Dictionary, zipfs: Zipfs) -> None:
        self._source, self._dictionary, self._zipfs = source, dictionary, zipfs
        self._bound = dictionary.flags_for("ONLYINCOMPOUND")
        self._may_begin = dictionary.flags_for("COMPOUNDBEGIN", "COMPOUNDFLAG")
        self._may_end = dictionary.flags_for("COMPOUNDEND", "COMPOUNDFLAG")
        self._firsts: dict[str, str] = {}
        self._lasts: dict[str, str] = {}

    def learn(self, entry: Entry, forms: list[Form]) -> None:
        """Note which of an entry's forms may begin a compound, and which may end one."""
        stem = self._dictionary.headword(entry)
        makes_a_noun = bool(self._source.noun_flags and entry.flags & self._bound)
        for spelling, marks in forms:
            key, flags = spelling.casefold(), marks | entry.flags
            # An inflection cannot begin a compound merely because its stem can.
            may_begin = (flags if spelling == stem else marks) & self._may_begin
            if may_begin and (self._is_known(key, key) or self._is_known(key, stem.casefold())):
                self._firsts[key] = spelling.lower()
            if flags & self._may_end and self._is_known(key, key):
                self._lasts[key] = spelling.capitalize() if makes_a_noun else spelling

    def among_the_written(self, taken: Collection[str]) -> Iterator[tuple[str, float]]:
        """The spelling and frequency of each one that people use, and that is not `taken`."""
        like_a_name = re.compile(f"({'|'.join(self._source.name_endings.split()) or '$^'})s?$")
        for key, zipf in self._zipfs.items():
            if zipf < LEAST_ZIPF or key in taken:
                continue
            for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART + 1):
                first, last = self._firsts.get(key[:cut]), self._lasts.get(key[cut:])
                if first and last and first != last.lower() and not like_a_name.search(key):
                    spelling = first + last.lower()
                    yield spelling if last.islower() else spelling.capitalize(), zipf
                    break

    def _is_known(self, part: str, word: str) -> bool:
        least = _LEAST_ZIPF_OF_A_PART.get(len(part), _LEAST_ZIPF_OF_A_LONG_PART)
        return self._zipfs.get(word, 0.0) >= least
