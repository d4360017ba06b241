"""The kind of lead that a player loses most by not following, over their latest rounds."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from core.games.coach.leads import Kind, ways_in
from core.games.coach.sheet import Sheet
from core.i18n import mark, tr, trn

LATEST_ROUNDS = 20
LEAST_ROUNDS = 5
_STANDARD_ERRORS = 2
_NAMES = {
    # Translators: this and the next two are a player's bad habits.
    Kind.BACKWARDS: mark("not reading words backwards"),
    Kind.LONGER: mark("stopping one tile short"),
    Kind.FAMILY: mark("leaving a family of words too soon"),
}


class Trend(Enum):
    UNKNOWN = auto()
    SHRINKING = auto()
    STEADY = auto()
    GROWING = auto()


_TRENDS = {
    # Translators: this and the next three say how a bad habit is changing.
    Trend.UNKNOWN: mark("too early to see a trend"),
    Trend.SHRINKING: mark("shrinking"),
    Trend.STEADY: mark("no clear change"),
    Trend.GROWING: mark("growing"),
}


class Chances(NamedTuple):
    """The words to which a player's own led, in one round and by one kind of lead."""

    taken: int
    missed: int
    cost: int
    """What the missed ones would have gained the player, or taken from a rival."""


class Habit(NamedTuple):
    kind: Kind
    cost: float
    """In an average round."""
    trend: Trend

    def __str__(self) -> str:
        cost = trn(
            "about {count} point a round", "about {count} points a round", max(1, round(self.cost))
        )
        return f"{tr(_NAMES[self.kind])} · {cost} · {tr(_TRENDS[self.trend])}"


def count_chances(sheet: Sheet) -> dict[Kind, Chances]:
    """A word counts once, for the plainest lead to it."""
    chances: dict[Kind, Chances] = {}
    counted: set[str] = set()
    for kind in _NAMES:
        words: set[str] = set()
        for lead in sheet.leads:
            if lead.kind is kind and (had := ways_in(lead, sheet.mine)):
                words.update(word for word in lead.paths if had != [word])
        words = (words & sheet.featured) - counted
        counted |= words
        missed = words & sheet.missed
        cost = sum(sheet.worth(word).swing for word in missed)
        chances[kind] = Chances(len(words & sheet.mine), len(missed), cost)
    return chances


def costliest_habit(rounds: Sequence[Mapping[Kind, Chances]]) -> Habit | None:
    """From rounds in the order of play. None with too few, or if nothing was lost."""
    if len(rounds) < LEAST_ROUNDS:
        return None
    costs = {kind: fmean(each[kind].cost for each in rounds) for kind in _NAMES}
    kind = max(costs, key=costs.__getitem__)
    return (
        Habit(kind, costs[kind], _trend([each[kind] for each in rounds])) if costs[kind] else None
    )


def _trend(rounds: Sequence[Chances]) -> Trend:
    """By the share of chances missed. Points would grow with skill, as more words lead on."""
    shares = [missed / (taken + missed) for taken, missed, _ in rounds if taken + missed]
    if (half := len(shares) // 2) < LEAST_ROUNDS:
        return Trend.UNKNOWN
    older, newer = shares[:half], shares[-half:]
    change = fmean(newer) - fmean(older)
    if abs(change) <= _STANDARD_ERRORS * sqrt((variance(older) + variance(newer)) / half):
        return Trend.STEADY
    return Trend.SHRINKING if change < 0 else Trend.GROWING
