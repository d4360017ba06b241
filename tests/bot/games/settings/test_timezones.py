from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.games.settings import timezones
from bot.games.settings.timezones import find_zone, matching_zones
from core.errors import Refusal

WINTER = datetime(2026, 1, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "hours"),
    {
        "PST": -8,
        "pdt": -8,
        "Pacific Standard Time": -8,
        "EST": -5,
        "eastern": -5,
        "CEST": 1,
        "BST": 0,
        "JST": 9,
        "UTC+2": 2,
        "utc + 02:00": 2,
        "GMT-5": -5,
        "UTC−8": -8,
        "+0530": 5.5,
        "UTC+5:45": 5.75,
        "+10": 10,
        "UTC+14": 14,
        "UTC-0": 0,
    }.items(),
)
def test_short_names_and_offsets_are_set_and_offered_first(typed, hours):
    zone = find_zone(typed)
    assert WINTER.astimezone(ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)
    assert matching_zones(typed)[0] == zone


def test_every_zone_in_the_tables_exists_and_odd_offsets_are_right():
    for zone in timezones._KNOWN_AS:
        assert find_zone(zone) == zone
    for offset, zone in timezones._ODD_OFFSETS.items():
        written = WINTER.astimezone(ZoneInfo(zone)).isoformat()[-6:]
        assert written in (offset, f"{offset[0]}0{offset[1:]}")


def test_suggestions_match_the_start_of_a_word():
    assert "Europe/Bucharest" not in matching_zones("EST")
    assert "America/New_York" in matching_zones("york")


def test_a_name_with_several_meanings_offers_them():
    with pytest.raises(Refusal, match="Asia/Kolkata, Europe/Dublin or Asia/Jerusalem"):
        find_zone("IST")
    assert matching_zones("IST")[:3] == ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]


@pytest.mark.parametrize("typed", ["UTC+15", "UTC+2:10", "+", "Narnia"])
def test_an_offset_that_no_place_has_is_refused(typed):
    with pytest.raises(Refusal, match="no time zone"):
        find_zone(typed)
