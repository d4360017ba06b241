"""The hunt: all day to find every common word on one board.

target  a word that has to be found
bonus   any other word that counts

A day's hunt is a whole venue's. A practice hunt is one player's own, and counts for nothing.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple

from core.board import Board
from core.board.scoring import longest_first
from core.dice import DEFAULT_DICE, DiceSet, dice_set
from core.dice.deal import MAX_ROLLS, shows_a_slur
from core.errors import Refusal
from core.games.hunt.targets import is_expected
from core.games.shared.day import Daily
from core.games.shared.misses import MAX_MISSES, Miss, excess_guesses
from core.games.shared.receipt import Receipt
from core.games.shared.referee import HouseRules, Solution, Verdict
from core.i18n import mark, tr
from core.language import EN, Language
from core.lexicon import COMMON, Lexicon
from core.solver import solve

MIN_LENGTH = 4
TARGETS = range(25, 61)
"""In English, and wherever boards are as rich: more would only make it a chore."""
HINTS = 3
BONUS_POINTS = 1
RANKS = {
    # Translators: the lowest of a word hunter's seven ranks.
    0: mark("Setting out"),
    # Translators: a word hunter's rank.
    10: mark("Scout"),
    # Translators: a word hunter's rank.
    25: mark("Tracker"),
    # Translators: a word hunter's rank.
    40: mark("Trapper"),
    # Translators: a word hunter's rank.
    60: mark("Ranger"),
    # Translators: a word hunter's rank.
    80: mark("Eagle eye"),
    # Translators: the rank of a hunter who has found every word.
    100: mark("Clean sweep"),
}
"""By the percentage of the targets that earns each."""


def percent(found: int, total: int) -> int:
    """Rounded down, so that 100 means all."""
    return 100 * found // total


def rank(found: int, total: int) -> str:
    return tr(RANKS[max(least for least in RANKS if least <= percent(found, total))])


@dataclass(frozen=True, slots=True)
class Hunt:
    """Secret until it closes."""

    guild_id: int
    day: date
    closes_at: float
    board: Board
    targets: tuple[str, ...]
    """Longest first."""
    solution: Solution
    """Its legal words are the targets and the bonus words."""
    language: Language = EN
    practice: int = 0
    """Its id, if it is not the day's."""


class WordHint(NamedTuple):
    start: str
    length: int
    cell: int
    """Where the word can begin."""

    def __str__(self) -> str:
        return self.start.upper().ljust(self.length, "·")


@dataclass(frozen=True, slots=True)
class Progress:
    """What one player has done in one hunt."""

    words: tuple[str, ...] = ()
    """Oldest first."""
    guesses: frozenset[str] = frozenset()
    """What they sent that the tiles do not spell."""
    hinted: tuple[int, ...] = ()
    """Places among the targets, and not words, since players can download their own data."""

    def after_entry(self, words: Iterable[str], misses: Mapping[str, Miss]) -> "Progress":
        guesses = self.guesses.union(w for w, miss in misses.items() if miss is Miss.OFF_BOARD)
        if len(guesses) > MAX_MISSES:
            raise Refusal(
                tr(
                    "That would make over {most} guesses that are not on the board,"
                    " so none of it was taken: send only words that you can see.",
                    most=MAX_MISSES,
                )
            )
        return replace(self, words=tuple(dict.fromkeys([*self.words, *words])), guesses=guesses)

    def after_hint(self, hunt: Hunt) -> "Progress":
        """It is for the longest target that has none yet."""
        unfound = [place for place, word in enumerate(hunt.targets) if word not in self.words]
        if not unfound:
            raise Refusal(tr("You have found every word, so there is nothing to hint at."))
        if len(self.hinted) >= HINTS:
            raise Refusal(tr("You have had all {hints} hints for this hunt.", hints=HINTS))
        if (place := next((p for p in unfound if p not in self.hinted), None)) is None:
            raise Refusal(tr("Every word that is left has its hint already."))
        return replace(self, hinted=(*self.hinted, place))


