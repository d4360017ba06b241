"""A venue's day, and streaks of days."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from core.board import Board
from core.language import EN, Language

LONGEST_DAY_SECONDS = 75 * 3600
"""A move across the date line makes 50 hours, and a clock may be put back by a day.
A day that closes later still was dealt by a clock that was running ahead."""
_CLOCK_SLACK = timedelta(seconds=LONGEST_DAY_SECONDS)
DAYS_FOR_A_SPARE = 7


@dataclass(frozen=True, slots=True)
class Daily:
    guild_id: int
    day: date
    closes_at: float
    board: Board
    language: Language = EN
    """Of all three games. It is fixed with the deal, whatever the venue chooses later."""


class BoardScore(NamedTuple):
    user_id: int
    points: int
    best_word: str


class Streak(NamedTuple):
    current: int = 0
    best: int = 0
    has_spare: bool = False
    """Whether one missed day would be forgiven."""
    is_forgiven: bool = False
    """Whether it stands only because yesterday was."""


class StreakRecord(NamedTuple):
    """A streak as it stood on the last day that was played."""

    last_day: date = date.min
    current: int = 0
    best: int = 0
    has_spare: bool = False

    def on(self, today: date) -> Streak:
        """A streak stands until a whole day has been missed, or two with a day to spare."""
        gap = today - self.last_day
        if -_CLOCK_SLACK <= gap <= timedelta(days=1):
            return Streak(self.current, self.best, self.has_spare)
        if self.has_spare and gap == timedelta(days=2):
            return Streak(self.current, self.best, is_forgiven=True)
        return Streak(0, self.best)

    def after_playing(self, day: date) -> "StreakRecord":
        # An attempt may end after one on the next day.
        if timedelta(0) <= self.last_day - day <= _CLOCK_SLACK:
            return self
        before = self.on(day)
        current = before.current + 1
        has_spare = before.has_spare or current % DAYS_FOR_A_SPARE == 0
        return StreakRecord(day, current, max(self.best, current), has_spare)


def daily_board_key(guild_id: int, day: object) -> str:
    return f"board {guild_id} {day}"
