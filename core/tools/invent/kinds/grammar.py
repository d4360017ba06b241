"""A language's patterns and parts, as `data/invent/CODE.toml` gives them over `shared.toml`.

fillers         small words, which no name is made from and which stay in lower case inside one
generic         words such as TOWN, which say what is wanted: used only if there are no others
seams           [regular expression, replacement] for the letters at a joint; `!` rejects the name.
                With a third item, the rule is only for names made from the asker's words
KIND.patterns   each with its weight. `{part}` is drawn from `parts`, where `_` is a space.
                `|` joins whole words; `+` adds an ending, before whose vowel a last vowel drops.
                `~` is a space between parts that start with the same sound
KIND.about      the same, when words are given. `topic.py` lists the further slots
parts           a `/` divides a man's from a woman's, and an empty part turns its patterns off
senses          lists that say what a word is: a role, an animal, a land, a woman
tones           parts that replace the usual ones, the `words` that ask for them outright,
                and `or`, a tone that gives the parts that this one lacks
themes          tones | learned roots | related words | doers | traits, by the words that call them
sayings         by rhyme. A word that has the rhyme takes the place of the one in brackets
"""

import re
import tomllib
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeVar

import data
from core.errors import Refusal
from core.i18n import tr
from core.language import Language

T = TypeVar("T")

_SHARED = "shared"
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
    tones: Sequence[str] = ()
    roots: Sequence[str] = ()
    kin: Sequence[str] = ()
    doers: Sequence[str] = ()
    traits: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Grammar:
    fillers: frozenset[str]
    generic: frozenset[str]
    seams: list[list[str]]
    kinds: Mapping[str, Mapping[str, Mapping[str, float]]]
    parts: Mapping[str, str]
    senses: Mapping[str, frozenset[str]]
    tones: Mapping[str, Mapping[str, str]]
    themes: Mapping[str, Theme]
    sayings: Mapping[str, Sequence[str]]

    def patterns(self, kind: Kind | None, is_about: bool) -> Mapping[str, float]:
        return self.kinds[kind or "thing"]["about" if is_about else "patterns"]

    def means(self, word: str, sense: str) -> bool:
        return word in self.senses.get(sense, ())

    def parts_for(self, tones: Sequence[str], about: Sequence[str] = ()) -> dict[str, list[str]]:
        """Each part as the first of these tones has it, for a man or a woman if `about` says so."""
        tones = [each for tone in tones for each in (tone, *self.tones[tone].get("or", "").split())]
        parts = ChainMap(*(dict(self.tones[tone]) for tone in tones), dict(self.parts))
        return {name: self.suiting(text, about) for name, text in parts.items()}

    def suiting(self, part: str, about: Sequence[str]) -> list[str]:
        his, hers = (not self.senses[sense].isdisjoint(about) for sense in ("man", "woman"))
        side = slice(-1, None) if hers and not his else slice(1 if his and not hers else None)
        return listed(" ".join(part.split("/")[side]))

    def joined(self, marked: str, is_about: bool) -> str | None:
        """Without its `+` and `|`, unless it is clumsy at one of them."""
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
    return sorted(
        {name.removesuffix(".toml") for name in data.names("invent", ".toml")} - {_SHARED}
    )


@cache
def grammar_of(language: Language) -> Grammar:
    if not has_grammar(language):
        raise Refusal(
            tr(
                "I make names of a kind, or about something, only in {languages}.",
                languages=", ".join(Language(code).label for code in _codes()),
            )
        )
    shared, tables = (
        tomllib.loads(data.read_text(f"invent/{name}.toml")) for name in (_SHARED, language.code)
    )
    return Grammar(
        frozenset(tables["fillers"].split()),
        frozenset(tables["generic"].split()),
        tables["seams"],
        {kind: tables[kind] for kind in (*Kind, "thing")},
        shared["parts"] | tables["parts"],
        {sense: frozenset(words.split()) for sense, words in tables["senses"].items()},
        {tone: parts | tables["tones"].get(tone, {}) for tone, parts in shared["tones"].items()},
        _by_each_key(tables["themes"], lambda text: Theme(*map(listed, text.split("|")))),
        _by_each_key(tables.get("sayings", {}), lambda text: text.split(", ")),
    )


def _by_each_key(table: Mapping[str, str], read: Callable[[str], T]) -> dict[str, T]:
    """A line's key lists the words that it serves."""
    found: dict[str, T] = {}
    for keys, text in table.items():
        found |= dict.fromkeys(listed(keys), read(text))
    return found


def listed(text: str) -> list[str]:
    return [part.replace("_", " ") for part in dict.fromkeys(text.split())]
