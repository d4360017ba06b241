"""The search for the highest-scoring board.

climb   one search from random boards. It keeps a pool of the best boards so far, tries every
        edit of the best that it has not yet expanded, and ends when it has expanded them all
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.board import Board
from core.dice import DiceSet, dice_for
from core.dice_fit import DiceFit
from core.edits import all_edits
from core.errors import Refusal
from core.lexicon import Lexicon
from core.solver.batch import Batch, Grids
from core.solver.scorer import Engine, Scorer

POOL_SIZES = (40, 40, 80, 40, 40, 160)
"""Climbs take these in turn. On 4x4 a small pool finds the best board soonest."""
EXPANDED_AT_ONCE = 4
SCORED_AT_ONCE = 256
"""Few enough that the default engine notices a stop promptly, even on dense 6x6 boards."""
MAX_FREE_TILES = 32


class Found(NamedTuple):
    points: int
    words: int
    board: Board


class Step(NamedTuple):
    boards_scored: int
    best: Found
    """The best of its climb so far."""


def better(one: Found | None, other: Found) -> Found:
    """Ties go by the tiles, so the order in which climbs report makes no difference."""
    return max(one or other, other, key=lambda found: (found.points, found.board.tiles))


class BestSearch:
    """Square boards from the given dice, or with free letters.

    A climb depends only on the seed and its number, so climbs can be shared out among processes
    and still give the same boards, with either engine.
    """

    def __init__(self, lexicon: Lexicon, size: int, dice: DiceSet | None, random: Random) -> None:
        if dice and dice.size != size:
            raise Refusal(f"The {dice.name} dice make boards of size {dice.size}, not {size}.")
        self._lexicon, self._size, self._dice = lexicon, size, dice
        self._fit = DiceFit(dice) if dice else None
        self._frequency = {} if dice else _free_tiles(lexicon)
        self._tiles = self._fit.tiles if self._fit else tuple(self._frequency)
        self._seed = random.getrandbits(64)
        self._scoring = dice_for(self._roll(random)).scoring

    def steps(self, climb_numbers: Iterable[int], engine: Engine) -> Iterator[Step]:
        """Make these climbs. Steps are short, so a caller can keep time and stop at any of them."""
        scorer = Scorer.for_points(self._lexicon, self._scoring, engine)
        for number in climb_numbers:
            pool = _Pool(POOL_SIZES[number % len(POOL_SIZES)], self._size**2)
            yield from self._climb(pool, scorer, Random(self._seed + number))

    def _climb(self, pool: "_Pool", scorer: Scorer, random: Random) -> Iterator[Step]:
        rolls = [self._roll(random) for _ in range(pool.size)]
        candidates = np.array([[*map(self._tiles.index, roll.tiles)] for roll in rolls], np.int32)
        seen, best = _Seen(self._size, random), None
        while len(candidates):
            candidates = seen.keep_new(candidates)
            for start in range(0, len(candidates), SCORED_AT_ONCE):
                batch = Batch(self._tiles, candidates[start : start + SCORED_AT_ONCE], self._size)
                points, words = scorer.score(batch)
                rows = np.flatnonzero(points > pool.bar).tolist()
                if self._fit:
                    rows = [row for row in rows if self._fit.allows(batch.board(row).tiles)]
                if rows:
                    pool.add(batch.grids[rows], points[rows])
                    top = rows[points[rows].argmax()]
                    board = batch.board(top).canonical()
                    best = better(best, Found(int(points[top]), int(words[top]), board))
                if best:
                    yield Step(len(batch), best)
            candidates = all_edits(pool.take(EXPANDED_AT_ONCE), self._size, len(self._tiles))

    def _roll(self, random: Random) -> Board:
        if self._dice:
            return self._dice.roll(random)
        tiles = random.choices(self._tiles, list(self._frequency.values()), k=self._size**2)
        return Board(tuple(tiles), self._size)


class _Pool:
    """The best boards of a climb, best first."""

    def __init__(self, size: int, cells: int) -> None:
        self.size = size
        self._grids = np.empty((0, cells), np.int32)
        self._points = np.empty(0, np.int64)
        self._waiting = np.empty(0, np.bool_)

    @property
    def bar(self) -> int:
        """The score to beat for a place."""
        return int(self._points[-1]) if len(self._points) == self.size else -1

    def add(self, grids: Grids, points: NDArray[np.int64]) -> None:
        points = np.concatenate([self._points, points])
        kept = np.argsort(-points, kind="stable")[: self.size]
        self._points = points[kept]
        self._grids = np.concatenate([self._grids, grids])[kept]
        self._waiting = np.concatenate([self._waiting, np.ones(len(grids), np.bool_)])[kept]

    def take(self, most: int) -> Grids:
        """The best boards that have not been taken before."""
        rows = np.flatnonzero(self._waiting)[:most]
        self._waiting[rows] = False
        return self._grids[rows]


class _Seen:
    """The boards that a climb has scored, by a hash that rotations and reflections share."""

    def __init__(self, size: int, random: Random) -> None:
        weights = np.array([[random.getrandbits(56) for _ in range(size)] for _ in range(size)])
        forms = [np.rot90(side, turns) for side in (weights, weights.T) for turns in range(4)]
        self._weights = np.stack([form.ravel() for form in forms], axis=1)
        self._hashes: set[int] = set()

    def keep_new(self, grids: Grids) -> Grids:
        hashes, rows = np.unique((grids @ self._weights).min(axis=1), return_index=True)
        known = np.fromiter(map(self._hashes.__contains__, hashes.tolist()), np.bool_)
        self._hashes.update(hashes.tolist())
        return grids[np.sort(rows[~known])]


def _free_tiles(lexicon: Lexicon) -> dict[str, int]:
    """The lexicon's commonest letters as tiles, with how often each occurs."""
    letters = Counter("".join(lexicon.words)).most_common(MAX_FREE_TILES)
    return {"qu" if letter == "q" else letter: times for letter, times in letters}
