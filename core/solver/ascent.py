"""One ascent of the search for the best board.

It keeps a pool of the best boards so far, tries the edits of the best one that it has not yet
expanded, and ends when it has expanded them all.
"""

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.dice.fit import DiceFit
from core.solver.batch import Batch, Grids
from core.solver.edits import all_edits
from core.solver.scorer import Scorer

SCORED_AT_ONCE = 256
"""Few enough that the default engine notices a stop promptly, even on dense 6x6 boards."""
NEAR_MISS = 0.94
"""An edit is tried again if its last result suggests this share of the score to beat."""
EDIT_SLOTS = 1 << 16


class Member(NamedTuple):
    points: int
    words: int
    grid: Grids


class Ascent:
    """The starts fit the dice, if there are any, and their number is the size of the pool."""

    def __init__(self, starts: Batch, scorer: Scorer, fit: DiceFit | None, random: Random) -> None:
        self._starts, self._scorer, self._fit = starts, scorer, fit
        self._pool = _Pool(*starts.grids.shape)
        self._seen = _Seen(starts.width, random)
        self._record = _EditRecord(starts.width**2, len(starts.tiles), random)

    @property
    def best(self) -> Member:
        return self._pool.member(0)

    def run(self) -> Iterator[int]:
        """Says how many boards it has scored after each batch."""
        yield from self._try(self._seen.keep_new(self._starts.grids))
        while parent := self._pool.take():
            edits = all_edits(parent.grid[None], self._starts.width, len(self._starts.tiles))
            edits = self._seen.keep_new(self._record.promising(parent, edits, self._pool.bar))
            self._record.note(parent, edits, (yield from self._try(edits)))

    def _try(self, grids: Grids) -> Generator[int, None, NDArray[np.int64]]:
        all_points = np.empty(len(grids), np.int64)
        for start in range(0, len(grids), SCORED_AT_ONCE):
            part = slice(start, start + SCORED_AT_ONCE)
            batch = Batch(self._starts.tiles, grids[part], self._starts.width)
            scores = np.array(self._scorer.score(batch))
            all_points[part] = scores[0]
            rows = np.flatnonzero(scores[0] > self._pool.bar).tolist()
            if self._fit:
                rows = [row for row in rows if self._fit.allows(batch.board(row).tiles)]
            if rows:
                self._pool.add(batch.grids[rows], scores.T[rows])
            yield len(batch)
        return all_points


class _Pool:
    """The best boards of an ascent, best first."""

    def __init__(self, size: int, cells: int) -> None:
        self._size = size
        self._grids = np.empty((0, cells), np.int32)
        self._scores = np.empty((0, 2), np.int64)  # Points and words.
        self._waiting = np.empty(0, np.bool_)

    @property
    def bar(self) -> int:
        """The score to beat for a place."""
        return int(self._scores[-1, 0]) if len(self._scores) == self._size else -1

    def member(self, row: int) -> Member:
        points, words = self._scores[row].tolist()
        return Member(points, words, self._grids[row])

    def add(self, grids: Grids, scores: NDArray[np.int64]) -> None:
        scores = np.concatenate([self._scores, scores])
        kept = np.argsort(-scores[:, 0], kind="stable")[: self._size]
        self._scores = scores[kept]
        self._grids = np.concatenate([self._grids, grids])[kept]
        self._waiting = np.concatenate([self._waiting, np.ones(len(grids), np.bool_)])[kept]

    def take(self) -> Member | None:
        """The best board that has not been taken before."""
        row = int(self._waiting.argmax())
        if not self._waiting[row]:
            return None
        self._waiting[row] = False
        return self.member(row)


class _Seen:
    """The boards that an ascent has scored, by a hash that rotations and reflections share."""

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


class _EditRecord:
    """The share of its points that a board kept when each edit was last tried.

    The boards of a pool are alike, so most edits are known to be hopeless without scoring them.
    An edit's slot is a hash of the tiles that it puts down, with their cells.
    """

    def __init__(self, cells: int, tiles: int, random: Random) -> None:
        rng = np.random.default_rng(random.getrandbits(64))
        self._hashes = rng.integers(EDIT_SLOTS, size=(cells, tiles))
        self._kept = np.full(EDIT_SLOTS, np.inf, np.float32)

    def promising(self, parent: Member, edits: Grids, bar: int) -> Grids:
        expected = self._kept[self._slots(parent, edits)] * (parent.points + 1)
        return edits[expected >= NEAR_MISS * bar]

    def note(self, parent: Member, edits: Grids, points: NDArray[np.int64]) -> None:
        # One is added to each score, since a board may have no words.
        self._kept[self._slots(parent, edits)] = (points + 1) / (parent.points + 1)

    def _slots(self, parent: Member, edits: Grids) -> NDArray[np.int64]:
        placed = self._hashes[np.arange(len(parent.grid)), edits] * (edits != parent.grid)
        slots: NDArray[np.int64] = placed.sum(axis=1) % EDIT_SLOTS
        return slots
