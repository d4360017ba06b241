"""What is kept of games once they are over."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.games.league.periods import Title
from core.games.league.skill import Skill
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round
from core.games.rounds.teams import side_of
from core.games.shared.day import Streak
from core.language import EN, Language


class Score(NamedTuple):
    user_id: int
    points: int
    won: bool = False


class Total(NamedTuple):
    user_id: int
    points: int
    plays: int
    wins: int


class Placing(NamedTuple):
    """A standing without its words."""

    player: int
    place: int
    points: int
    team: int = 0


class Format(NamedTuple):
    """What two rounds must share for their scores to be compared."""

    game: str
    dice: str
    mode: Mode
    seconds: int
    language: str = EN.code

    @classmethod
    def of(cls, round_: Round) -> "Format":
        return cls(
            round_.game, round_.dice or "", round_.mode, round_.seconds, round_.language.code
        )


@dataclass(frozen=True, slots=True)
class Stats:
    totals: dict[str, Total]
    """By game, for the period asked for."""
    skill: Skill
    streak: Streak
    shares: list[float]
    """Of the familiar words, in the latest ranked rounds, oldest first."""
    league_points: int = 0
    titles: list[Title] = field(default_factory=list)
    """The latest first."""
    daily_wins: int = 0
    feats: dict[str, int | str] = field(default_factory=dict)
    """What each game counts of its own, by marked label."""
    solo_totals: dict[str, Total] = field(default_factory=dict)
    """Like `totals`, for the rounds that were played alone."""
    personal_bests: dict[Format, int] = field(default_factory=dict)
    best_words: dict[Language, str] = field(default_factory=dict)
    """The longest word by its language, after the best in the venue's own if that is another."""


def count_sides(placings: Sequence[Placing]) -> int:
    return len({side_of(p.player, p.team) for p in placings})


def scores_of(placings: Sequence[Placing], *, is_contest: bool) -> list[Score]:
    """A team's win is also that of a member whose own words scored nothing."""
    won = {side_of(p.player, p.team) for p in placings if p.place == 1 and p.points > 0}
    return [
        Score(p.player, p.points, is_contest and side_of(p.player, p.team) in won) for p in placings
    ]
