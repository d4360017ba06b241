"""How one word leads the eye to another.

lead    words that lie on the same tiles, so that whoever has one could have seen the rest
stem    the tiles that a family's words begin or end with

Only tiles are compared, so it needs no language's grammar.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from core.board import Board, Path
from core.board.letters import Tiles

FAMILY_WORDS = 3
STEM_TILES = range(3, 6)
BEYOND_STEM = 2
"""At most so many more tiles, which keeps a family in one corner."""
_MOST_STEPS = 2000
"""No dealt board comes near it, but one may be typed to be slow."""


class Kind(Enum):
    BACKWARDS = auto()
    LONGER = auto()
    FAMILY = auto()
    PLAIN = auto()
    """A word that nothing leads to."""


class Lead(NamedTuple):
    kind: Kind
    source: str
    """The word that is read backwards or made longer, or a stem, as in `-ight` or `sta-`."""
    paths: Mapping[str, Path]
    """The words that it leads to. A scramble's paths are empty."""


def find_leads(tiles: Tiles, words: Iterable[str]) -> list[Lead]:
    """Every lead among words that the tiles spell."""
    known = set(words)
    pairs: dict[tuple[Kind, str], dict[str, Path]] = defaultdict(dict)
    families: dict[tuple[str, Path], dict[str, Path]] = defaultdict(dict)
    for word in sorted(known):
        for faces, path in layouts(tiles, word):
            for kind, part in (
                (Kind.BACKWARDS, faces[::-1]),
                (Kind.LONGER, faces[:-1]),
                (Kind.LONGER, faces[1:]),
            ):
                if (source := "".join(part)) in known and source != word:
                    pairs[kind, source].setdefault(word, path)
            for size in STEM_TILES:
                if 0 <= len(faces) - size <= BEYOND_STEM:
                    families["-" + "".join(faces[-size:]), path[-size:]].setdefault(word, path)
                    families["".join(faces[:size]) + "-", path[:size]].setdefault(word, path)
    return [Lead(kind, source, paths) for (kind, source), paths in pairs.items()] + [
        Lead(Kind.FAMILY, stem, paths)
        for (stem, _), paths in families.items()
        if len(paths) >= FAMILY_WORDS
    ]


def layouts(tiles: Tiles, word: str) -> Iterator[tuple[list[str], Path]]:
    """Each way to spell the word: its tiles, and their cells."""
    if isinstance(tiles, Board):
        for path in tiles.paths(word, _MOST_STEPS):
            yield [tiles.tiles[cell] for cell in path], path
    else:
        yield list(word), ()


def ways_in(lead: Lead, mine: frozenset[str]) -> list[str]:
    """The player's words from which they could have followed it."""
    return sorted(mine.intersection(lead.paths if lead.kind is Kind.FAMILY else [lead.source]))
