"""A lexicon as a trie in flat arrays.

symbol   what an edge is labelled with: one of 31, so that a node's edges fit one 32-bit mask
node     a prefix. Its children lie side by side in symbol order, so the child for a symbol is
         `first child + the number of mask bits below that symbol`
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from core.word_index import SortedWords

ROOT = 0
NO_WORD = -1
END = 31
"""The mask bit of a node at which a word ends. It is the top bit, so it shifts no child."""
_ESCAPE = END - 1


@dataclass(frozen=True, slots=True)
class Trie:
    """Read-only, so threads may share it."""

    nodes: NDArray[np.uint32]
    """A row for each node: its mask, and its first child."""
    word_at: NDArray[np.int32]
    """For each node, its index in `SortedWords.ordered`, or NO_WORD."""
    symbols: Mapping[str, bytes]

    def spell(self, tile: str) -> bytes:
        """A tile's symbols; none if it is blocked or holds a letter that no word does."""
        spelled = [self.symbols.get(letter, b"") for letter in tile]
        return b"".join(spelled) if all(spelled) else b""


_tries: WeakKeyDictionary[SortedWords, Trie] = WeakKeyDictionary()
_building = Lock()


def trie_of(lexicon: SortedWords) -> Trie:
    """The lexicon's trie, built once however many threads ask, and freed with the lexicon."""
    with _building:
        if lexicon not in _tries:
            _tries[lexicon] = _mapped(lexicon.indexes) or _build(lexicon.ordered)
        return _tries[lexicon]


def stored_trie(lexicon: SortedWords) -> dict[str, bytes]:
    trie = trie_of(lexicon)
    symbols = {letter: list(spelled) for letter, spelled in trie.symbols.items()}
    return {
        "trie nodes": trie.nodes.tobytes(),
        "trie words": trie.word_at.tobytes(),
        "trie symbols": json.dumps(symbols).encode(),
    }


def _mapped(sections: Mapping[str, memoryview]) -> Trie | None:
    if not sections:
        return None
    symbols = json.loads(bytes(sections["trie symbols"]))
    return Trie(
        np.frombuffer(sections["trie nodes"], np.uint32).reshape(-1, 2),
        np.frombuffer(sections["trie words"], np.int32),
        {letter: bytes(spelled) for letter, spelled in symbols.items()},
    )


def _assign_symbols(text: str) -> dict[str, bytes]:
    """One symbol a letter. In a large alphabet the rarer letters take an escape and digits."""
    letters = sorted(set(text) - {"\n"})
    if len(letters) <= END:
        return {letter: bytes([symbol]) for symbol, letter in enumerate(letters)}
    letters.sort(key=Counter(text).__getitem__, reverse=True)
    digits = next(n for n in count(1) if _ESCAPE + END**n >= len(letters))
    short = [bytes([symbol]) for symbol in range(_ESCAPE)]
    long = [bytes([_ESCAPE, *rest]) for rest in product(range(END), repeat=digits)]
    return dict(zip(letters, short + long, strict=False))


def _spell_all(words: Sequence[str]) -> tuple[dict[str, bytes], NDArray[np.uint8]]:
    """The symbols, and all the words in them, with END before each word and after the last."""
    text = "\n".join(["", *words, ""])
    symbols = _assign_symbols(text)
    table = {ord(letter): spelled.decode() for letter, spelled in symbols.items()}
    spelled = text.translate(table | {ord("\n"): chr(END)}).encode()
    return symbols, np.frombuffer(spelled, np.uint8)


def _build(words: Sequence[str]) -> Trie:
    """Walk all the words down together, making one level of nodes at each step."""
    symbols, text = _spell_all(words)
    cursor = np.flatnonzero(text == END)[:-1].astype(np.int32)
    word = np.arange(len(words), dtype=np.int32)
    node = np.zeros(len(words), np.int32)  # Counted from the start of the level.
    mask_levels, word_levels, level_size = [], [], 1
    while level_size:
        cursor += 1
        symbol = text[cursor]
        edges = np.zeros((level_size, END + 1), np.bool_)
        edges[node, symbol] = True
        masks = np.packbits(edges, bitorder="little").view("<u4")
        ended = symbol == END
        word_at = np.full(level_size, NO_WORD, np.int32)
        word_at[node[ended]] = word[ended]
        mask_levels.append(masks)
        word_levels.append(word_at)

        cursor, word, node, symbol = (each[~ended] for each in (cursor, word, node, symbol))
        starts, level_size = _child_starts(masks)
        node = starts[node] + np.bitwise_count(masks[node] & (np.uint32(1) << symbol) - 1)

    nodes = np.empty((sum(map(len, mask_levels)), 2), np.uint32)
    np.concatenate(mask_levels, out=nodes[:, 0])
    nodes[:, 1] = _child_starts(nodes[:, 0])[0] + 1
    word_at = np.concatenate(word_levels)
    nodes.flags.writeable = word_at.flags.writeable = False
    return Trie(nodes, word_at, symbols)


def _child_starts(masks: NDArray[np.uint32]) -> tuple[NDArray[np.int32], int]:
    """Where each node's children start when all are laid end to end, and how many there are."""
    children = np.bitwise_count(masks & np.uint32((1 << END) - 1))
    starts = np.cumsum(children, dtype=np.int32)
    total = int(starts[-1])
    starts -= children
    return starts, total
