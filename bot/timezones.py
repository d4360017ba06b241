"""Finding a time zone by the name that people know it by."""

from functools import cache
from zoneinfo import available_timezones

from core.errors import Refusal, quoted
from core.text import without_accents

_SHORT_NAMES = ("UTC", "GMT", "CET", "EET")


@cache
def _zones() -> dict[str, str]:
    # Etc/GMT+5 is five hours behind, not ahead, so it is not offered.
    names = (
        n for n in available_timezones() if n in _SHORT_NAMES or ("/" in n and "Etc/" not in n)
    )
    return {name.lower(): name for name in sorted(names)}


def _key(text: str) -> str:
    return "_".join(without_accents(text).lower().split())


def matching_zones(text: str) -> list[str]:
    return [name for key, name in _zones().items() if _key(text) in key]


def find_zone(text: str) -> str:
    """A zone from its full name or its city, in any case."""
    for key, name in _zones().items():
        if _key(text) in (key, key.rpartition("/")[2]):
            return name
    raise Refusal(f"I know no time zone called {quoted(text)}: try a city such as Europe/London.")