@dataclass(frozen=True, slots=True)
class HuntState:
    """All that one player may know of a hunt. It holds no word that they have not found."""

    day: date
    closes_at: float
    board: Board
    found: list[str]
    """Targets, oldest first."""
    bonus: list[str]
    total: int
    left: dict[int, int]
    """How many targets remain of each length, the shortest first."""
    faded: frozenset[int]
    """Cells that no remaining target uses, by any path."""
    hints: list[WordHint]
    """Those whose word is still to be found."""
    hints_left: int
    points: int
    fine: int
    language: Language = EN
    """Words are held as tiles, which it spells."""
    is_helped: bool = False
    practice: int = 0

    @classmethod
    def of(cls, hunt: Hunt, progress: Progress) -> "HuntState":
        board, cells = hunt.board, _cells_by_word(hunt.board, hunt.targets)
        found = [word for word in progress.words if word in cells]
        bonus = [word for word in progress.words if word not in cells]
        left = [word for word in hunt.targets if word not in found]
        hinted = (hunt.targets[place] for place in progress.hinted)
        fine = excess_guesses([Miss.OFF_BOARD] * len(progress.guesses), len(progress.words))
        earned = dice_set(DEFAULT_DICE).scoring.total(found) + BONUS_POINTS * len(bonus)
        return cls(
            day=hunt.day,
            closes_at=hunt.closes_at,
            board=board,
            found=found,
            bonus=bonus,
            total=len(hunt.targets),
            left=dict(Counter(map(len, reversed(left)))),
            faded=frozenset(range(len(board.tiles))).difference(*(cells[word] for word in left)),
            hints=[_hint(board, word) for word in hinted if word in left],
            hints_left=HINTS - len(progress.hinted),
            points=max(0, earned - fine),
            fine=fine,
            language=hunt.language,
            practice=hunt.practice,
        )

    @property
    def percent(self) -> int:
        return percent(len(self.found), self.total)

    @property
    def rank(self) -> str:
        return rank(len(self.found), self.total)

    @property
    def next_rank(self) -> tuple[str, int] | None:
        """Its name, and how many more targets earn it."""
        if (least := next((least for least in RANKS if least > self.percent), None)) is None:
            return None
        return tr(RANKS[least]), ceil(least * self.total / 100) - len(self.found)

    @property
    def fine_notice(self) -> str:
        if not self.fine:
            return ""
        return tr("Guesses that are not on the board cost you {points}.", points=self.fine)

    @property
    def is_complete(self) -> bool:
        return not self.left


@dataclass(frozen=True, slots=True, kw_only=True)
class HuntReceipt(Receipt):
    state: HuntState
    bonus: list[str]
    """Those of the accepted words that are no targets."""

    @property
    def fine_notice(self) -> str:
        return self.state.fine_notice

    def _reason(self, verdict: Verdict) -> str:
        if verdict is Verdict.TOO_SHORT:
            return tr("Under {shortest} letters", shortest=MIN_LENGTH)
        return Receipt._reason(self, verdict)


class HuntScore(NamedTuple):
    """One line of a day's table."""

    user_id: int
    points: int
    found: int
    total: int


def deal_hunt(
    daily: Daily, lexicon: Lexicon, house: HouseRules, random: Random, taken: Iterable[Board] = ()
) -> Hunt:
    """A board that is none of those `taken`, with a long target on it and no idle tile."""
    known = {board.canonical() for board in taken}
    language = lexicon.language
    dice = dice_set(DEFAULT_DICE, language)
    how_many, long_word = _good_hunt(dice)
    for roll in range(2 * MAX_ROLLS):
        board = dice.roll(random)
        paths = solve(board, lexicon, MIN_LENGTH)
        if roll < MAX_ROLLS:
            common = [word for word in paths if is_expected(word, lexicon)]
        else:  # A harder hunt is better than none.
            common = [word for word in paths if lexicon.features(word, COMMON)]
        targets = longest_first(word for word in common if house.permits(word, lexicon))
        if (
            len(targets) in how_many
            and len(targets[0]) >= long_word
            and len({cell for word in targets for cell in paths[word]}) == len(board.tiles)
            and board.canonical() not in known
            and not shows_a_slur(board, language)
        ):
            own = solve(board, Lexicon.from_words(house.allowed, language), MIN_LENGTH)
            solution = Solution.under(house, [*paths, *own], lexicon)
            day = daily.guild_id, daily.day, daily.closes_at
            return Hunt(*day, board, tuple(targets), solution, language)
    raise Refusal(tr("I could deal no hunt: too many common words are banned here."))


def _good_hunt(dice: DiceSet) -> tuple[range, int]:
    """How many targets, and how long the longest at least. Poorer boards are asked for less."""
    english = dice_set(DEFAULT_DICE)
    richness = dice.familiar_words.start / english.familiar_words.start
    if richness >= 1:
        return TARGETS, dice.long_word
    how_many = range(round(richness * TARGETS[0]), round(richness * TARGETS[-1]) + 1)
    return how_many, min(dice.long_word, english.long_word - 1)


def _hint(board: Board, word: str) -> WordHint:
    return WordHint(word[: len(word) // 2], len(word), next(board.paths(word))[0])


@lru_cache(maxsize=64)
def _cells_by_word(board: Board, words: tuple[str, ...]) -> dict[str, set[int]]:
    return {word: {cell for path in board.paths(word) for cell in path} for word in words}
