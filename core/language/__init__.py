"""The language of a game's words: its letters, its dice, its word list and its blocklist.

recipe  what is shipped of a language: `data/languages/CODE.toml`
pack    what is built from a recipe on the host: the words with their indexes, and the dice
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

import data
from core.errors import Refusal, quoted
from core.i18n import SOURCE, current_locale, spoken, tr
from core.language import text
from core.packs.file import pack_path

if TYPE_CHECKING:
    from core.dice import DiceSet
    from core.lexicon import Lexicon
    from core.packs.pack_lexicon import PackLexicon


@dataclass(frozen=True, slots=True)
class Language:
    """Only its code, so it is cheap to keep and to send to a worker. The rest loads on first use.

    A word is always its tiles (`strasse`) until it is shown, when `spelling` gives `Straße`.
    """

    code: str

    @property
    def name(self) -> str:
        """In the language itself."""
        return str(_recipe(self.code)["name"])

    @property
    def label(self) -> str:
        """In the reader's language."""
        if (locale := spoken(current_locale()) or SOURCE) == SOURCE:
            return str(_recipe(self.code)["english_name"])
        from babel import Locale

        return str(Locale.parse(locale).languages[self.code])

    @property
    def alphabet(self) -> frozenset[str]:
        return _alphabet(self.code)

    @property
    def letters(self) -> str:
        """The alphabet in its own order."""
        return str(_recipe(self.code)["alphabet"])

    @property
    def vowels(self) -> str:
        return str(_recipe(self.code)["vowels"])

    @property
    def digraphs(self) -> tuple[str, ...]:
        """Pairs that share a tile, such as `qu`. Their first letter has no tile of its own."""
        return tuple(_recipe(self.code)["digraphs"])

    @property
    def folds(self) -> Mapping[str, str]:
        """Letters that are typed or written, but are other tiles, as `ß` is `ss`."""
        return dict(_recipe(self.code).get("folds", {}))

    @property
    def has_meanings(self) -> bool:
        """Whether WordNet explains its words."""
        return bool(_recipe(self.code).get("wordnet"))

    def tiles(self, word: str) -> list[str]:
        return re.findall("|".join([*self.digraphs, "."]), word)

    def fold(self, typed: str) -> str:
        """Typed text in the letters of the tiles. What is not a letter stays."""
        folded = text.fold(typed).translate(_fold_table(self.code))
        if folded.isascii():
            return folded
        alphabet = self.alphabet
        return "".join(c if c in alphabet else text.without_accents(c) for c in folded)

    @property
    def is_installed(self) -> bool:
        return self == EN or pack_path(self.code).is_file()

    @property
    def lexicon(self) -> "Lexicon":
        """Refuses, naming the command that mends it, if the pack is missing or unreadable."""
        return _pack(self)

    @property
    def lexicon_or_empty(self) -> "Lexicon":
        """For showing games that are over, which must open even if the pack has gone."""
        try:
            return self.lexicon
        except Refusal:
            from core.lexicon import Lexicon

            return Lexicon([], b"", frozenset(self.blocklist), language=self)

    def spelling(self, word: str) -> str:
        return word if self == EN else self.lexicon_or_empty.spelling(word)

    @property
    def dice(self) -> Mapping[str, "DiceSet"]:
        from core.dice import dice_sets

        return dice_sets(self)

    @property
    def blocklist(self) -> Mapping[str, str]:
        """Each word's label. Without the pack it lacks the inflections."""
        try:
            return _english_blocklist() if self == EN else _pack(self).blocklist
        except Refusal:
            return _listed_blocklist(self)


EN = Language("en")
DEFAULT_LANGUAGE = EN
"""That of a venue which has chosen none."""


@cache
def languages() -> Mapping[str, Language]:
    """Every language that has a recipe, by its code, English first."""
    codes = sorted(name.removesuffix(".toml") for name in data.names("languages", ".toml"))
    return {code: Language(code) for code in (EN.code, *codes)}


def installed_languages() -> list[Language]:
    return [language for language in languages().values() if language.is_installed]


def language_named(typed: str) -> Language:
    """By its code, as in `pt` or `pt-BR`, or by its name in itself, English or the reader's."""
    key = EN.fold(typed).strip()
    if known := languages().get(re.split("[-_]", key)[0]):
        return known
    for language in languages().values():
        names = language.name, _recipe(language.code)["english_name"], language.label
        if key in map(EN.fold, names):
            return language
    raise Refusal(
        tr(
            "I know no language called {name}: choose from {codes}.",
            name=quoted(typed),
            codes=", ".join(languages()),
        )
    )


@cache
def _recipe(code: str) -> dict[str, Any]:
    return tomllib.loads(data.read_text(f"languages/{code}.toml"))


@cache
def _alphabet(code: str) -> frozenset[str]:
    return frozenset(_recipe(code)["alphabet"])


@cache
def _fold_table(code: str) -> dict[int, str]:
    return {ord(letter): tiles for letter, tiles in Language(code).folds.items()}


@cache
def _pack(language: Language) -> "PackLexicon":
    from core.packs.pack_lexicon import open_pack

    return open_pack(language)


@cache
def _english_blocklist() -> Mapping[str, str]:
    fields = data.read_text("blocklist.tsv").split()
    return dict(zip(fields[::2], fields[1::2], strict=True))


@cache
def _listed_blocklist(language: Language) -> Mapping[str, str]:
    listed = _recipe(language.code).get("blocklist", {})
    return {
        word: label
        for label in ("sensitive", "vulgar", "slur")
        for word in text.split_words(language.fold(listed.get(label, "")))
    }
