"""Skill ratings, by the Weng-Lin method."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from openskill.models import PlackettLuce

from core.games.rounds.teams import side_of

_PROVISIONAL_ROUNDS = 10
_STEEPEST_FALL = 5


class Skill(NamedTuple):
    mu: float = 25.0
    sigma: float = 25.0 / 3
    rounds: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate: 1000 for a newcomer, and one lucky round moves it little.

        A few losses to a strong player say little, so it is shown to fall only slowly.
        """
        estimate = round(1000 + 40 * (self.mu - 3 * self.sigma))
        return max(estimate, 1000 - _STEEPEST_FALL * self.rounds)

    @property
    def is_provisional(self) -> bool:
        return self.rounds < _PROVISIONAL_ROUNDS


def rate(skills: Sequence[Skill], places: Sequence[int], teams: Sequence[int] = ()) -> list[Skill]:
    """The players' skills after a round in which they took these places, in these teams if any."""
    model, by_side = PlackettLuce(), defaultdict(list)
    for at in range(len(skills)):
        by_side[side_of(at, teams[at] if teams else 0)].append(at)
    sides = list(by_side.values())
    rated = model.rate(
        [[model.rating(skills[at].mu, skills[at].sigma) for at in side] for side in sides],
        ranks=[float(places[side[0]]) for side in sides],
    )
    after = dict(zip(chain(*sides), chain(*rated), strict=True))
    return [Skill(after[at].mu, after[at].sigma, old.rounds + 1) for at, old in enumerate(skills)]
