"""Widening a recipe's lists of base words to their inflections."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from itertools import chain

from core.language import Language
from core.packs.building.families import Family, Folding
from core.packs.building.hunspell import Dictionary, DictionaryEntry
from core.packs.building.recipe import listed
from core.packs.building.sources import Zipfs

LABELS = ("sensitive", "vulgar", "slur")
"""From the mildest: a word on two lists takes the later label."""
SEEN_ZIPF = 1.3
OPENING = 5
SHORTEST_PART, TELLING_PART, SHORTEST_COMPOUND = 3, 6, 7


class Lists:
    def __init__(
        self,
        language: Language,
        dictionary: Dictionary,
        families: Sequence[Family],
        zipfs: Zipfs,
    ) -> None:
        self._language, self._dictionary = language, dictionary
        self._zipfs = zipfs
        self._folding = Folding(language)
        self._innocent = list(map(language.fold, listed(language, "blocklist", "innocent")))
        self._entries: dict[str, list[DictionaryEntry]] = defaultdict(list)
        for entry in dictionary.entries:
            self._entries[dictionary.headword(entry).lower()].append(entry)
        self._gap_forms = {each.stem.lower(): each.zipfs for each in families if each.is_doubtful}
        self._by_opening: dict[str, list[Family]] = defaultdict(list)
        """Families whose stem has a frequency, by how their forms begin."""
        for family in (each for each in families if each.zipfs.get(each.stem)):
            openings = {spelling[:OPENING] for spelling in family.zipfs}
            for opening in {each.translate(self._folding)[:OPENING] for each in openings}:
                self._by_opening[opening].append(family)

    def widened(self, table: str, key: str, words: Collection[str]) -> set[str]:
        """The listed words, their inflections, and those of `words` that a pattern matches."""
        items = listed(self._language, table, key)
        bases = {item.lower() for item in items if "*" not in item}
        found = {base.translate(self._folding) for base in bases} | self._inflections(bases)
        if patterns := [self._language.fold(item) for item in items if "*" in item]:
            found.update(matching(patterns, words))
        return found

    def blocklist(self, words: Collection[str]) -> dict[str, str]:
        # The dictionaries lack most obscenities, which must still be kept out of names.
        written = (key for key, zipf in self._zipfs.items() if zipf >= SEEN_ZIPF and key.isalpha())
        words = sorted(chain(words, (key.translate(self._folding) for key in written)))
        spared = matching(self._innocent, words)
        return {
            word: label
            for label in LABELS
            for word in sorted(self.widened("blocklist", label, words) - spared)
        }

    def compounds_of_the_unpleasant(
        self, candidates: Iterable[str], words: Container[str]
    ) -> set[str]:
        """A short part counts only beside another word, since it is inside many by chance."""
        lists = [("words", "grim"), *(("blocklist", label) for label in LABELS)]
        items = (item for table, key in lists for item in listed(self._language, table, key))
        parts = {self._language.fold(item) for item in items if "*" not in item}

        def is_beside_a_word(part: str, rest: str) -> bool:
            return part in parts and (
                len(part) >= TELLING_PART
                or (len(part) + len(rest) >= SHORTEST_COMPOUND and rest in words)
            )

        found = {
            word
            for word in candidates
            for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
            if is_beside_a_word(word[:cut], word[cut:]) or is_beside_a_word(word[cut:], word[:cut])
        }
        return found - matching(self._innocent, found)

    def _inflections(self, bases: set[str]) -> set[str]:
        """No prefixes, which change the meaning, and no form that a commoner word also has."""
        zipfs: dict[str, float] = {}
        for base in bases:
            entries = self._entries.get(base, ())
            forms = [form for each in entries for form, _ in self._dictionary.inflections(each)]
            for spelling in map(str.lower, forms or self._gap_forms.get(base, {})):
                zipfs[spelling] = max(self._zipfs.get(base.casefold(), 0.0), zipfs.get(spelling, 0))
        words = {spelling.translate(self._folding): zipf for spelling, zipf in zipfs.items()}
        shared: set[str] = set()
        for opening in {word[:OPENING] for word in words}:
            for stem, spellings, _ in self._by_opening.get(opening, ()):
                if stem.lower() not in zipfs:
                    forms = [spelling.translate(self._folding) for spelling in spellings]
                    shared.update(form for form in forms if words.get(form, 9) < spellings[stem])
        return words.keys() - shared


def matching(patterns: list[str], words: Collection[str]) -> set[str]:
    """`abc*` is any word that starts so, `*abc` any that ends so, and `*abc*` any that holds it."""
    found = {pattern for pattern in patterns if "*" not in pattern}
    if not (patterns := sorted(set(patterns) - found)):
        return found
    ordered = sorted(words)
    lines = "\n{}\n".format("\n".join(ordered))
    for pattern in patterns:
        if not pattern.startswith("*"):
            first, stop = (bisect_left(ordered, pattern[:-1] + end) for end in ("", "\uffff"))
            found.update(ordered[first:stop])
            continue
        for match in re.finditer(re.escape(f"{pattern[1:]}\n".replace("*\n", "")), lines):
            inside = match.start()
            found.add(lines[lines.rfind("\n", 0, inside) + 1 : lines.find("\n", inside)])
    return found
