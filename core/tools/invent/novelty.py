"""Whether a string is already a word or a name, be it one that scores in no game."""

from bisect import bisect_left
from functools import cache

import data
from core.language import EN, Language, read_recipe
from core.lexicon import Lexicon
from core.packs.hash_set import HashSet
from core.packs.sections import UNLISTED

_LONG_NAME = 5
_LONGEST_ENDING = 3


def is_known(tiles: str, lexicon: Lexicon) -> bool:
    """In this list or the language's own, or among the names."""
    own = lexicon.language.lexicon_or_empty
    if tiles in lexicon or tiles in own or tiles in HashSet(own.indexes.get(UNLISTED, b"")):
        return True
    stems = (tiles[:-size] for size in range(1, _LONGEST_ENDING + 1))
    if not _struck_out(lexicon.language).isdisjoint((tiles, *stems)):
        return True
    forms = [tiles]
    if len(tiles) > _LONG_NAME and (tiles[-1] == "s" or not tiles.isascii()):
        forms += tiles[:-1], tiles[:-2]  # A plural, or a name in one of its cases.
    return any(
        _is_name(EN.fold(form)) for form in forms if form == tiles or len(form) >= _LONG_NAME
    )


@cache
def _struck_out(language: Language) -> frozenset[str]:
    """The names and slang that its recipe keeps out of the list, whose forms are as real."""
    words = read_recipe(language.code).get("words", {})
    listed = language.fold(f"{words.get('drop', '')} {words.get('names', '')}").split()
    return frozenset(word for word in listed if len(word) > 2)


def _is_name(word: str) -> bool:
    """The long list is searched as it lies, since every new worker would wait for a set of it."""
    famous, lines = _names()

    def line_around(at: int) -> str:
        return lines[lines.rfind("\n", 0, at) + 1 : lines.find("\n", at)]

    at = bisect_left(range(len(lines) - 1), word, key=line_around)
    return word in famous or line_around(at) == word


@cache
def _names() -> tuple[frozenset[str], str]:
    """A few, and the sorted lines of the rest."""
    return frozenset(data.read_words("invent/famous.txt")), data.read_text("invent/names.txt")
