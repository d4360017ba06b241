"""Widening a recipe's lists of base words to their inflections."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from core.language import Language
from core.packs.building.families import Family, Folding
from core.packs.building.hunspell import Dictionary, DictionaryEntry
from core.packs.building.recipe import listed
from core.packs.building.sources import Zipfs

LABELS = ("sensitive", "vulgar", "slur")
"""From the mildest: a word on two lists takes the later label."""
SEEN_ZIPF = 1.3


class Lists:
    def __init__(
        self, language: Language, dictionary: Dictionary, families: Sequence[Family], zipfs: Zipfs
    ) -> None:
        self._language, self._dictionary = language, dictionary
        self._families, self._zipfs = families, zipfs
        self._folding = Folding(language)
        self._entries: dict[str, list[DictionaryEntry]] = defaultdict(list)
        for entry in dictionary.entries:
            self._entries[dictionary.headword(entry).lower()].append(entry)

    def widened(self, table: str, key: str, words: Collection[str]) -> set[str]:
        """The listed words, their inflections, and those of `words` that a pattern matches."""
        items = listed(self._language, table, key)
        bases = {item.lower() for item in items if "*" not in item}
        found = {base.translate(self._folding) for base in bases} | self._inflections(bases)
        if patterns := [self._language.fold(item) for item in items if "*" in item]:
            found.update(matching(patterns, words))
        return found

    def blocklist(self, words: Collection[str]) -> dict[str, str]:
        innocent = listed(self._language, "blocklist", "innocent")
        # The dictionaries lack most obscenities, which must still be kept out of names.
        written = (key for key, zipf in self._zipfs.items() if zipf >= SEEN_ZIPF and key.isalpha())
        words = {*words, *(key.translate(self._folding) for key in written)}
        spared = matching(list(map(self._language.fold, innocent)), words)
        return {
            word: label
            for label in LABELS
            for word in sorted(self.widened("blocklist", label, words) - spared)
        }

    def _inflections(self, bases: set[str]) -> set[str]:
        """No prefixes, which change the meaning, and no form that a commoner word also has."""
        zipfs: dict[str, float] = {}
        for base in bases:
            for entry in self._entries.get(base, ()):
                for spelling, _ in self._dictionary.inflections(entry):
                    zipf = self._zipfs.get(base.casefold(), 0.0)
                    zipfs[spelling.lower()] = max(zipf, zipfs.get(spelling.lower(), 0.0))
        words = {spelling.translate(self._folding): zipf for spelling, zipf in zipfs.items()}
        openings = {word[:2] for word in words}
        shared: set[str] = set()
        for family in self._families:
            stem = family.stem.lower()
            if stem in zipfs or stem[:2].translate(self._folding)[:2] not in openings:
                continue
            if stem_zipf := family.zipfs.get(family.stem):
                forms = (spelling.translate(self._folding) for spelling in family.zipfs)
                shared.update(form for form in forms if words.get(form, 9) < stem_zipf)
        return words.keys() - shared


def matching(patterns: list[str], words: Collection[str]) -> set[str]:
    """`abc*` is any word that starts so, `*abc` any that ends so, and `*abc*` any that holds it."""
    found = {pattern for pattern in patterns if "*" not in pattern}
    lines = "\n{}\n".format("\n".join(words))
    for pattern in set(patterns) - found:
        sought = f"\n{pattern}\n".replace("\n*", "").replace("*\n", "")
        for match in re.finditer(re.escape(sought), lines):
            inside = match.start() + 1
            found.add(lines[lines.rfind("\n", 0, inside) + 1 : lines.find("\n", inside)])
    return found
