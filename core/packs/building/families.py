"""Sorting a dictionary's entries into families of words, names, and parts of compounds."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from core.language import Language
from core.packs.building.compounds import Compounds
from core.packs.building.hunspell import Dictionary, DictionaryEntry, made_by
from core.packs.building.names import Names
from core.packs.building.recipe import Source
from core.packs.building.sources import Zipfs, is_short_list

_TOO_FREQUENT_FOR_A_BRAND = 4.5
_RAISED = re.compile("[ªºʰ-ʸˡ-ˣᴬ-ᶿⁱⁿ]")
"""Raised letters, which end abbreviations and numerals."""
ALWAYS_KEPT, KEPT_IF_IN_USE = 9, 11
"""A longer form needs a frequency: there are millions, and boards almost never hold one. The second
length is for words known to be in use, where the frequency list is too short for their forms."""


class Family(NamedTuple):
    stem: str
    zipfs: dict[str, float]
    """Each spelling's frequency, or 0."""
    is_doubtful: bool = False
    """The dictionary would not suggest it, or lacks it. It scores, but is not featured."""


class Folding(dict[int, str]):
    """`Language.fold` as a table for `str.translate`, which is ten times as quick."""

    def __init__(self, language: Language) -> None:
        super().__init__(str.maketrans(dict(language.folds)))
        self._language = language

    def __missing__(self, code: int) -> str:
        self[code] = self._language.fold(chr(code))
        return self[code]


class Families:
    def __init__(
        self,
        source: Source,
        dictionary: Dictionary,
        zipfs: Zipfs,
        lemmas: Mapping[str, str],
        names: Names,
    ) -> None:
        self._source, self._dictionary, self._zipfs = source, dictionary, zipfs
        self._lemmas, self._names = lemmas, names
        self._bound = dictionary.flags_for("ONLYINCOMPOUND")
        self._noun_flags = frozenset(source.noun_flags.split())
        ending = self._bound | dictionary.flags_for("COMPOUNDEND")
        self._last_parts = {stem for stem, flags in dictionary.entries if ending <= flags}
        self._capitalised = {stem.lower() for stem, _ in dictionary.entries if stem.istitle()}
        self.compounds = Compounds(source, dictionary, zipfs)
        """Complete once `read` has ended."""
        self._wrong = dictionary.flags_for("FORBIDDENWORD")
        self.forbidden = {
            spelling
            for entry in dictionary.entries
            if entry.flags & self._wrong
            for spelling, _ in dictionary.inflections(entry)
        }

    def read(self, advance: Callable[[float], None]) -> Iterator[Family]:
        dictionary, known, bound = self._dictionary, self._zipfs.get, self._bound
        skipped = self._wrong.union(self._source.skip_entries.split())
        unsuggested = dictionary.flags_for("NOSUGGEST", "SUBSTANDARD", "WARN")
        unattested = made_by(frozenset(self._source.attested_affixes.split()))
        forbidden, is_short = self.forbidden, is_short_list(self._zipfs)
        for place, entry in enumerate(dictionary.entries):
            if not place % 2000:
                advance(place / len(dictionary.entries))
            if entry.flags & skipped or _RAISED.search(entry.stem):
                continue
            stem = dictionary.headword(entry)
            if self._is_name(entry):
                self._note_name(entry, stem)
                continue
            forms, zipfs = dictionary.forms(entry), {}
            if self._source.compounds:
                self.compounds.learn(entry, forms)
            if entry.flags & bound:
                continue
            is_in_use = is_short and any(known(each) or each in self._lemmas for each, _ in forms)
            always_kept = KEPT_IF_IN_USE if is_in_use else ALWAYS_KEPT
            for spelling, marks in forms:
                zipf = known(spelling.casefold(), 0.0)
                is_kept = (
                    zipf
                    or (len(spelling) <= always_kept and marks.isdisjoint(unattested))
                    or (spelling == stem and (is_short or stem in self._lemmas))
                )
                if is_kept and marks.isdisjoint(bound) and spelling not in forbidden:
                    zipfs[spelling] = zipf
            if zipfs:
                is_doubtful = bool(entry.flags & unsuggested) or self._may_be_a_name(entry)
                yield Family(stem, zipfs, is_doubtful)

    def _note_name(self, entry: DictionaryEntry, stem: str) -> None:
        # Dutch lists each word that opens with ij again, as it starts a sentence: IJs.
        if entry.stem.istitle() and not stem.istitle() and stem.lower() in self._lemmas:
            return
        forms = self._dictionary.inflections(entry)
        self._names.note(stem.casefold(), {spelling.casefold() for spelling, _ in forms})
        # German lists the joining forms of nouns, such as Sonnen, as it lists names.
        if self._noun_flags and not self._names.is_well_known(stem.casefold()):
            self.compounds.learn(entry, self._dictionary.forms(entry))

    def _is_name(self, entry: DictionaryEntry) -> bool:
        stem, flags = entry
        if stem.islower():
            is_twin = self._source.lowers_names and stem in self._capitalised
            is_rare = self._zipfs.get(stem, 0.0) < _TOO_FREQUENT_FOR_A_BRAND
            return is_twin and is_rare and stem not in self._lemmas
        if not self._noun_flags or not stem[1:].islower():
            return True
        if stem in self._names.verdicts:
            return self._names.verdicts[stem]
        if flags & self._noun_flags or flags & self._dictionary.flags_for("NEEDAFFIX"):
            return False
        # A noun can end a compound, for which it is listed again in lower case. So are places.
        return stem.casefold() in self._names.foreign or stem.lower() not in self._last_parts

    def _may_be_a_name(self, entry: DictionaryEntry) -> bool:
        """A plural alone proves little: surnames and the people of every town have one."""
        stem = entry.stem
        return not (
            stem.islower() or stem.lower() in self._last_parts or stem in self._names.verdicts
        )
