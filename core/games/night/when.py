"""Reading a day and a time as people type them. Times here are wall-clock times, with no zone."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from babel.dates import get_day_names, get_month_names

from core.errors import Refusal, quoted
from core.i18n import SOURCE, current_locale, spoken, tr

_CLOCK = re.compile(
    r"(?<![\d:.-])(\d\d?)(?:[:.h](\d\d))?\s*(?:([ap])\.?m\b\.?|(uhr|h)\b|(?![\w:-]))"
)
_ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_SOON = re.compile(
    r"(?:in|en|em|dans) (\d{1,3}) ?(?:(m|min[a-z]*)|h|hrs?|ho[a-z]+|heures?|stunden?)"
)
_DAYS_AHEAD = {
    **dict.fromkeys(("today", "tonight", "heute", "hoy", "aujourd", "hoje"), 0),
    **dict.fromkeys(("tomorrow", "morgen", "manana", "demain", "amanha"), 1),
}
_EVERY = {"every", "each", "weekly", "jeden", "cada", "chaque", "todos", "tous", "toda", "todo"}
_FILLERS = {
    *("at", "on", "this", "next", "the", "of", "night", "nights", "evening", "am", "um", "abend"),
    *("a", "el", "la", "las", "los", "de", "le", "les", "ce", "soir", "hui", "as", "feira"),
}


class When(NamedTuple):
    local: datetime
    is_weekly: bool
    """Whether the text itself says so, as “every Friday” does."""


def read_when(typed: str, now: datetime) -> When:
    """The next time that fits. A bare hour, as in “Friday at 8”, is not in the morning."""
    text = " ".join(_folded(typed).split()).replace("noon", "12pm").replace("midnight", "23:59")
    now = now.replace(tzinfo=None, microsecond=0)
    if soon := _SOON.fullmatch(text):
        return When(now + timedelta(minutes=int(soon[1]) * (1 if soon[2] else 60)), False)
    try:
        day, text = _take_date(text, now.date())
        [clock] = _CLOCK.finditer(text)
        at = _time_of(clock)
        words = set(re.findall(r"\w+", _CLOCK.sub(" ", text))) - _FILLERS
        is_weekly = bool(words & _EVERY)
        days = [now.date() + timedelta(ahead) for ahead in range(8)] if day is None else [day]
        for word in words - _EVERY:
            if word in _DAYS_AHEAD:
                days = [each for each in days if (each - now.date()).days == _DAYS_AHEAD[word]]
                continue
            weekday = _weekday(word)
            if weekday is None:
                weekday, is_weekly = _weekday(word.removesuffix("s")), True
            days = [each for each in days if each.weekday() == weekday]
        if not days:
            raise ValueError
    except ValueError:
        raise Refusal(
            tr(
                "I cannot read {text} as a day and a time: try “Friday 20:00” or “tomorrow 19:30”.",
                text=quoted(typed),
            )
        ) from None
    for each in days:
        if (local := datetime.combine(each, at)) > now:
            return When(local, is_weekly)
    raise Refusal(tr("That time has passed: here it is {time} now.", time=f"{now:%Y-%m-%d %H:%M}"))


def next_weekly(local: datetime, now: datetime) -> datetime:
    """The first time after `now` with that weekday and time of day, whatever summer time does."""
    week = timedelta(weeks=1)
    return local + week * ((now.replace(tzinfo=None) - local) // week + 1)


def _folded(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in decomposed if not unicodedata.combining(c))


def _time_of(clock: re.Match[str]) -> time:
    digits, minutes, half, _ = clock.groups()
    hour = int(digits)
    if half:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + 12 * (half == "p")
    elif 1 <= hour < 12 and not digits.startswith("0"):
        hour += 12
    return time(hour, int(minutes or 0))


def _take_date(text: str, today: date) -> tuple[date | None, str]:
    if found := _ISO_DATE.search(text):
        return date.fromisoformat(found[0]), text.replace(found[0], " ")
    day = r"(?<![\d:])(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
    month = r"(?P<month>[a-z]{3,})\.?"
    for pattern in (rf"{day} (?:of |de )?{month}", rf"\b{month} {day}(?= |,)"):
        for found in re.finditer(rf"(?=({pattern}))", text):
            if number := _number_of(found["month"], is_month=True):
                year = today.year + ((number, int(found["day"])) < (today.month, today.day))
                return date(year, number, int(found["day"])), text.replace(found[1], " ", 1)
    return None, text


def _weekday(word: str) -> int | None:
    return _number_of(word, is_month=False)


def _number_of(word: str, *, is_month: bool) -> int | None:
    """Of the day or month whose name begins so, in the reader's language or in English."""
    for locale in (spoken(current_locale()) or SOURCE, SOURCE):
        for name, number in _names(locale, is_month).items():
            if len(word) >= 3 and name.startswith(word):
                return number
    return None


@cache
def _names(locale: str, is_month: bool) -> dict[str, int]:
    names = (get_month_names if is_month else get_day_names)(locale=locale.replace("-", "_"))
    return {_folded(name): number for number, name in names.items()}
