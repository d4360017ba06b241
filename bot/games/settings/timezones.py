"""Finding a time zone by the name that people know it by."""

import re
from functools import cache
from zoneinfo import available_timezones

from core.errors import Refusal, quoted
from core.i18n import one_of, tr
from core.language.text import without_accents

_SHORT_NAMES = ("UTC", "GMT", "CET", "EET")
_KNOWN_AS = {
    "America/Los_Angeles": "pst pdt pt pacific",
    "America/Denver": "mst mdt mt mountain",
    "America/Chicago": "cst cdt ct central",
    "America/New_York": "est edt et eastern",
    "America/Anchorage": "akst akdt alaska",
    "Pacific/Honolulu": "hst hawaii",
    "America/Halifax": "ast adt atlantic",
    "America/St_Johns": "nst ndt newfoundland",
    "America/Sao_Paulo": "brt brasilia",
    "America/Argentina/Buenos_Aires": "art",
    "Europe/London": "bst uk british",
    "Europe/Lisbon": "wet west western_european",
    "CET": "cest central_european",
    "EET": "eest eastern_european",
    "Europe/Moscow": "msk",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Dubai": "gst gulf",
    "Asia/Karachi": "pkt pakistan",
    "Asia/Kolkata": "ist india",
    "Europe/Dublin": "ist ireland",
    "Asia/Jerusalem": "ist idt",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Shanghai": "china beijing",
    "Asia/Seoul": "kst korea",
    "Asia/Tokyo": "jst japan",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aest aedt aet",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst nzdt nz new_zealand",
}
"""People say PST all year, so a short name gives a place, which follows summer time."""
_ODD_OFFSETS = {
    "-9:30": "Pacific/Marquesas",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
}
"""The database has fixed zones for whole hours only. These places keep theirs all year."""
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-9]{2}))?")
_TURNED = str.maketrans("+-", "-+")
_FIXED = "Etc/GMT"
"""Its signs are back to front: Etc/GMT+5 is five hours behind."""


@cache
def _zones() -> dict[str, str]:
    names = (n for n in available_timezones() if n in _SHORT_NAMES or "/" in n)
    return {name.lower(): name for name in sorted(names)}


def _key(text: str) -> str:
    return "_".join(without_accents(text).lower().split())


def zone_label(zone: str) -> str:
    """A fixed zone as people write it: UTC+2."""
    return re.sub(rf"{_FIXED}([+-]\d+)", lambda offset: f"UTC{offset[1].translate(_TURNED)}", zone)


def _by_offset(key: str) -> str | None:
    if not (parts := re.fullmatch(_OFFSET, re.sub("[−–]", "-", key).replace("_", ""))):
        return None
    sign, hours, minutes = parts[1], int(parts[2]), parts[3] or "00"
    if minutes != "00":
        return _ODD_OFFSETS.get(f"{sign}{hours}:{minutes}")
    return _zones().get(f"{_FIXED}{sign.translate(_TURNED)}{hours}".lower()) if hours else "UTC"


def _places() -> dict[str, str]:
    return {key: name for key, name in _zones().items() if not key.startswith("etc/")}


def _named(key: str) -> list[str]:
    """The zones that it could be the whole name of."""
    if zone := _by_offset(key) or _zones().get(key):
        return [zone]
    short = re.sub(r"(_standard|_daylight|_summer)?_time$", "", key)
    known = [zone for zone, names in _KNOWN_AS.items() if short in names.split()]
    return known or [name for place, name in _places().items() if place.endswith(f"/{key}")][:1]


def matching_zones(text: str) -> list[str]:
    """What it names, and then the zones with a word that starts so."""
    key = _key(text)
    start = re.compile(rf"(?<![a-z]){re.escape(key)}")
    begun = [zone for zone, names in _KNOWN_AS.items() if start.search(names)]
    begun += [name for place, name in _places().items() if start.search(place)]
    return list(dict.fromkeys(_named(key) + begun))


def find_zone(text: str) -> str:
    """A zone from its full name, its city, a short name or an offset, in any case."""
    match _named(_key(text)):
        case [zone]:
            return zone
        case []:
            raise Refusal(
                tr(
                    "I know no time zone called {name}: try one such as London, PST or UTC+2.",
                    name=quoted(text),
                )
            )
        case zones:
            raise Refusal(
                tr(
                    "{name} could be {zones}: choose one of those.",
                    name=quoted(text),
                    zones=one_of(zones),
                )
            )
