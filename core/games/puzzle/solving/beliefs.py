"""Guessing whole boards by belief propagation, when the tiles are unknown.

Each clue weighs all of its paths by what the other clues believe the cells hold, and then votes for
the tiles that its likely paths need. From random votes, the clues settle on a board that nearly
fits, which editing one board would take thousands of steps to reach.

An array has an axis for each of: clue, tile or letter of that clue, attempt, cell.
"""

from collections.abc import Sequence
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from core.board import neighbours
from core.games.puzzle.solving.runs import Run
from core.solver.batch import Grids

MOST_VOTES, MOST_ATTEMPTS = 80_000, 12
"""Attempts run side by side, and together take about as long as a slice of the SAT solver."""
ROUNDS, SETTLING_ROUNDS, ROUNDS_A_GUESS = 150, 40, 10
PACE = 0.2
"""The share of a vote that a round replaces. Clues that overlap would otherwise swing together."""
STRENGTH = 1.25
"""Votes count for a little more than the odds say, which makes the clues commit to one board."""
LEAST_CHANCE = 1e-6
LEAST_UNUSED = 0.01
"""No clue counts as sure to use a cell, or its vote there could never be overruled."""

_Array = NDArray[np.floating]


def likely_boards(
    clues: Sequence[Run], possible: NDArray[np.bool_], rng: np.random.Generator
) -> Grids:
    """`possible` has a row for each tile, and says which cells may hold it."""
    tiles, cells = possible.shape
    tracer = _Tracer(clues, tiles, isqrt(cells))
    attempts = np.clip(MOST_VOTES // (len(clues) * possible.size), 1, MOST_ATTEMPTS)
    votes = rng.random((len(clues), tiles, attempts, cells), np.float32) / 2
    barred = np.where(possible, 0, -np.inf).astype(np.float32)[:, None]
    guesses = []
    for done in range(1, ROUNDS + 1):
        total = votes.sum(axis=0) + barred
        if done >= SETTLING_ROUNDS and done % ROUNDS_A_GUESS == 0:
            guesses.append(total.argmax(axis=0))
        # A clue leaves out its own vote, or it would only hear itself.
        chances = np.exp(total - total.max(axis=0) - votes)
        chances /= chances.sum(axis=1, keepdims=True)
        chances += LEAST_CHANCE
        used = tracer.use(chances)
        unused = np.maximum(1 - used.sum(axis=1, keepdims=True), LEAST_UNUSED)
        votes *= 1 - PACE
        votes += PACE * STRENGTH * np.log(1 + used / (chances * unused))
    return np.concatenate(guesses).astype(np.int32)


class _Tracer:
    """Sums over all the paths of every clue, forwards and then backwards."""

    def __init__(self, clues: Sequence[Run], tiles: int, size: int) -> None:
        longest = max(map(len, clues))
        self._tiles = np.array([[*clue, *[-1] * (longest - len(clue))] for clue in clues])
        self._ended = self._tiles < 0
        self._letters_of = (self._tiles[:, None] == np.arange(tiles)[:, None]).astype(np.float32)
        self._twins = (
            self._letters_of.mT @ self._letters_of * (1 - np.eye(longest, dtype=np.float32))
        )
        self._touching = np.zeros((size**2, size**2), np.float32)
        for cell, around in enumerate(neighbours(size, size)):
            self._touching[cell, list(around)] = 1
        self._left_free: _Array = np.ones(1, np.float32)

    def use(self, chances: _Array) -> _Array:
        """The chance that each clue's path uses each cell as each tile."""
        fits = chances[np.arange(len(chances))[:, None], self._tiles] * self._left_free
        before, after = fits.copy(), np.ones_like(fits)
        for at in range(1, fits.shape[1]):
            before[:, at] *= before[:, at - 1] @ self._touching
            after[:, -at - 1] = (after[:, -at] * fits[:, -at]) @ self._touching
            after[self._ended[:, -at], -at - 1] = 1
        lies = before * after
        lies[self._ended] = 0
        lies /= lies[:, :1].sum(axis=-1, keepdims=True) + np.finfo(np.float32).tiny
        # These sums let a path come back to a cell, so next time equal letters keep apart.
        free = np.maximum(1 - _combine(self._twins, lies), LEAST_CHANCE)
        self._left_free = (self._left_free + free) / 2
        return _combine(self._letters_of, lies)


def _combine(weights: _Array, by_letter: _Array) -> _Array:
    clues, letters, *rest = by_letter.shape
    sums: _Array = weights @ by_letter.reshape(clues, letters, -1)
    return sums.reshape(clues, -1, *rest)
