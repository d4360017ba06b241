"""The search for the highest-scoring board.

climb   an ascent from random boards, then more from shaken copies of its best board, until
        PATIENCE in a row have found nothing better
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from core.board import Board
from core.dice import DiceSet, dice_for
from core.dice.fit import DiceFit
from core.errors import Refusal
from core.language import DEFAULT_LANGUAGE
from core.lexicon import Lexicon
from core.solver.ascent import SCORED_AT_ONCE, Ascent
from core.solver.batch import Batch
from core.solver.scorer import Engine, Scorer

POOL_SIZE = 30
"""A pool twenty times as large seldom leaves the hill that it started on either."""
PATIENCE = 10
SHIFTS = ((0, 0), (0, 0), (0, 0), (1, 0), (1, 1))
MAX_FREE_TILES = 32


class ScoredBoard(NamedTuple):
    points: int
    words: int
    board: Board


class ClimbProgress(NamedTuple):
    boards_scored: int
    best: ScoredBoard
    """The best of its climb so far."""


def better(one: ScoredBoard | None, other: ScoredBoard) -> ScoredBoard:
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
        self._scoring = dice_for(self._roll(random), DEFAULT_LANGUAGE).scoring

    def steps(self, climb_numbers: Iterable[int], engine: Engine) -> Iterator[ClimbProgress]:
        """Make these climbs. Steps are short, so a caller can keep time and stop at any of them."""
        scorer = Scorer.for_points(self._lexicon, self._scoring, engine)
        for number in climb_numbers:
            yield from self._climb(scorer, Random(self._seed + number))

    def _climb(self, scorer: Scorer, random: Random) -> Iterator[ClimbProgress]:
        starts = [self._roll(random) for _ in range(POOL_SIZE)]
        best, scored, failures = ScoredBoard(-1, 0, starts[0]), 0, 0
        while failures < PATIENCE:
            failures += 1
            ascent = Ascent(self._batch(starts), scorer, self._fit, random)
            for count in ascent.run():
                points, words, grid = ascent.best
                if points > best.points:
                    board = Batch(self._tiles, grid[None], self._size).board(0)
                    best, failures = ScoredBoard(points, words, board.canonical()), 0
                scored += count
                if scored >= SCORED_AT_ONCE:
                    yield ClimbProgress(scored, best)
                    scored = 0
            starts = self._shaken(best.board, random)
        yield ClimbProgress(scored, best)

    def _shaken(self, board: Board, random: Random) -> list[Board]:
        """Copies of a board, perhaps moved a step, each with a corner or side filled afresh."""
        size, half = self._size, ceil(self._size / 2)
        square = np.reshape(random.choice(board.symmetries()).tiles, (size, size))
        tiles = np.roll(square, random.choice(SHIFTS), axis=(0, 1)).ravel().tolist()
        height, width = random.randint(2, half), random.choice((half, size, size))
        loose = [row * size + column for row in range(height) for column in range(width)]
        boards = []
        for _ in range(POOL_SIZE):
            # The same tiles in a new order are sure to fit the dice.
            bag = [tiles[cell] for cell in loose] if self._dice else self._roll(random).tiles
            for cell, tile in zip(loose, random.sample(bag, len(loose)), strict=True):
                tiles[cell] = tile
            boards.append(Board(tuple(tiles), size))
        return boards

    def _batch(self, boards: list[Board]) -> Batch:
        grids = [[*map(self._tiles.index, board.tiles)] for board in boards]
        return Batch(self._tiles, np.array(grids, np.int32), self._size)

    def _roll(self, random: Random) -> Board:
        if self._dice:
            return self._dice.roll(random)
        tiles = random.choices(self._tiles, list(self._frequency.values()), k=self._size**2)
        return Board(tuple(tiles), self._size)


def _free_tiles(lexicon: Lexicon) -> dict[str, int]:
    """The lexicon's commonest letters as tiles, with how often each occurs."""
    letters = Counter(chain.from_iterable(lexicon.ordered)).most_common(MAX_FREE_TILES)
    return {"qu" if letter == "q" else letter: times for letter, times in letters}
