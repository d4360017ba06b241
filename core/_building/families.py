"""Sorting a dictionary's entries into families of words, names, and parts of compounds."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from core._building.hunspell import Dictionary, Entry, made_by
from core._building.recipe import Source
from core._building.sources import Zipfs
from core.language import Language, _recipe

ALWAYS_KEPT = 9
"""A longer form needs a frequency: there are millions, and boards almost never hold one."""
SHORTEST_PART = 3
PART_ZIPF = 3.0
COMPOUND_ZIPF = 1.5
"""Below this, too many of the strings that split into two words are slips of the keyboard."""


class Family(NamedTuple):
    stem: str
    zipfs: dict[str, float]
    """Each spelling's frequency, or 0."""
    is_doubtful: bool = False
    """The dictionary would not suggest it, or knows it only by its parts."""


class Folding(dict[int, str]):
    """`Language.fold` as a table for `str.translate`, which is ten times as quick."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def __missing__(self, code: int) -> str:
        self[code] = self._language.fold(chr(code))
        return self[code]


class Families:
    def __init__(
        self, language: Language, source: Source, dictionary: Dictionary, zipfs: Zipfs
    ) -> None:
        self._source, self._dictionary, self._zipfs = source, dictionary, zipfs
        self._folds = str.maketrans(_recipe(language.code).get("folds", {}))
        self._bound = dictionary.flags_for("ONLYINCOMPOUND")
        self._may_begin = dictionary.flags_for("COMPOUNDBEGIN", "COMPOUNDFLAG")
        self._may_end = dictionary.flags_for("COMPOUNDEND", "COMPOUNDFLAG")
        self._noun_flags = frozenset(source.noun_flags.split())
        self._bound_stems = {
            stem
            for stem, flags in dictionary.entries
            if flags & self._bound and flags & self._may_end
        }
        self._beginnings: dict[str, str] = {}
        self._endings: dict[str, str] = {}
        self.names: set[str] = set()
        """Case-folded, and complete once `read` has ended."""

    def read(self, advance: Callable[[float], None]) -> list[Family]:
        dictionary = self._dictionary
        wrong = dictionary.flags_for("FORBIDDENWORD")
        skipped = wrong.union(self._source.skip_entries.split())
        unsuggested = dictionary.flags_for("NOSUGGEST", "SUBSTANDARD", "WARN")
        unattested = made_by(frozenset(self._source.attested_affixes.split()))
        forbidden = {
            spelling
            for entry in dictionary.entries
            if entry.flags & wrong
            for spelling, _ in dictionary.inflections(entry)
        }
        known, bound, folds, families = self._zipfs.get, self._bound, self._folds, []
        for place, entry in enumerate(dictionary.entries):
            if not place % 2000:
                advance(place / len(dictionary.entries))
            if entry.flags & skipped:
                continue
            if not entry.stem.islower() and not self._is_noun(entry):
                self.names.update(form.casefold() for form, _ in dictionary.inflections(entry))
                continue
            forms, zipfs = dictionary.forms(entry), {}
            if self._source.compounds:
                self._keep_parts(entry, forms)
            if entry.flags & bound:
                continue
            for spelling, marks in forms:
                zipf = known(key := spelling.casefold(), 0.0)
                if folds and not key.isascii():  # Most people write œ as oe, and so on.
                    zipf = max(zipf, known(key.translate(folds), 0.0))
                is_kept = zipf or (len(spelling) <= ALWAYS_KEPT and marks.isdisjoint(unattested))
                if is_kept and marks.isdisjoint(bound) and spelling not in forbidden:
                    zipfs[spelling] = zipf
            if zipfs:
                families.append(Family(entry.stem, zipfs, bool(entry.flags & unsuggested)))
        if self._source.compounds:
            taken = {spelling.casefold() for family in families for spelling in family.zipfs}
            families += self._compounds(taken | self.names | set(map(str.casefold, forbidden)))
        return families

    def _is_noun(self, entry: Entry) -> bool:
        """A noun can end a compound, so it is listed again in lower case; or it has a plural."""
        stem, flags = entry
        if not self._noun_flags or not stem[1:].islower():
            return False
        return stem.lower() in self._bound_stems or not flags.isdisjoint(self._noun_flags)

    def _keep_parts(self, entry: Entry, forms: list[tuple[str, frozenset[str]]]) -> None:
        is_noun_ending = bool(self._noun_flags and entry.flags & self._bound)
        for spelling, marks in forms:
            if len(spelling) < SHORTEST_PART:
                continue
            key, flags = spelling.casefold(), marks | entry.flags
            # An inflection cannot begin a compound merely because its stem can.
            if (flags if spelling == entry.stem else marks) & self._may_begin:
                self._beginnings[key] = spelling.lower()
            if flags & self._may_end and key in self._zipfs:
                self._endings[key] = spelling.title() if is_noun_ending else spelling

    def _compounds(self, taken: set[str]) -> Iterator[Family]:
        name_ending = re.compile(f"({'|'.join(self._source.name_endings.split()) or '$^'})s?$")
        for key, zipf in self._zipfs.items():
            if zipf < COMPOUND_ZIPF or key in taken or name_ending.search(key):
                continue
            for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART + 1):
                first, last = self._beginnings.get(key[:cut]), self._endings.get(key[cut:])
                if first and last and self._are_parts(key[:cut], key[cut:]):
                    spelling = first + last.lower()
                    spelling = spelling.capitalize() if last[0].isupper() else spelling
                    yield Family(spelling, {spelling: zipf}, is_doubtful=True)
                    break

    def _are_parts(self, first: str, last: str) -> bool:
        """Anything splits into short, rare words, so a short part has to be a frequent one."""
        joined = max(self._zipfs.get(part, 0) for part in (first, first[:-1]))
        return first != last and all(
            zipf >= PART_ZIPF + {3: 1.0, 4: 0.0}.get(len(part), -1.0)
            for part, zipf in ((first, joined), (last, self._zipfs[last]))
        )
