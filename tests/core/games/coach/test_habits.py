"""Which habit is named, and when it is said to change."""

from random import Random

import pytest

from core.games.coach.habits import Chances, Trend, costliest_habit, count_chances
from core.games.coach.leads import Kind
from tests.support.coaching import sheet_of

NONE = dict.fromkeys([Kind.BACKWARDS, Kind.LONGER, Kind.FAMILY], Chances(0, 0, 0))


def history(seed, miss_rates):
    random = Random(seed)
    misses = [sum(random.random() < rate for _ in range(12)) for rate in miss_rates]
    return [NONE | {Kind.LONGER: Chances(12 - missed, missed, 2 * missed)} for missed in misses]


def test_each_word_is_one_chance_and_only_if_an_own_word_led_to_it():
    legal = ["plate", "plates", "plated", "light", "might", "night", "pal"]
    sheet = sheet_of("PLATSO/MNDEXP/LIGHTX/XXXXXX", legal, ["plate", "plated", "light"])
    chances = count_chances(sheet)
    assert chances[Kind.BACKWARDS] == (0, 0, 0)
    assert chances[Kind.LONGER] == (1, 1, 3)
    assert chances[Kind.FAMILY][1:] == (2, 4)


def test_it_takes_five_rounds_and_something_lost_and_ten_for_a_trend():
    assert costliest_habit(history(0, [1] * 4)) is None
    assert costliest_habit(history(0, [0] * 20)) is None
    assert costliest_habit(history(0, [1] * 9)) == (Kind.LONGER, 24, Trend.UNKNOWN)


@pytest.mark.parametrize(
    ("before", "after", "trend"),
    [(0.8, 0.5, Trend.SHRINKING), (0.5, 0.8, Trend.GROWING), (0.7, 0.7, Trend.STEADY)],
)
def test_a_real_change_is_told_from_luck(before, after, trend):
    rates = [before] * 10 + [after] * 10
    assert sum(costliest_habit(history(seed, rates)).trend is trend for seed in range(200)) > 180
