"""When a player is reminded of the daily games."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

HOURS = range(18, 22)
"""In the venue's zone. One that is held up past these is dropped, rather than wake anyone."""
MOST_UNANSWERED = 3


def is_evening(at: float, zone: str) -> bool:
    return datetime.fromtimestamp(at, ZoneInfo(zone)).hour in HOURS


def next_evening(after: float, zone: str) -> float:
    now = datetime.fromtimestamp(after, ZoneInfo(zone))
    day = now.date() + timedelta(days=now.hour >= HOURS[0])
    return datetime.combine(day, time(HOURS[0]), now.tzinfo).timestamp()
