"""The words that people write and that the dictionary lacks.

A frequency list is full of names, English and slips, so a count alone admits nothing. A word
needs a second witness: the table of lemmas, the rules for compounds or derivations, or the
dictionaries of other languages that have made the same loan from English.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from core.language import Language
from core.packs.building.compounds import Compounds
from core.packs.building.families import ALWAYS_KEPT, KEPT_IF_IN_USE, Family
from core.packs.building.loans import WIDELY_USED, Loans
from core.packs.building.names import Names
from core.packs.building.recipe import Source
from core.packs.building.sources import Zipfs, is_short_list, read_stems

IN_USE = 1.5
"""Below this, too many strings are slips of the keyboard."""
SHORTEST, SHORTEST_UNINFLECTED = 3, 5
"""Shorter strings are mostly abbreviations."""
PARADIGM = 3
"""So many forms in the table were not collected from running text by accident."""


class Gaps:
    """`taken` is the case-folded spellings that are settled, and grows with each family given."""

    def __init__(
        self,
        language: Language,
        source: Source,
        taken: set[str],
        *,
        zipfs: Zipfs,
        english: Zipfs,
        lemmas: Mapping[str, str],
        names: Names,
        compounds: Compounds,
    ) -> None:
        self._source, self._taken, self._zipfs = source, taken, zipfs
        self._fold = language.fold
        self._lemmas, self._names, self._compounds = lemmas, names, compounds
        self._loans = Loans(zipfs, english, names)
        self._has_short_list = is_short_list(zipfs)
        self._always_kept = KEPT_IF_IN_USE if self._has_short_list else ALWAYS_KEPT

    def families(self) -> Iterator[Family]:
        for find in (self._in_the_table, self._compounded, self._derived, self._borrowed):
            for stem, spellings in find():
                zipfs = {
                    spelling: zipf
                    for spelling in spellings
                    if (key := spelling.casefold()) not in self._taken
                    if (zipf := self._zipfs.get(key, 0.0))
                    or spelling == stem
                    or len(spelling) <= self._always_kept
                }
                self._taken.update(map(str.casefold, zipfs))
                if zipfs:
                    yield Family(stem, zipfs, is_doubtful=True)

    def _in_the_table(self) -> Iterator[tuple[str, Iterable[str]]]:
        lacking: dict[str, list[str]] = defaultdict(list)
        for spelling in self._lemmas:
            if (key := spelling.casefold()) in self._taken or not spelling.isalpha():
                continue
            is_cased_as_a_word = spelling[1:].islower() if self._has_nouns else spelling.islower()
            if is_cased_as_a_word and (key in self._zipfs or len(key) <= self._always_kept):
                lacking[self._lemmas[spelling]].append(spelling)
        foreign = set[str]().union(*read_stems(self._source.neighbour))
        for stem in sorted(lacking, key=len):  # One compound may end another.
            if not stem.isalpha() or (stem in foreign and stem not in self._taken):
                continue
            forms = [each for each in lacking[stem] if each not in foreign]
            forms = [each for each in forms if self._is_native(each, stem)]
            if stem.casefold() in self._taken:
                yield stem, filter(self._is_a_lacking_form, forms)
            elif compound := self._listed_compound(stem):
                yield stem, (*compound, *forms)
            elif self._is_a_lacking_word(stem, forms):
                yield stem, (each for each in forms if self._may_be_its_form(each, stem))

    def _compounded(self) -> Iterator[tuple[str, Iterable[str]]]:
        for key in sorted(self._written(IN_USE) if self._source.compounds else (), key=len):
            if key in self._taken or not (forms := self._compounds.forms(key)):
                continue
            if not (self._compounds.is_like_a_name(key) or self._is_a_name_in_any(forms)):
                yield forms[0], forms

    def _derived(self) -> Iterator[tuple[str, Iterable[str]]]:
        for pattern, origins in self._source.derivations.items():
            for match in filter(None, map(re.compile(pattern).fullmatch, self._written(0))):
                bases = match.expand(origins).split()
                bases += map(self._fold, bases.copy())  # An ending can move the accent.
                if not (self._taken.isdisjoint(bases) or self._names.may_be_one(match[0])):
                    yield match[0], [match[0]]

    def _borrowed(self) -> Iterator[tuple[str, Iterable[str]]]:
        for key in self._written(WIDELY_USED):
            if self._loans.is_loan(key, is_vouched_for=False):
                is_noun = self._has_nouns and key not in self._lemmas
                forms = [key, *([f"{key}s"] if f"{key}s" in self._zipfs else [])]
                forms = [each.capitalize() if is_noun else each for each in forms]
                yield forms[0], forms

    @property
    def _has_nouns(self) -> bool:
        """Whether nouns have capitals, so that case does not tell a word from a name."""
        return bool(self._source.noun_flags)

    def _written(self, least: float) -> list[str]:
        return [
            key
            for key, zipf in self._zipfs.items()
            if zipf >= least and key not in self._taken and key.isalpha()
        ]

    def _listed_compound(self, stem: str) -> list[str]:
        if not self._source.compounds or not (self._has_nouns or stem.islower()):
            return []
        forms = self._compounds.forms_of_listed(stem, self._taken)
        if not forms or (self._has_nouns and self._compounds.is_like_a_name(stem.casefold())):
            return []
        return [] if self._is_a_name_in_any(forms) else forms

    def _is_a_name_in_any(self, forms: list[str]) -> bool:
        """Unless another of the forms is in use, as the plural of a mere namesake is."""
        keys = set(map(str.casefold, forms))
        names = set(filter(self._names.may_be_one, keys))
        others = keys - names - {f"{name}s" for name in names}
        is_a_word_too = any(self._zipfs.get(key, 0.0) >= WIDELY_USED for key in others)
        return bool(keys & self._names.ruled) or (bool(names) and not is_a_word_too)

    def _may_be_its_form(self, spelling: str, stem: str) -> bool:
        key = spelling.casefold()
        return spelling in (stem, f"{stem}s") or (
            len(key) > SHORTEST and not self._names.may_be_one(key)
        )

    def _is_a_lacking_form(self, spelling: str) -> bool:
        key = spelling.casefold()
        is_in_use = key in self._zipfs or self._has_short_list
        is_whole = len(key) > SHORTEST and not self._compounds.may_begin(key)
        return is_in_use and is_whole and not self._names.may_be_one(key)

    def _is_a_lacking_word(self, stem: str, forms: list[str]) -> bool:
        key = stem.casefold()
        if len(key) < SHORTEST or not (stem.islower() or (self._has_nouns and stem.istitle())):
            return False
        if self._loans.is_stray(key) or key in self._names.ruled:
            return False
        # A name has forms too, but they are in the table with a capital, or add only an s.
        own = [
            each.casefold()
            for each in forms
            if each != stem and not self._names.may_be_one(each.casefold())
            if not self._loans.may_be_english(each.casefold())
            if (each.capitalize() not in self._lemmas if each.islower() else each != f"{stem}s")
        ]
        is_inflected = any(self._zipfs.get(each, 0.0) >= IN_USE for each in own)
        if self._loans.is_loan(key, is_vouched_for=True):
            return True
        if is_inflected:
            return key not in self._names.own
        if not stem.islower() or self._loans.may_be_english(key):
            return False
        if self._names.may_be_one(key) or stem.capitalize() in self._lemmas:
            return False
        if self._has_short_list and len(forms) >= PARADIGM:
            return len(key) > SHORTEST
        return len(key) >= SHORTEST_UNINFLECTED and self._zipfs.get(key, 0.0) >= IN_USE

    def _is_native(self, spelling: str, stem: str) -> bool:
        """The table has words of neighbouring languages, and English that it met in texts."""
        key = spelling.casefold()
        respelt = (
            key[: match.start()] + ours + key[match.end() :]
            for theirs, choices in self._source.misspellings.items()
            for match in re.finditer(theirs, key)
            for ours in choices.split()
        )
        is_plural = spelling == f"{stem}s"
        return (is_plural or not self._loans.is_stray(key)) and not any(
            each in self._taken and each in self._zipfs for each in respelt
        )
