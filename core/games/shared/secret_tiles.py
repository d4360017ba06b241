"""Recognising a game's tiles in a question, or its words in an answer.

Every open game is held against every search, so no board is solved here.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from core.board import BLOCKED
from core.board.letters import Letters, Tiles
from core.games.shared.spoilers import Lookup, Sample, Secret
from core.language import Language

_BLOCKS = 3
"""Of two by two tiles. Unrelated boards seldom share two; a three by three part has four."""
_SPARE_LETTERS, _NEARLY_ALL = 4, 7 / 8
# How many of an answer's words the tiles spell, and what share of it they are. A rack shares
# short words with many a board by chance, while two boards do not.
_FROM_A_BOARD = ((3, 0.5), (15, 0.25))
_FROM_A_RACK = ((10, 0.6), (30, 0.35))
_PARTS = ((2, 2), (2, 3), (3, 2), (3, 3), (2, 4), (4, 2), (3, 4), (4, 3))
_PAIR_BITS = 1024


class _Outline(NamedTuple):
    tiles: Tiles
    blocks: frozenset[str]
    parts: frozenset[str]
    """The letters of each small rectangle of tiles, sorted."""
    missing_pairs: int
    """A bit for each two letters that no word on the tiles can have in a row."""


@dataclass(slots=True)
class SecretTiles(Secret):
    refusal: str
    tiles: Tiles
    is_typed: bool = False
    """Anyone may play a typed board again, since whoever typed it knows it anyway."""

    def is_given_away_by(self, lookup: Lookup) -> bool:
        if not lookup.found or (self.is_typed and lookup.is_round):
            return False
        ours = _outline(self.tiles, lookup.language)
        if (
            lookup.board
            and len(ours.blocks & _outline(lookup.board, lookup.language).blocks) >= _BLOCKS
        ):
            return True
        if lookup.query and _is_made_of(lookup.query.rack.letters, ours):
            return True
        limits = _FROM_A_BOARD if lookup.board else _FROM_A_RACK
        return any(_spells_enough(ours, sample, limits) for sample in lookup.found)


def _is_made_of(letters: str, outline: _Outline) -> bool:
    """Whether a rack is a part of the tiles, or nearly all of them."""
    if "".join(sorted(letters)) in outline.parts:
        return True
    ours = "".join(outline.tiles.tiles)
    least = _NEARLY_ALL * len(ours)
    return (
        least <= len(letters) <= len(ours) + _SPARE_LETTERS
        and (Counter(letters) & Counter(ours)).total() >= least
    )


def _spells_enough(ours: _Outline, sample: Sample, limits: Iterable[tuple[int, float]]) -> bool:
    share = min(max(words / max(sample.total, 1), share) for words, share in limits)
    needed, missing = share * len(sample.words), ours.missing_pairs
    likely = [word for word, pairs in _with_pairs(sample) if not pairs & missing]
    return len(likely) >= needed > 0 and sum(map(ours.tiles.spells, likely)) >= needed


@lru_cache(maxsize=8)
def _with_pairs(sample: Sample) -> list[tuple[str, int]]:
    return [(word, _bits(pairwise(word))) for word in sample.words]


def _bits(pairs: Iterable[tuple[str, str]]) -> int:
    return sum({1 << (ord(first) * 37 + ord(second)) % _PAIR_BITS for first, second in pairs})


@lru_cache(maxsize=8192)
def _outline(tiles: Tiles, language: Language) -> _Outline:
    """As they are typed in that language, since languages share many words."""
    faces = tuple(map(language.fold, tiles.tiles))
    if isinstance(tiles, Letters):
        letters = "".join(faces)
        return _Outline(
            Letters(tuple(letters)), frozenset(), frozenset(), ~_bits(product(letters, letters))
        )
    board = replace(tiles, tiles=faces)
    touching = (
        faces[cell] + faces[other] for cell, near in enumerate(board.neighbours) for other in near
    )
    # All four tiles of a block touch each other, so their order in it does not matter.
    blocks = frozenset(
        "".join(sorted(above[at : at + 2] + below[at : at + 2]))
        for above, below in pairwise(board.rows)
        for at in range(board.width - 1)
    )
    rows = board.rows
    parts = frozenset(
        "".join(sorted("".join(tile for row in rows[y : y + high] for tile in row[x : x + wide])))
        for high, wide in _PARTS
        for y in range(len(rows) - high + 1)
        for x in range(board.width - wide + 1)
    )
    pairs = _bits(pair for both in touching for pair in pairwise(both))
    return _Outline(
        board, frozenset(block for block in blocks if BLOCKED not in block), parts, ~pairs
    )
