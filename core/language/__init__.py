"""The language of a game's words: its letters, its dice, its word list and its blocklist.

recipe  what is shipped of a language: `data/languages/CODE.toml`
pack    what is built from a recipe on the host: the words with their indexes, and the dice
"""

import re
import tomllib
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress
from typing import Any

import data
from core.errors import Refusal, quoted
from core.i18n import SOURCE, current_locale, spoken, tr
from core.language import text
from core.packs.file import DamagedPack, PackFile, decode, pack_path
from core.packs.hash_set import HashSet
from core.packs.opening import pack_source, shipped_blocklist
from core.packs.sections import UNFEATURED
from core.packs.string_table import StringTable
from core.word_index import COMMON, RARE, SortedWords


@dataclass(frozen=True, slots=True)
class Language:
    """Only its code, so it is cheap to keep and to send to a worker. The rest loads on first use.

    A word is always its tiles (`strasse`) until it is shown, when `spelling` gives `Straße`.
    """

    code: str

    @property
    def name(self) -> str:
        """In the language itself."""
        return str(read_recipe(self.code)["name"])

    @property
    def label(self) -> str:
        """In the reader's language."""
        if (locale := spoken(current_locale()) or SOURCE) == SOURCE:
            return str(read_recipe(self.code)["english_name"])
        from babel import Locale

        return str(Locale.parse(locale).languages[self.code])

    @property
    def alphabet(self) -> frozenset[str]:
        return _alphabet(self.code)

    @property
    def letters(self) -> str:
        """The alphabet in its own order."""
        return str(read_recipe(self.code)["alphabet"])

    @property
    def vowels(self) -> str:
        return str(read_recipe(self.code)["vowels"])

    @property
    def digraphs(self) -> tuple[str, ...]:
        """Pairs that share a tile, such as `qu`. Their first letter has no tile of its own."""
        return tuple(read_recipe(self.code)["digraphs"])

    @property
    def folds(self) -> Mapping[str, str]:
        """Letters that are typed or written, but are other tiles, as `ß` is `ss`."""
        return dict(read_recipe(self.code).get("folds", {}))

    @property
    def has_meanings(self) -> bool:
        """Whether WordNet explains its words."""
        return bool(read_recipe(self.code).get("wordnet"))

    @property
    def has_tile_values(self) -> bool:
        """Whether we have its Scrabble values. Each edition has its own, and tiles that we fold."""
        return bool(read_recipe(self.code).get("tile_values"))

    @property
    def has_examples(self) -> bool:
        """Whether the example words, racks and boards in the bot's sentences are in it."""
        return bool(read_recipe(self.code).get("examples"))

    @property
    def has_word_shape_rules(self) -> bool:
        """Whether the rules on endings, silent letters, jargon and look-alikes are about it."""
        return bool(read_recipe(self.code).get("word_shape_rules"))

    @property
    def is_spelt_as_tiles(self) -> bool:
        """Whether every word is written just as its tiles are, so that capitals hide nothing."""
        return bool(read_recipe(self.code).get("spelt_as_tiles"))

    @property
    def is_shipped(self) -> bool:
        """Whether its words, blocklist and dice are in `data`, so that no host need add it."""
        return bool(read_recipe(self.code).get("shipped"))

    @property
    def is_implied(self) -> bool:
        """Whether a row or a button that names no language is in it."""
        return bool(read_recipe(self.code).get("implied"))

    @property
    def is_default(self) -> bool:
        """Then titles do not name it, and it may be in use only because none was chosen."""
        return self == DEFAULT_LANGUAGE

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
        return self.is_shipped or pack_path(self.code).is_file()

    @property
    def lexicon(self) -> "Lexicon":
        """Refuses, naming the command that mends it, if the pack is missing or unreadable."""
        return open_pack(self)

    @property
    def lexicon_or_empty(self) -> "Lexicon":
        """For showing games that are over, which must open even if the pack has gone."""
        try:
            return self.lexicon
        except Refusal:
            return Lexicon([], b"", frozenset(self.blocklist), language=self)

    def spelling(self, word: str) -> str:
        return word if self.is_spelt_as_tiles else self.lexicon_or_empty.spelling(word)

    @property
    def blocklist(self) -> Mapping[str, str]:
        """Each word's label. Without the pack it lacks the inflections."""
        try:
            return shipped_blocklist() if self.is_shipped else open_pack(self).blocklist
        except Refusal:
            return _listed_blocklist(self)


