"""What may be a name. Frequencies ignore case, so a name lends its count to a word spelt alike."""

from collections.abc import Mapping

import data
from core.language import EN, Language
from core.packs.building.recipe import Source, listed
from core.packs.building.sources import read_proper_names


class Names:
    """Its sets hold case-folded spellings."""

    def __init__(self, language: Language, source: Source) -> None:
        self.verdicts: Mapping[str, bool] = {
            **dict.fromkeys(listed(language, "words", "names"), True),
            **dict.fromkeys(listed(language, "words", "nouns"), False),
        }
        """Whether a capitalised stem is a name, where its entry would mislead."""
        self.own = set(map(str.casefold, data.read_words(f"names/{language.code}.txt")))
        """The first names and places of the language's own countries."""
        self.own_forms = set(self.own)
        self.foreign = set(map(str.casefold, read_proper_names(source.names_from)))
        self.ruled = set(map(str.casefold, listed(language, "words", "names")))
        self.listed = self.foreign | self.ruled
        """Those that dictionaries have."""
        self._anywhere = set(data.read_words("invent/names.txt"))
        self._lists_nouns_too = bool(source.noun_flags)

    def note(self, stem: str, forms: set[str]) -> None:
        """A name in the language's own dictionary."""
        self.listed |= forms
        if stem in self.own:
            self.own_forms |= forms

    def is_listed(self, key: str) -> bool:
        return key in self.own or key in self.listed

    def is_well_known(self, key: str) -> bool:
        """Whether a list of people or places has it, in this language or another."""
        return key in self.own or key in self.foreign or EN.fold(key) in self._anywhere

    def may_be_one(self, key: str) -> bool:
        # Where nouns have capitals, those with no plural cannot be told from the listed names.
        known = self.ruled if self._lists_nouns_too else self.listed
        return key in known or self.is_well_known(key)
