"""A duel, and the rules that keep challenges from being a nuisance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.errors import Refusal
from core.i18n import tr

OPEN_SECONDS = 86400
REST_DAYS = 7
"""Before someone who let a challenge go can be challenged by the same person again."""
MOST_OPEN = 3


class Half(NamedTuple):
    """One player's attempt."""

    round_id: int
    is_over: bool


@dataclass(frozen=True, slots=True)
class Duel:
    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    made_at: float
    closes_at: float
    challenger: int
    opponent: int | None
    """None while anyone may accept."""
    halves: dict[int, Half]
    """Of those who have begun, in that order."""

    @property
    def players(self) -> list[int]:
        return [self.challenger] if self.opponent is None else [self.challenger, self.opponent]

    @property
    def is_complete(self) -> bool:
        return sum(half.is_over for half in self.halves.values()) == 2

    @property
    def is_answered(self) -> bool:
        return self.opponent in self.halves

    def is_open(self, now: float) -> bool:
        return now < self.closes_at and not self.is_complete


def check_challenge(
    challenger: int, opponent: int | None, recent: Sequence[Duel], now: float
) -> None:
    """`recent` has the duels of both within the last `REST_DAYS`, the latest first."""
    if opponent == challenger:
        raise Refusal(tr("A duel needs someone else: name them, or leave it open to anyone."))
    between = [
        duel for duel in recent if {duel.challenger, duel.opponent} == {challenger, opponent}
    ]
    if any(duel.is_open(now) for duel in between):
        raise Refusal(tr("You have that duel open already: press Play on its post."))
    if sum(duel.challenger == challenger and duel.is_open(now) for duel in recent) >= MOST_OPEN:
        raise Refusal(tr("You have {most} challenges open: wait for one to end.", most=MOST_OPEN))
    last = between[0] if between and opponent else None
    if last and last.challenger == challenger and not last.is_answered:
        raise Refusal(
            tr("They let your last challenge go, so wait a week, or for them to challenge you.")
        )


def may_notify(opponent: int, recent: Sequence[Duel], now: float) -> bool:
    """Whoever has left a challenge unanswered in the last day is not told of another."""
    return not any(
        duel.opponent == opponent and not duel.is_answered and now < duel.made_at + OPEN_SECONDS
        for duel in recent
    )
