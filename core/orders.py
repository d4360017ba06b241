"""Boards to order: a rich one, or one that hides a word. Both are legal for the dice.

These climb from a roll by small edits, on the default engine: it has answered before numba would
have loaded. Each has a budget of steps, and asks `should_stop` between steps.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from core.board import Board, Path, neighbours
from core.dice import DiceSet
from core.dice.deal import is_lively, shows_a_slur
from core.dice.fit import DiceFit
from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.language.offensive import choice_holds_a_slur
from core.lexicon import FAMILIAR, Lexicon
from core.solver import solve
from core.solver.batch import Batch
from core.solver.edits import random_edits
from core.solver.scorer import Scorer
from core.solver.values import words_offered

EDITS_A_STEP = 48
RICH_CLIMBS, RICH_STEPS = 8, 60
HIDING_CLIMBS, HIDING_STEPS = 10, 10
SHORTEST_HIDDEN = 2
MAX_HIDDEN_TEXT = 40
_NAME_MARKS = "-'’."


def rich_words(dice: DiceSet) -> int:
    """How many words make a board rich: twice the most familiar words that a dealt board has."""
    return 2 * dice.familiar_words[-1]


def rich_board(
    dice: DiceSet, lexicon: Lexicon, random: Random, should_stop: Callable[[], bool] = lambda: False
) -> Board:
    """A board with `rich_words` familiar words.

    If stopped short of that, it settles for a board that gets there with rarer words counted too.
    """
    wanted, climber = rich_words(dice), _Climber(dice, lexicon, random)
    climbs = (climber.climb(dice.roll(random), wanted) for _ in range(RICH_CLIMBS))
    steps = (step for climb in climbs for step in islice(climb, RICH_STEPS))
    best, most = dice.roll(random), 0
    for board, familiar in steps:
        if familiar > most and not shows_a_slur(board, lexicon.language):
            best, most = board, familiar
        if most >= wanted or should_stop():
            break
    if len(solve(best, lexicon, dice.scoring.min_length).keys() - lexicon.blocked) < wanted:
        raise Refusal(tr("No board with {words} words turned up in time: try again.", words=wanted))
    return best


def word_to_hide(text: str, dice: DiceSet, language: Language) -> str:
    """The letters of a typed word or name, if the dice can spell them. Takes no search."""
    if len(text) > MAX_HIDDEN_TEXT:
        raise Refusal(tr("A hidden word has at most {most} characters.", most=MAX_HIDDEN_TEXT))
    folded = language.fold(text)
    word = "".join(c for c in folded if not c.isspace() and c not in _NAME_MARKS)
    if len(word) < SHORTEST_HIDDEN:
        raise Refusal(tr("A hidden word needs at least {least} letters.", least=SHORTEST_HIDDEN))
    if choice_holds_a_slur(folded, language):
        raise Refusal(tr("That word is never put on a board."))
    fit = DiceFit(dice)
    for letter in word:
        if letter.isalpha() and letter not in language.alphabet:
            raise Refusal(
                tr("No die shows {letter}, which this language lacks.", letter=quoted(letter))
            )
        if not letter.isalpha():
            raise Refusal(
                tr("No die shows {symbol}: a hidden word is letters only.", symbol=quoted(letter))
            )
    if not any(fit.spellings(word)):
        raise Refusal(_why_unspellable(word, dice, fit))
    return word


def board_hiding(
    word: str,
    dice: DiceSet,
    lexicon: Lexicon,
    random: Random,
    should_stop: Callable[[], bool] = lambda: False,
) -> Board:
    """A board on which `word_to_hide(word, dice)` can be traced, in the lexicon or not.

    It is as lively as a dealt board or, where the word leaves no room for that, the nearest found.
    """
    letters, fit = word_to_hide(word, dice, lexicon.language), DiceFit(dice)
    spellings = list(fit.spellings(letters))
    climber = _Climber(dice, lexicon, random)
    wanted = dice.familiar_words[len(dice.familiar_words) // 2]
    seen: dict[Board, int] = {}

    def steps() -> Iterator[tuple[Board, int]]:
        for _ in range(HIDING_CLIMBS):
            start, path = _roll_around(random.choice(spellings), dice, fit, random)
            yield from islice(climber.climb(start, wanted, fixed=path), HIDING_STEPS)

    for board, familiar in steps():
        if familiar in dice.familiar_words and is_lively(board, dice, lexicon):
            return board
        seen[board] = abs(familiar - wanted)
        if should_stop():
            break
    return min(seen, key=lambda board: (shows_a_slur(board, lexicon.language), seen[board]))


class _Climber:
    def __init__(self, dice: DiceSet, lexicon: Lexicon, random: Random) -> None:
        self._fit = DiceFit(dice)
        self._scorer = Scorer(lexicon, words_offered(lexicon, dice.scoring, FAMILIAR))
        self._rng = np.random.default_rng(random.getrandbits(64))
        self._faces = self._indexes([face for die in dice.dice for face in die])

    def climb(
        self, start: Board, wanted: int, fixed: Collection[int] = ()
    ) -> Iterator[tuple[Board, int]]:
        """Legal boards with their familiar words: each the edit of the last nearest `wanted`.

        A step is taken even if every edit is worse, which gets a climb off a small summit.
        """
        tiles, grid = self._fit.tiles, self._indexes(start.tiles)
        cells = np.array([cell for cell in range(len(grid)) if cell not in fixed], np.intp)
        if not len(cells):
            yield start, int(self._scorer.score(Batch.of([start])).words[0])
        while len(cells):
            edits = random_edits(grid, EDITS_A_STEP, cells, self._faces, self._rng)
            # Staying put is the one move that is sure to be legal.
            batch = Batch(tiles, np.vstack([edits, grid]), start.width)
            familiar = self._scorer.score(batch).words
            unchanged = (batch.grids == grid).all(axis=1)
            ranked = np.lexsort((abs(familiar - wanted), unchanged))
            row = next(row for row in ranked if self._fit.allows(batch.board(row).tiles))
            grid = batch.grids[row]
            yield batch.board(row), int(familiar[row])

    def _indexes(self, tiles: Sequence[str]) -> NDArray[np.int32]:
        return np.array([self._fit.tiles.index(tile) for tile in tiles], np.int32)


def _why_unspellable(word: str, dice: DiceSet, fit: DiceFit) -> str:
    facts = {"size": dice.size, "word": quoted(word)}
    if "q" in word.replace("qu", "") and "q" not in fit.tiles and "qu" in fit.tiles:
        return tr("The {size}×{size} dice cannot spell {word}: Q comes only as Qu.", **facts)
    if len(word.replace("qu", "q")) > len(dice.dice):
        return tr(
            "The {size}×{size} dice cannot spell {word}: it needs more than their {tiles} tiles.",
            tiles=len(dice.dice),
            **facts,
        )
    for letter in dict.fromkeys(word):
        most = sum(letter in "".join(die) for die in dice.dice)
        if not most:
            return tr(
                "The {size}×{size} dice cannot spell {word}: {letter} is on none of them.",
                letter=letter.upper(),
                **facts,
            )
        if word.count(letter) > most:
            return tr(
                "The {size}×{size} dice cannot spell {word}: {letter} is on only {most} of them.",
                letter=letter.upper(),
                most=most,
                **facts,
            )
    return tr(
        "The {size}×{size} dice cannot spell {word}: too many of its letters are on the same dice.",
        **facts,
    )


def _roll_around(
    tiles: Sequence[str], dice: DiceSet, fit: DiceFit, random: Random
) -> tuple[Board, Path]:
    """A roll with these tiles laid along a random path, and that path."""
    tour = _random_tour(dice.size, random)
    offset = random.randint(0, len(tour) - len(tiles))
    rest = fit.roll_the_rest(tiles, random)
    tile_at = dict(zip(tour, [*rest[:offset], *tiles, *rest[offset:]], strict=True))
    board = Board(tuple(tile_at[cell] for cell in range(len(tour))), dice.size)
    return board, tuple(tour[offset : offset + len(tiles)])


def _random_tour(size: int, random: Random) -> list[int]:
    """A path through every cell. Backbite moves scramble a snake, and never hit a dead end."""
    touching = neighbours(size, size)
    tour = [y * size + (size - 1 - x if y % 2 else x) for y in range(size) for x in range(size)]
    for _ in range(10 * len(tour)):
        if random.getrandbits(1):
            tour.reverse()
        cut = tour.index(random.choice(touching[tour[-1]])) + 1
        tour[cut:] = reversed(tour[cut:])
    return tour
