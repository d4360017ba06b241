from datetime import datetime

import pytest

from core.errors import Refusal
from core.games.night.when import next_weekly, read_when
from core.i18n import speaking

at = datetime.fromisoformat
THURSDAY = at("2026-01-01 18:00")


@pytest.mark.parametrize(
    ("typed", "locale", "expected", "is_weekly"),
    [
        ("Friday 8pm", "en", "01-02 20:00", False),
        ("8:30 P.M. on fri", "en", "01-02 20:30", False),
        ("every Thursday at 5", "en", "01-08 17:00", True),
        ("Tuesdays 19.15", "en", "01-06 19:15", True),
        ("thurs 08:00", "en", "01-08 08:00", False),
        ("tonight at 8", "en", "01-01 20:00", False),
        ("tomorrow noon", "en", "01-02 12:00", False),
        ("12am", "en", "01-02 00:00", False),
        ("2026-02-14 20:00", "en", "02-14 20:00", False),
        ("Sat 14th Feb, 7pm", "en", "02-14 19:00", False),
        ("March 3 7pm", "en", "03-03 19:00", False),
        ("in 10 minutes", "en", "01-01 18:10", False),
        ("in 2 hours", "en", "01-01 20:00", False),
        ("freitags um 20 Uhr", "de", "01-02 20:00", True),
        ("mardi à 20h30", "fr", "01-06 20:30", False),
        ("cada sábado a las 21:00", "es-ES", "01-03 21:00", True),
        ("martes 21:00", "es-ES", "01-06 21:00", False),
        ("sexta-feira às 20h", "pt-BR", "01-02 20:00", False),
        ("Friday 20:00", "de", "01-02 20:00", False),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, locale, expected, is_weekly):
    with speaking(locale):
        assert read_when(typed, THURSDAY) == (at(f"2026-{expected}"), is_weekly)


@pytest.mark.parametrize(
    "typed",
    ["", "Friday", "25:00", "13pm", "8pm EST", "3/4 8pm", "31 Feb 8pm", "Monday Friday 8pm", "s 8"],
)
def test_nothing_is_guessed(typed):
    with pytest.raises(Refusal, match="cannot read"):
        read_when(typed, THURSDAY)


def test_a_time_that_has_passed_is_refused():
    with pytest.raises(Refusal, match="has passed"):
        read_when("today 17:00", THURSDAY)


def test_the_next_week_is_found_from_either_side():
    for now in (THURSDAY, at("2026-01-08 17:00")):
        for local in (at("2025-01-02 18:00"), THURSDAY, at("2026-12-31 18:00")):
            assert next_weekly(local, now) == at("2026-01-08 18:00")
