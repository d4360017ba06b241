import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.cards.pages import paginate
from bot.chat.cards.text import listed, plain, size
from bot.games.settings.timezones import find_zone, matching_zones
from core.errors import Refusal

WORDS = st.lists(st.text("abc🎲", min_size=1, max_size=12), max_size=80)


@given(st.text("*_~`|<>[]()@:/#-\\\n\u202e1. everyonhtps", max_size=30) | st.text())
def test_nothing_live_is_left_in_a_users_text(text):
    unescaped = re.sub(r"\\.", "", plain(text))
    assert not re.search(r"[*_~`|<>\[\]\\\n\u202e]|@\w|://", unescaped)


@pytest.mark.parametrize("text", ["Zoë", "山田 太郎", "👩‍🚀 Ann", "O'Neil-Smith Jr."])
def test_ordinary_names_are_left_alone(text):
    assert plain(text) == text


@given(WORDS, st.integers(12, 200))
def test_a_list_fits_its_limit_and_counts_what_it_left_out(words, limit):
    shown = listed(words, limit)
    assert size(shown) <= limit
    left_out = re.search(r"\+(\d+) more", shown)
    assert len(re.findall("[abc🎲]+", shown)) + int(left_out[1] if left_out else 0) == len(words)


@given(WORDS, WORDS)
def test_pages_keep_every_word_under_its_heading(first, second):
    pages = paginate([("1", first), ("2", second)], size=60)
    assert re.findall("[abc🎲]+", " ".join(pages)) == first + second
    assert all(len(page) <= 60 and page[:1] in "12" for page in pages)


@given(st.text(max_size=60))
def test_any_text_gives_a_time_zone_or_a_refusal(text):
    try:
        zone = find_zone(text)
    except Refusal:
        return
    assert zone in matching_zones(zone)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("São Paulo", "America/Sao_Paulo"), ("gmt", "GMT"), ("asia/TOKYO", "Asia/Tokyo")],
)
def test_time_zones_are_found_as_people_write_them(typed, zone):
    assert find_zone(typed) == zone
