"""What a result earns in the league.

contest  those whose results are compared: a round, a quiz, or one day of a daily game or a puzzle
result   one player's score in one contest

A win over a second account earns 10, which is the least that a daily game does. Three results count
and there are three daily games, so farming adds nothing to the day of someone who plays those.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from heapq import nlargest

from core.i18n import tr

FOR_A_DAILY, FOR_ANY_OTHER = 10, 5
FOR_BEATING_ALL = 10
COUNTED_A_DAY = 3


def earned(
    scores: Mapping[int, float], anonymous: Iterable[float] = (), *, is_daily: bool
) -> dict[int, int]:
    """Each player's league points for one contest. `anonymous` scores only take up places."""
    ordered = sorted([*scores.values(), *anonymous])
    base = FOR_A_DAILY if is_daily else FOR_ANY_OTHER
    return {
        player: base + FOR_BEATING_ALL * bisect_left(ordered, score) // len(ordered)
        for player, score in scores.items()
    }


def winners(scores: Mapping[int, float], anonymous: Iterable[float] = ()) -> set[int]:
    """Nobody wins alone, or where all are level."""
    every = [*scores.values(), *anonymous]
    best, worst = max(every, default=0), min(every, default=0)
    return {player for player, score in scores.items() if score == best > worst}


def day_total(points: Iterable[int]) -> int:
    return sum(nlargest(COUNTED_A_DAY, points))


def rule_sentence() -> str:
    return tr(
        "A daily game earns {daily} points, and a quiz, a puzzle or a round with others {other},"
        " plus 1 for each tenth of its players that you beat; your best {counted} of a day"
        " count.",
        daily=FOR_A_DAILY,
        other=FOR_ANY_OTHER,
        counted=COUNTED_A_DAY,
    )
