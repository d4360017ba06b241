"""A language's patterns and parts, as `data/invent/CODE.toml` gives them over `shared.toml`.

fillers         small words, which no name is made from and which stay in lower case inside one
links           further fillers, which end the part of a description that says what the thing is
man, woman      words that choose a side of the parts that have two
seams           [regular expression, replacement] for the letters at a joint; `!` rejects the name.
                With a third item, the rule is only for names made from the asker's words
KIND.patterns   each with its weight. `{part}` is drawn from `parts`, where `_` is a space.
                `|` joins whole words; `+` adds an ending, before whose vowel a last vowel drops.
                `~` is a space between parts that start with the same sound
KIND.about      the same, when words are given. `topic.py` lists the further slots
KIND.FORM       patterns in place of those, for an inn or a band. The first form that has one of
                the asker's `words` is taken, where `{part}` stands for all that bring that part,
                or else the first whose `tones` have the strongest. A word of `unless` bars it.
                A product that `imagery.py` knows has the form that it is listed under there
parts           a `/` divides a man's from a woman's, and an empty part turns its patterns off
tones           parts that replace the usual ones, the `words` that ask for them outright, the
                sense of word that the tone `shuns`, and `or`, a tone that has the parts it lacks
"""

import re
import tomllib
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

import data
from core.errors import Refusal
from core.i18n import tr
from core.language import Language

_SHARED = "shared"
THING = "thing"
"""What stands for the kind when none is asked for."""
SLOT = re.compile(r"\{(\w+)\}")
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


class Form(NamedTuple):
    name: str
    words: Sequence[str]
    unless: Sequence[str]
    tones: Sequence[str]
    patterns: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Grammar:
    fillers: frozenset[str]
    links: frozenset[str]
    sexes: tuple[frozenset[str], frozenset[str]]
    seams: list[list[str]]
    plain: Mapping[str, Mapping[str, float]]
    forms: Mapping[str, Sequence[Form]]
    """Of each kind, with the usual one last."""
    parts: Mapping[str, str]
    tones: Mapping[str, Mapping[str, str]]

    def parts_for(self, tones: Sequence[str], about: Sequence[str] = ()) -> dict[str, list[str]]:
        """Each part as the first of these tones has it, for a man or a woman if `about` says so."""
        tones = [each for tone in tones for each in (tone, *self.tones[tone].get("or", "").split())]
        parts = ChainMap(*(dict(self.tones[tone]) for tone in tones), dict(self.parts))
        return {name: self.suiting(text, about) for name, text in parts.items()}

    def suiting(self, part: str, about: Sequence[str]) -> list[str]:
        """The first word with a sex decides, so a female wizard is a woman."""
        his, hers = self.sexes
        first = next((word for word in about if word in his or word in hers), None)
        side = slice(-1, None) if first in hers else slice(1 if first in his else None)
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

        return re.sub(r"(?!(?<=')(s|t|re)\b)\b[\w-]+", cased, name)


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
    kinds = {kind: tables[kind] for kind in (*Kind, THING)}
    tones = shared["tones"], tables["tones"]
    links = frozenset(tables.get("links", "").split())
    return Grammar(
        links.union(tables["fillers"].split()),
        links,
        (frozenset(tables["man"].split()), frozenset(tables["woman"].split())),
        tables["seams"],
        {kind: each.pop("patterns", {}) for kind, each in kinds.items()},
        {kind: _forms(each) for kind, each in kinds.items()},
        shared["parts"] | tables["parts"],
        {tone: tones[0].get(tone, {}) | tones[1].get(tone, {}) for tone in chain(*tones)},
    )


def _forms(tables: dict[str, dict[str, Any]]) -> list[Form]:
    """One with no patterns of its own has the usual ones."""
    usual = tables.pop("about")
    forms = []
    for name, table in (*tables.items(), ("about", usual)):
        words, unless, tones = (listed(table.pop(key, "")) for key in ("words", "unless", "tones"))
        forms.append(Form(name, words, unless, tones, table or usual))
    return forms


def listed(text: str) -> list[str]:
    return [part.replace("_", " ") for part in dict.fromkeys(text.split())]