EN = Language("en")
DEFAULT_LANGUAGE = EN
"""That of a venue which has chosen none."""


class Lexicon(SortedWords):
    """The words of a language, or a user's own list in it."""

    def __init__(
        self,
        words: Sequence[str],
        tiers: bytes,
        blocked: frozenset[str],
        unfeatured: Container[str] = frozenset(),
        *,
        language: Language = EN,
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(words, tiers, blocked, unfeatured, spellings=spellings)
        self.language = language

    @classmethod
    def from_words(cls, words: Iterable[str], language: Language = EN) -> "Lexicon":
        """An unfiltered list, in which every word counts as common."""
        distinct = sorted(dict.fromkeys(words))  # Unlike a set, it keeps a sorted file sorted.
        return cls(distinct, bytes([COMMON]) * len(distinct), frozenset(), language=language)

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The letters that a board or rack may hold."""
        return self.language.alphabet.union("".join(self.ordered))


class PackLexicon(Lexicon):
    def __init__(self, language: Language, pack: PackFile) -> None:
        self.facts, sections = pack
        self.blocklist: Mapping[str, str] = self.facts["blocklist"]
        self._table = StringTable("words", sections)
        self._spelt = StringTable("spellings", sections)
        super().__init__(
            self._table,
            bytes(sections["tiers"]),
            frozenset(self.blocklist),
            HashSet(sections[UNFEATURED])
            if UNFEATURED in sections
            else frozenset(self.facts["unfeatured"]),
            language=language,
        )
        self.indexes = sections

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.language, "lexicon")

    def place(self, word: str) -> int | None:
        return self._table.find(word)

    def spelling(self, word: str) -> str:
        place = self._table.find(word)
        return word if place is None else self._spelt[place] or word

    def offered(self, tier: int = RARE) -> list[str]:
        is_known = self.tiers.translate(bytes(each <= tier for each in range(256)))
        return [word for word in compress(self._table, is_known) if word not in self.blocked]

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return self.language.alphabet


@cache
def languages() -> Mapping[str, Language]:
    """Every language that has a recipe, by its code, the default first."""
    codes = sorted(name.removesuffix(".toml") for name in data.names("languages", ".toml"))
    return {code: Language(code) for code in (DEFAULT_LANGUAGE.code, *codes)}


def installed_languages() -> list[Language]:
    return [language for language in languages().values() if language.is_installed]


def language_named(typed: str) -> Language:
    """By its code, as in `pt` or `pt-BR`, or by its name in itself, English or the reader's."""
    key = EN.fold(typed).strip()
    if known := languages().get(re.split("[-_]", key)[0]):
        return known
    for language in languages().values():
        names = language.name, read_recipe(language.code)["english_name"], language.label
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
def read_recipe(code: str) -> dict[str, Any]:
    return tomllib.loads(data.read_text(f"languages/{code}.toml"))


@cache
def _alphabet(code: str) -> frozenset[str]:
    return frozenset(read_recipe(code)["alphabet"])


@cache
def _fold_table(code: str) -> dict[int, str]:
    return {ord(letter): tiles for letter, tiles in Language(code).folds.items()}


@cache
def open_pack(language: Language) -> PackLexicon:
    try:
        return PackLexicon(language, decode(pack_source.get()(language).content))
    except OSError:
        raise Refusal(
            tr(
                "I have no word list for {language}: whoever runs me can add it with"
                " “tumbleword language add {code}”.",
                language=language.label,
                code=language.code,
            )
        ) from None
    except DamagedPack:
        raise Refusal(
            tr(
                "My word list for {language} is damaged: whoever runs me can mend it with"
                " “tumbleword language add {code}”.",
                language=language.label,
                code=language.code,
            )
        ) from None


@cache
def _listed_blocklist(language: Language) -> Mapping[str, str]:
    listed = read_recipe(language.code).get("blocklist", {})
    return {
        word: label
        for label in ("sensitive", "vulgar", "slur")
        for word in text.split_words(language.fold(listed.get(label, "")))
    }
