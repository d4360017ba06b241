"""The stretches of time that have a table."""

from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    """Since the season began, which is all time until a moderator starts a second."""

    def key(self, day: date) -> str:
        return day.strftime({"week": "%G-W%V", "month": "%Y-%m", "all": "all"}[self])


def season_key(number: int) -> str:
    """The period under which a finished season's table is kept."""
    return f"{_SEASON}{number}"


LAST_WEEK, LAST_MONTH = "last_week", "last_month"
_SEASON = "season-"


class Span(NamedTuple):
    """A period as it stands on one day."""

    key: str
    """Under which each game's own points are kept."""
    league_key: str
    first: date = date.min
    last: date = date.max
    season: int | None = None
    """If only one season's results are in it."""


def week_of(day: date) -> Span:
    monday, key = day - timedelta(day.weekday()), Period.WEEK.key(day)
    return Span(key, key, monday, monday + timedelta(6))


def month_of(day: date) -> Span:
    first, key = day.replace(day=1), Period.MONTH.key(day)
    return Span(key, key, first, (first + timedelta(31)).replace(day=1) - timedelta(1))


def span_of(period: str, today: date, season: int) -> Span:
    """`period` is a `Period`, `LAST_WEEK`, `LAST_MONTH` or a finished season's `season_key`."""
    if period.startswith(_SEASON):
        return Span(period, period, season=int(period.removeprefix(_SEASON)))
    return {
        Period.ALL: Span(Period.ALL, season_key(season), season=season),
        Period.WEEK: week_of(today)._replace(season=season),
        Period.MONTH: month_of(today)._replace(season=season),
        LAST_WEEK: week_of(today - timedelta(7)),
        LAST_MONTH: month_of(today.replace(day=1) - timedelta(1)),
    }[period]


class Title(NamedTuple):
    """A week or a month that has closed."""

    period: Period
    first: date

    @classmethod
    def closed_by(cls, today: date, key: str) -> "Title | None":
        """None for a season, and for what is still open."""
        if key.startswith(_SEASON):
            return None
        if "W" in key:
            period, span = Period.WEEK, week_of(date.fromisoformat(f"{key}-1"))
        else:
            period, span = Period.MONTH, month_of(date.fromisoformat(f"{key}-01"))
        return cls(period, span.first) if span.last < today else None
