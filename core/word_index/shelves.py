"""The index for racks: a word list by length, with the word sets that hold each letter."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from core.word_index import SortedWords

LONGEST_WORD = 100
"""More than any rack can spell, and few enough letters to count in a byte."""


class Shelf:
    """The words of one length, in order. The first word is a word set's lowest bit."""

    def __init__(
        self,
        words: list[str] | NDArray[np.str_],
        tiers: bytes | memoryview,
        blocked: frozenset[str],
        stored_sets: Mapping[str, memoryview] | None = None,
    ) -> None:
        self._words = np.asarray(words, np.str_)
        self._tiers = np.frombuffer(tiers, np.uint8)
        self._blocked = blocked
        self._stored_sets = stored_sets
        self.length = len(words[0])
        self.everything = (1 << len(words)) - 1

    @cached_property
    def blocked(self) -> int:
        return self.word_set(self._blocked)

    @cached_property
    def holding(self) -> dict[str, list[int]]:
        """`holding[letter][n]` is the words that have the letter more than `n` times."""
        if not self._stored_sets:
            return _count_letters(self._words)
        size = _set_bytes(len(self._words))
        return {
            letter: [
                int.from_bytes(sets[at : at + size], "little") for at in range(0, len(sets), size)
            ]
            for letter, sets in self._stored_sets.items()
        }

    def within(self, tier: int) -> int:
        return _packed(self._tiers <= tier)

    def having(self, letters: Mapping[str, int]) -> int:
        """The words with at least these letters."""
        words = self.everything
        for letter, copies in letters.items():
            counts = self.holding.get(letter, [])
            words &= counts[copies - 1] if copies <= len(counts) else 0
        return words

    def needs_beyond(self, letters: Mapping[str, int]) -> Iterator[tuple[str, int]]:
        """Each further copy of each letter, with the words that need it."""
        for letter, counts in self.holding.items():
            for words in counts[letters.get(letter, 0) :]:
                yield letter, words

    def lacking(self, letters: Mapping[str, int], spare: int) -> int:
        """The words that need more than `spare` tiles beyond these letters."""
        if not spare:  # The usual case, in which the loops below would cost more than the sets.
            lacking = 0
            for letter, counts in self.holding.items():
                if (held := letters.get(letter, 0)) < len(counts):
                    lacking |= counts[held]
            return lacking
        over = [0] * (spare + 1)
        # A word that lacks a letter's second copy lacks its first too, which saves those steps.
        steps = [(copy, range(spare, copy, -1)) for copy in range(spare + 1)]
        for letter, counts in self.holding.items():
            held = letters.get(letter, 0)
            for copy, levels in steps:
                if held + copy >= len(counts):
                    break
                words = counts[held + copy]
                for n in levels:
                    over[n] |= over[n - 1] & words
                over[copy] |= words
        return over[spare]

    def word_set(self, words: Set[str]) -> int:
        wanted = np.array([word for word in words if len(word) == self.length], self._words.dtype)
        places = self._words.searchsorted(wanted).clip(max=len(self._words) - 1)
        flags = np.zeros(len(self._words), np.bool_)
        flags[places[self._words[places] == wanted]] = True
        return _packed(flags)

    def members(self, word_set: int) -> list[str]:
        if not word_set:
            return []
        packed = np.frombuffer(word_set.to_bytes(_set_bytes(len(self._words)), "little"), np.uint8)
        flags = np.unpackbits(packed, bitorder="little").view(np.bool_)
        words: list[str] = self._words.take(flags.nonzero()[0]).tolist()
        return words


def _packed(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _set_bytes(words: int) -> int:
    return words // 8 + 1


def _count_letters(words: NDArray[np.str_]) -> dict[str, list[int]]:
    codes = words.view(np.uint32).reshape(len(words), -1).T.copy()
    holding = {}
    for code in np.bincount(codes.ravel()).nonzero()[0]:
        counts = (codes == code).sum(axis=0, dtype=np.uint8)
        holding[chr(code)] = [_packed(counts > n) for n in range(counts.max())]
    return holding


_shelves: WeakKeyDictionary[SortedWords, list[Shelf]] = WeakKeyDictionary()


def shelves(lexicon: SortedWords) -> list[Shelf]:
    """The list's shelves, longest words first. Made on first use, and freed with the list."""
    if lexicon not in _shelves:
        _shelves[lexicon] = _mapped(lexicon) if lexicon.indexes else _built(lexicon)
    return _shelves[lexicon]


def _built(lexicon: SortedWords) -> list[Shelf]:
    words: dict[int, list[str]] = defaultdict(list)
    tiers: dict[int, bytearray] = defaultdict(bytearray)
    for word, tier in zip(lexicon.ordered, lexicon.tiers, strict=True):
        if len(word) <= LONGEST_WORD:
            words[len(word)].append(word)
            tiers[len(word)].append(tier)
    return [Shelf(words[n], bytes(tiers[n]), lexicon.blocked) for n in sorted(words, reverse=True)]


def stored_shelves(lexicon: SortedWords) -> dict[str, bytes]:
    letters = [(shelf.length, "".join(shelf.holding)) for shelf in shelves(lexicon)]
    sections = {"shelves": json.dumps(letters).encode()}
    for shelf in shelves(lexicon):
        name, size = f"shelf {shelf.length}", _set_bytes(len(shelf._words))
        sections |= {name: shelf._words.tobytes(), f"{name} tiers": shelf._tiers.tobytes()}
        for letter, sets in shelf.holding.items():
            sections[f"{name} {letter}"] = b"".join(each.to_bytes(size, "little") for each in sets)
    return sections


def _mapped(lexicon: SortedWords) -> list[Shelf]:
    sections, mapped = lexicon.indexes, []
    for length, letters in json.loads(bytes(sections["shelves"])):
        name = f"shelf {length}"
        words = np.frombuffer(sections[name], f"U{length}")
        sets = {letter: sections[f"{name} {letter}"] for letter in letters}
        mapped.append(Shelf(words, sections[f"{name} tiers"], lexicon.blocked, sets))
    return mapped
