"""What people's lists hold beside their words in one language, from `data/list_terms.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import data
from core.language import Language


@dataclass(frozen=True, slots=True)
class ListTerms:
    """All in lower case."""

    articles: tuple[str, ...] = ()
    """Also the marks of infinitives and reflexives. `l'` and `-se` are joined to their word."""
    notes: tuple[str, ...] = ()
    """Abbreviations that follow a word, beyond those that all dictionaries use."""
    word_columns: tuple[str, ...] = ()
    """Headings over the words, the surest first."""
    loose_columns: tuple[str, ...] = ()
    """Those that are as likely to be in the list as over it."""
    other_columns: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """What the language is called in each of the others."""
    titles: tuple[str, ...] = ()
    totals: tuple[str, ...] = ()
    plurals: tuple[str, ...] = ()
    """Endings. A title is often a plural, and a list's words seldom are."""
    capitalises_nouns: bool = False
    stressed: str = ""
    """Letters on which an accent only ever shows stress."""
    respelt: Mapping[str, str] = field(default_factory=dict)
    """What keyboards and fonts make people type, and what they mean by it."""


@cache
def all_list_terms() -> Mapping[str, ListTerms]:
    """By the language's code."""
    return {
        code: ListTerms(
            stressed=table.pop("stressed", ""),
            respelt=table.pop("respelt", {}),
            capitalises_nouns=table.pop("capitalises_nouns", False),
            **{key: tuple(words.split()) for key, words in table.items()},
        )
        for code, table in tomllib.loads(data.read_text("list_terms.toml")).items()
    }


def list_terms(language: Language) -> ListTerms:
    return all_list_terms().get(language.code, ListTerms())
