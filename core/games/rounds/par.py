"""Pars, which let players of any strength compete.

worth      the points of all of a board's familiar words
yardstick  a round's worth, allowing for how much of it there is time to find
pace       a player's points, with nothing struck or doubled, as a share of the yardstick
par        the points that their recent paces lead us to expect of them in one round
"""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from math import sqrt

RECENT_ROUNDS = 100
"""So many that throwing them all, to start afresh, costs more wins than it brings."""
AT_PAR = 100

_USUAL_WORTH, _USUAL_SECONDS = 150, 180
_NEWCOMERS_PACE = 0.12
_LEAP, _RISE, _FALL = 0.8, 0.3, 0.06
_SETTLING_ROUNDS = 3
_POOR, _THROWN, _BEYOND_LUCK = 0.07, 0.33, 0.6
"""Gaps in pace, as multiples of the root of the usual one."""
_LEAST_PAR = 2


def yardstick(worth: int, seconds: int) -> float:
    """Twice the words, or twice the time, gives a player less than twice the points."""
    board: float = (max(worth, 1) / _USUAL_WORTH) ** 0.75
    return _USUAL_WORTH * board * sqrt(seconds / _USUAL_SECONDS)


def telling_paces(history: Sequence[tuple[float, bool]]) -> list[float]:
    """Of paces, oldest first, each with whether it was on a daily board.

    Those only give a player their first par. Par rises more readily than it falls, so counting
    them all would leave whoever plays every day with a harder one than their rivals.
    """
    at_first = [pace for pace, _ in takewhile(lambda each: each[1], history)]
    return at_first[-_SETTLING_ROUNDS:] + [pace for pace, is_daily in history if not is_daily]


def par_of(paces: Iterable[float], measure: float) -> int:
    """From paces, oldest first, for a round whose yardstick is `measure`.

    A very poor round lowers it no more than a poor one, and a thrown one not at all, so losing
    does not pay.
    """
    usual = _NEWCOMERS_PACE
    for played, pace in enumerate(paces):
        if played < _SETTLING_ROUNDS:
            usual += (pace - usual) / (played + 1)
        elif pace > usual:
            is_leap = pace - usual > _BEYOND_LUCK * sqrt(usual)
            usual += (_LEAP if is_leap else _RISE) * (pace - usual)
        elif usual - pace < _THROWN * sqrt(usual):
            usual -= _FALL * min(usual - pace, _POOR * sqrt(usual))
    return max(_LEAST_PAR, round(usual * measure))


def against_par(points: int, par: int) -> int:
    """100 at par, and at most 200, so that a strong newcomer's first round decides no match.

    Luck grows as the root of par. By plain difference the strong would win most rounds, and by
    ratio the weak would.
    """
    if not points:
        return 0
    return max(1, min(2 * AT_PAR, round(AT_PAR + 10 * (points - par) / sqrt(par))))
