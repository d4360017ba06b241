"""Scoring many boards: one interface over the default engine and the compiled one."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from core.board import MAX_SIDE
from core.board.scoring import Scoring
from core.errors import Refusal
from core.lexicon import Lexicon
from core.solver.batch import Batch, Grids
from core.solver.frontier import FrontierEngine
from core.solver.values import WordValues, word_points
from core.word_index.trie import NO_WORD, Trie, trie_of


class Engine(StrEnum):
    NUMPY = "numpy"
    NUMBA = "numba"


class Scores(NamedTuple):
    points: NDArray[np.int64]
    words: NDArray[np.int64]


class _Engine(Protocol):
    def score(self, grids: Grids, width: int, tile_bits: NDArray[np.uint32]) -> NDArray[np.int64]:
        """A row of points and a row of word counts, with a column for each board.

        `tile_bits` has a row for each tile: a bit for each of its symbols, then at least one 0.
        """


@cache
def fastest_engine() -> Engine:
    """Asking imports numba where it is installed, which takes time and memory."""
    try:
        import_module("numba")
    except ImportError:
        return Engine.NUMPY
    return Engine.NUMBA


def available(engine: Engine) -> Engine:
    if engine is Engine.NUMBA and fastest_engine() is not Engine.NUMBA:
        raise Refusal("The numba engine is not installed: install Tumbleword's `fast` extra.")
    return engine


class Scorer:
    """Adds up the values of the distinct words on each board. Words worth 0 are not counted.

    An engine keeps working memory, so each thread needs a scorer of its own.
    """

    def __init__(self, lexicon: Lexicon, values: WordValues, engine: Engine = Engine.NUMPY) -> None:
        self._trie = trie_of(lexicon)
        node_values = np.zeros(len(self._trie.word_at), np.uint8)
        is_word = self._trie.word_at != NO_WORD
        node_values[is_word] = values[self._trie.word_at[is_word]]
        self._engine = _engine_class(engine)(self._trie, node_values)
        self._tiles: tuple[str, ...] = ()
        self._tile_bits = _tile_bits(self._trie, ())

    @classmethod
    def for_points(
        cls, lexicon: Lexicon, scoring: Scoring, engine: Engine = Engine.NUMPY, min_length: int = 3
    ) -> "Scorer":
        """A scorer that agrees with `tumbleword solve`."""
        return cls(lexicon, word_points(lexicon, scoring, min_length), engine)

    def score(self, batch: Batch) -> Scores:
        if max(batch.width, batch.height) > MAX_SIDE:  # The engines size their memory by this.
            raise Refusal(f"A board has at most {MAX_SIDE} tiles each way.")
        if batch.tiles != self._tiles:
            self._tiles, self._tile_bits = batch.tiles, _tile_bits(self._trie, batch.tiles)
        return Scores(*self._engine.score(batch.grids, batch.width, self._tile_bits))


def _engine_class(engine: Engine) -> Callable[[Trie, NDArray[np.uint8]], _Engine]:
    if available(engine) is Engine.NUMPY:
        return FrontierEngine
    from core.solver.kernel import KernelEngine

    return KernelEngine


def _tile_bits(trie: Trie, tiles: tuple[str, ...]) -> NDArray[np.uint32]:
    spelled = [trie.spell(tile) for tile in tiles]
    bits = np.zeros((len(tiles), max([1, *map(len, spelled)]) + 1), np.uint32)
    for row, symbols in zip(bits, spelled, strict=True):
        row[: len(symbols)] = [1 << symbol for symbol in symbols]
    return bits
