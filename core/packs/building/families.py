"""Sorting a dictionary's entries into families of words, names, and parts of compounds."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from core.language import Language
from core.packs.building.compounds import Compounds
from core.packs.building.hunspell import Dictionary, DictionaryEntry, made_by
from core.packs.building.recipe import Source
from core.packs.building.sources import Zipfs, read_proper_names

ALWAYS_KEPT = 9
"""A longer form needs a frequency: there are millions, and boards almost never hold one."""
TRUSTED_ZIPF, TRUSTED_LENGTH = 3.0, 8
"""A rarer or shorter compound scores, but is not featured: it may be a surname or a slip."""
_RAISED = re.compile("[ªºʰ-ʸˡ-ˣᴬ-ᶿⁱⁿ]")
"""Raised letters, which end abbreviations and numerals."""


class Family(NamedTuple):
    stem: str
    zipfs: dict[str, float]
    """Each spelling's frequency, or 0."""
    is_doubtful: bool = False
    """The dictionary would not suggest it, or knows it only by its parts."""


class Folding(dict[int, str]):
    """`Language.fold` as a table for `str.translate`, which is ten times as quick."""

    def __init__(self, language: Language) -> None:
        super().__init__(str.maketrans(dict(language.folds)))
        self._language = language

    def __missing__(self, code: int) -> str:
        self[code] = self._language.fold(chr(code))
        return self[code]


class Families:
    """`verdicts` settles whether a capitalised stem is a noun, where its entry would mislead."""

    def __init__(
        self, source: Source, dictionary: Dictionary, zipfs: Zipfs, verdicts: Mapping[str, bool]
    ) -> None:
        self._source, self._dictionary, self._zipfs = source, dictionary, zipfs
        self._verdicts, self._foreign_names = verdicts, read_proper_names(source.names_from)
        self._bound = dictionary.flags_for("ONLYINCOMPOUND")
        self._noun_flags = frozenset(source.noun_flags.split())
        ending = self._bound | dictionary.flags_for("COMPOUNDEND")
        self._last_parts = {stem for stem, flags in dictionary.entries if ending <= flags}
        self._compounds = Compounds(source, dictionary, zipfs)
        self.names: Zipfs = {}
        """Case-folded, and complete once `read` has ended."""

    def read(self, advance: Callable[[float], None]) -> list[Family]:
        dictionary, known, bound = self._dictionary, self._zipfs.get, self._bound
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
        families = []
        for place, entry in enumerate(dictionary.entries):
            if not place % 2000:
                advance(place / len(dictionary.entries))
            if entry.flags & skipped or _RAISED.search(entry.stem):
                continue
            if self._is_name(entry):
                for spelling, _ in dictionary.inflections(entry):
                    self.names[spelling.casefold()] = known(spelling.casefold(), 0.0)
                continue
            forms, zipfs = dictionary.forms(entry), {}
            if self._source.compounds:
                self._compounds.learn(entry, forms)
            if entry.flags & bound:
                continue
            for spelling, marks in forms:
                zipf = known(spelling.casefold(), 0.0)
                is_kept = zipf or (len(spelling) <= ALWAYS_KEPT and marks.isdisjoint(unattested))
                if is_kept and marks.isdisjoint(bound) and spelling not in forbidden:
                    zipfs[spelling] = zipf
            if zipfs:
                is_doubtful = bool(entry.flags & unsuggested) or self._may_be_a_name(entry)
                families.append(Family(dictionary.headword(entry), zipfs, is_doubtful))
        for name in self._foreign_names.union(self._verdicts):
            if not self._verdicts.get(name):
                self.names[name.casefold()] = known(name.casefold(), 0.0)
        if self._source.compounds:
            taken = {spelling.casefold() for family in families for spelling in family.zipfs}
            taken.update(self.names, map(str.casefold, forbidden))
            families += (
                Family(
                    spelling,
                    {spelling: zipf},
                    zipf < TRUSTED_ZIPF or len(spelling) < TRUSTED_LENGTH,
                )
                for spelling, zipf in self._compounds.among_the_written(taken)
            )
        return families

    def _is_name(self, entry: DictionaryEntry) -> bool:
        stem, flags = entry
        if stem.islower():
            return False
        if not self._noun_flags or not stem[1:].islower():
            return True
        if stem in self._verdicts:
            return not self._verdicts[stem]
        if flags & self._noun_flags or flags & self._dictionary.flags_for("NEEDAFFIX"):
            return False
        # A noun can end a compound, for which it is listed again in lower case. So are places.
        return stem in self._foreign_names or stem.lower() not in self._last_parts

    def _may_be_a_name(self, entry: DictionaryEntry) -> bool:
        """A plural alone proves little: surnames and the people of every town have one."""
        stem = entry.stem
        return not (stem.islower() or stem.lower() in self._last_parts or stem in self._verdicts)
