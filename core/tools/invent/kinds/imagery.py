"""The words that brands are made of, from `data/invent/imagery/CODE.toml`.

A line's key lists the words that it serves, as in the themes. Its table is the form of product
that they name, or else `subject` for a topic or an ingredient, or `manner` for an adjective.
A line has these lists, each with its best word first:

label   what follows a brand in the trade: CANDLES     symbol  a whole brand by itself: VESPER
front   the first half of a compound: MOSS             root    a learned root: LUM
back    the second half: FLAME                         short   a word for a name of few letters: JOT
noun    a word for either side of an &: WICK
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial

import data
from core.language import Language
from core.tools.invent.kinds.grammar import listed
from core.tools.invent.kinds.vocabulary import by_each_key

LISTS = ("label", "front", "back", "noun", "symbol", "root", "short")
SUBJECT, MANNER = "subject", "manner"


@dataclass(frozen=True, slots=True, eq=False)
class Imagery:
    sort: str
    line: str
    """Left as text, since a request reads only a few of the lines."""

    @property
    def is_thing(self) -> bool:
        return self.sort not in (SUBJECT, MANNER)

    def lists(self) -> dict[str, list[str]]:
        return dict(zip(LISTS, map(listed, self.line.split("|")), strict=True))

    def words(self) -> set[str]:
        return set(self.line.replace("|", " ").split())


@cache
def imagery_of(language: Language) -> Mapping[str, Imagery]:
    found: dict[str, Imagery] = {}
    if (name := f"{language.code}.toml") in data.names("invent/imagery", ".toml"):
        for sort, table in tomllib.loads(data.read_text(f"invent/imagery/{name}")).items():
            found |= by_each_key(table, partial(Imagery, sort))
    return found
