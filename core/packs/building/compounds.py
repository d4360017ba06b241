"""Compound words. A dictionary has rules for them, which allow far more than exist."""

from collections.abc import Container
from typing import NamedTuple

from core.packs.building.hunspell import Dictionary, DictionaryEntry, Form
from core.packs.building.recipe import Source
from core.packs.building.sources import Zipfs

SHORTEST_PART = 3
SURE_ZIPF = 3.0
# Rarer strings split into short, rare words by chance, so the shorter a part, the more it needs.
_LEAST_ZIPF_OF_A_PART = {3: 4.0, 4: 3.0}
_LEAST_ZIPF_OF_A_LONG_PART = 2.0


class _Part(NamedTuple):
    spelling: str
    is_known: bool
    family: tuple[str, ...] = ()


class Compounds:
    def __init__(self, source: Source, dictionary: Dictionary, zipfs: Zipfs) -> None:
        self._source, self._dictionary, self._zipfs = source, dictionary, zipfs
        self._bound = dictionary.flags_for("ONLYINCOMPOUND")
        self._may_begin = dictionary.flags_for("COMPOUNDBEGIN", "COMPOUNDFLAG")
        self._may_end = dictionary.flags_for("COMPOUNDEND", "COMPOUNDFLAG")
        self._makes_a_name = dictionary.flags_for("FORCEUCASE")
        self._name_endings = set(source.name_endings.split())
        self._firsts: dict[str, _Part] = {}
        self._lasts: dict[str, _Part] = {}

    def learn(self, entry: DictionaryEntry, forms: list[Form]) -> None:
        """Note which of an entry's forms may begin a compound, and which may end one."""
        stem = self._dictionary.headword(entry)
        makes_a_noun = bool(self._source.noun_flags and entry.flags & self._bound)
        endings = []
        for spelling, marks in forms:
            key, flags = spelling.casefold(), marks | entry.flags
            # An inflection cannot begin a compound merely because its stem can.
            may_begin = (flags if spelling == stem else marks) & self._may_begin
            if may_begin:
                is_known = self._is_known(key, key) or self._is_known(key, stem.casefold())
                self._firsts[key] = _Part(spelling.lower(), is_known)
            if flags & self._makes_a_name:
                self._name_endings.add(key)
            if flags & self._may_end:
                endings.append(spelling.capitalize() if makes_a_noun else spelling)
        family = tuple(endings)
        for spelling in endings:
            key = spelling.casefold()
            if key not in self._lasts or len(family) > len(self._lasts[key].family):
                self._lasts[key] = _Part(spelling, self._is_known(key, key), family)

    def is_like_a_name(self, key: str) -> bool:
        """As a street, a town or a surname ends."""
        ends = (key[cut:] for cut in range(SHORTEST_PART, len(key)))
        return any({end, end.removesuffix("s")} & self._name_endings for end in ends)

    def may_begin(self, key: str) -> bool:
        return key in self._firsts

    def forms(self, key: str) -> list[str]:
        """Its spelling and then its other forms, or none if the rules do not make it."""
        is_sure = self._zipfs.get(key, 0.0) >= SURE_ZIPF
        for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART + 1):
            if (last := self._lasts.get(key[cut:])) and key[:cut] != key[cut:]:
                first = self._first(key[:cut])
                if first and (is_sure or (first.is_known and last.is_known)):
                    forms = [_joined(first.spelling, end) for end in (last.spelling, *last.family)]
                    self._lasts[key] = _Part(forms[0], is_sure, tuple(forms[1:]))
                    return forms
        return []

    def forms_of_listed(self, spelling: str, words: Container[str]) -> list[str]:
        """The same for one that a list vouches for, which any of `words` may begin."""
        for cut in range(SHORTEST_PART, len(spelling) - 1):
            start, end = spelling[:cut], spelling[cut:]
            last = self._lasts.get(end.casefold())
            if not last or _joined(start, last.spelling) != spelling:
                continue
            if start.casefold() in words or self._first(start.casefold()):
                return [_joined(start, each) for each in (last.spelling, *last.family)]
        return []

    def _first(self, key: str) -> _Part | None:
        """One first part, or two that are well known."""
        if first := self._firsts.get(key):
            return first
        for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART + 1):
            one, two = self._firsts.get(key[:cut]), self._firsts.get(key[cut:])
            if one and two and one.is_known and two.is_known:
                return _Part(one.spelling + two.spelling, is_known=True)
        return None

    def _is_known(self, part: str, word: str) -> bool:
        least = _LEAST_ZIPF_OF_A_PART.get(len(part), _LEAST_ZIPF_OF_A_LONG_PART)
        return self._zipfs.get(word, 0.0) >= least


def _joined(first: str, last: str) -> str:
    return first + last if last.islower() else (first + last).capitalize()
