"""Skill ratings, by the Weng-Lin method."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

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


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """The players' skills after a round in which they took these places."""
    model = PlackettLuce()
    teams = [[model.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = model.rate(teams, ranks=[float(place) for place in places])
    return [
        Skill(new.mu, new.sigma, old.rounds + 1) for [new], old in zip(rated, skills, strict=True)
    ]
