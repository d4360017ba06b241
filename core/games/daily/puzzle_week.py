"""Which puzzle each day of the week has."""

from core.games.puzzle.attempt import Kind
from core.games.puzzle.model import Level
from core.games.shared.day import Daily

PUZZLE_WEEK: list[Kind] = [
    (3, Level.EASY),
    (3, Level.MEDIUM),
    (4, Level.EASY),
    (3, Level.HARD),
    (4, Level.MEDIUM),
    (5, Level.EASY),
    (4, Level.HARD),
]
"""From Monday to Sunday."""


def puzzle_kind(daily: Daily) -> Kind:
    return PUZZLE_WEEK[daily.day.weekday()]
