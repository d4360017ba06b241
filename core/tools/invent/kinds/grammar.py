"""A language's patterns and parts, as `data/invent/CODE.toml` gives them.

fillers         small words, which no name is made from and which stay in lower case inside one
generic         words such as TOWN, which say what is wanted: used only if there are no others
seams           [regular expression, replacement] for the letters at a joint; `!` rejects the name.
                With a third item, the rule is only for names made from the asker's words
KIND.patterns   each with its weight. `{part}` is drawn from `parts`, where `_` is a space.
                `|` joins whole words; `+` adds an ending, before whose vowel a last vowel drops.
                `~` is a space between words that must start with the same letter
KIND.about      the same, when words are given. `topic.py` lists the further slots
themes          related words, roots and doers, by the words that call them up
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import data
from core.errors import Refusal
from core.i18n import tr
from core.language import Language

VOWELS = "aeiouáéíóúàâêîôûèëïäöüãõ"
_CONSONANT = f"[^{VOWELS}y+| ]"
_DIGRAPH = re.compile(r"sch|[cgpst]h|ck|ng|(.)\1")
_CLUMSY = re.compile(rf"(\w)\|\1|(\w\w)[+|]\2|({_CONSONANT})\+[{VOWELS}]?\3|(\w{{4}}).*\4")
_CLUSTER = re.compile(rf"{_CONSONANT}{{2}}\+{_CONSONANT}{{2}}|{_CONSONANT}{{3}}\+{_CONSONANT}")


class Kind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    CREATURE = "creature"
    PRODUCT = "product"
    TEAM = "team"


class Theme(NamedTuple):
    kin: list[str]
    roots: list[str]
    doers: list[str]


@dataclass(frozen=True, slots=True)
class Grammar:
    fillers: frozenset[str]
    generic: frozenset[str]
    seams: list[list[str]]
    kinds: Mapping[str, Mapping[str, Mapping[str, float]]]
    parts: Mapping[str, list[str]]
    themes: Mapping[str, Theme]

    def patterns(self, kind: Kind | None, is_about: bool) -> Mapping[str, float]:
        return self.kinds[kind or "thing"]["about" if is_about else "patterns"]

    def joined(self, marked: str, is_about: bool) -> str | None:
        """Without its `+` and `|`, unless it is clumsy at one of them."""
        if re.search(r"\b(\w)\w*~(?!\1)", re.sub("[+|]", "", marked)):
            return None
        marked = marked.replace("~", " ")
        for pattern, replacement, *only_about in self.seams:
            if is_about or not only_about:
                marked = re.sub(pattern, replacement, marked)
        marked = re.sub(rf"(?<=\w\w)[{VOWELS}]+\+(?=[{VOWELS}])", "+", marked)
        if "!" in marked or _CLUMSY.search(marked) or _CLUSTER.search(_DIGRAPH.sub("c", marked)):
            return None
        return re.sub("[+|]", "", marked)

    def capitalised(self, name: str) -> str:
        def cased(word: re.Match[str]) -> str:
            return word[0] if word.start() and word[0] in self.fillers else word[0].capitalize()

        return re.sub(r"(?!(?<=')s\b)[\w-]+", cased, name)


def has_grammar(language: Language) -> bool:
    return language.code in _codes()


@cache
def _codes() -> list[str]:
    return sorted(name.removesuffix(".toml") for name in data.names("invent", ".toml"))


@cache
def grammar_of(language: Language) -> Grammar:
    if not has_grammar(language):
        raise Refusal(
            tr(
                "I make names of a kind, or about something, only in {languages}.",
                languages=", ".join(Language(code).label for code in _codes()),
            )
        )
    tables = tomllib.loads(data.read_text(f"invent/{language.code}.toml"))
    return Grammar(
        frozenset(tables["fillers"].split()),
        frozenset(tables["generic"].split()),
        tables["seams"],
        {kind: tables[kind] for kind in (*Kind, "thing")},
        {name: _listed(parts) for name, parts in tables["parts"].items()},
        {
            word: Theme(*map(_listed, theme.split("|")))
            for words, theme in tables["themes"].items()
            for word in words.split()
        },
    )


def _listed(text: str) -> list[str]:
    return [part.replace("_", " ") for part in dict.fromkeys(text.split())]
