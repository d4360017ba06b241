"""What is known of the words that people ask with, from `data/invent/themes/CODE.toml`.

A line's key lists the words that it serves, with `_` inside a pair that is one thing.

senses    lists that say what a word is: a role, an animal, an adjective. `not_KIND` bars some
themes    tones | learned roots | related words | doers | traits
own.PART  what a word brings to the patterns that have that part: a penguin has flippers
sayings   by rhyme. A word that has the rhyme takes the place of the one in brackets
"""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import NamedTuple, TypeVar

import data
from core.language import Language
from core.tools.invent.kinds.grammar import grammar_of, listed

T = TypeVar("T")


class Theme(NamedTuple):
    tones: Sequence[str] = ()
    roots: Sequence[str] = ()
    kin: Sequence[str] = ()
    doers: Sequence[str] = ()
    traits: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Vocabulary:
    senses: Mapping[str, frozenset[str]]
    themes: Mapping[str, Theme]
    own: Mapping[str, Mapping[str, str]]
    sayings: Mapping[str, Sequence[str]]
    keys: frozenset[str]
    """Every word that calls up a theme, a part, a tone or a form, or names a people."""

    def means(self, word: str, sense: str) -> bool:
        return word in self.senses.get(sense, ())


@cache
def vocabulary_of(language: Language) -> Vocabulary:
    grammar = grammar_of(language)
    tables = tomllib.loads(data.read_text(f"invent/themes/{language.code}.toml"))
    themes = by_each_key(tables["themes"], lambda text: Theme(*map(listed, text.split("|"))))
    own = {part: by_each_key(table, str) for part, table in tables.get("own", {}).items()}
    senses = {sense: frozenset(words.split()) for sense, words in tables["senses"].items()}
    vivid = senses.get("vivid", themes)  # A language with no such list trusts all that it knows.
    senses["vivid"] = frozenset(chain(vivid, *(theme.kin for theme in themes.values())))
    senses["trait"] = frozenset(chain(*(theme.traits for theme in themes.values())))
    keys = chain(
        themes,
        *own.values(),
        senses["people"],
        *(listed(tone.get("words", "")) for tone in grammar.tones.values()),
        *(chain(form.words, form.unless) for form in chain(*grammar.forms.values())),
    )
    sayings = by_each_key(tables.get("sayings", {}), lambda text: text.split(", "))
    return Vocabulary(senses, themes, own, sayings, frozenset(keys))


def by_each_key(table: Mapping[str, str], read: Callable[[str], T]) -> dict[str, T]:
    found: dict[str, T] = {}
    for keys, text in table.items():
        found |= dict.fromkeys(listed(keys), read(text))
    return found
