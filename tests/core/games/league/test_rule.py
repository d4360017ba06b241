"""The league's rule, on simulated weeks."""

from collections import Counter, defaultdict
from random import Random

import pytest

from core.games.league.rule import day_total, earned
from core.games.league.skill import Skill, rate

WEEKS = range(200)
EVERY_DAY = range(7)


def week(random, players, farms=None):
    """Each player has a strength and the days on which they come.

    Whoever comes plays the three dailies and two rounds. `farms` also beats a second account
    thirty times a night. Gives the league points with that farming, and without it.
    """
    points, unfarmed = Counter(), Counter()
    for day in EVERY_DAY:
        here = {name: strength for name, (strength, days) in players.items() if day in days}
        results = defaultdict(list)
        for is_daily in (True, True, True, False, False):
            scores = {
                name: round(strength * random.lognormvariate(0, 0.3))
                for name, strength in here.items()
            }
            if is_daily or len(scores) > 1:
                for name, gain in earned(scores, is_daily=is_daily).items():
                    results[name].append(gain)
        unfarmed.update({name: day_total(theirs) for name, theirs in results.items()})
        if farms:
            results[farms] += [earned({farms: 9, "second": 1}, is_daily=False)[farms]] * 30
        points.update({name: day_total(theirs) for name, theirs in results.items()})
    return points, unfarmed


def others(random, how_many):
    return {
        number: (random.uniform(5, 60), random.sample(EVERY_DAY, random.randint(1, 7)))
        for number in range(how_many)
    }


@pytest.mark.parametrize("crowd", [0, 3, 10, 60])
def test_a_weak_player_who_comes_daily_is_above_a_strong_one_who_came_once(crowd):
    for seed in WEEKS[:40]:
        players = {"weak": (3, EVERY_DAY), "strong": (200, [3])} | others(Random(seed), crowd)
        points, _ = week(Random(seed), players)
        assert points["weak"] > points["strong"]


@pytest.mark.parametrize("crowd", [0, 3, 10, 60])
def test_of_two_who_come_equally_often_the_stronger_is_ahead(crowd):
    for seed in WEEKS[:40]:
        players = {"weaker": (20, EVERY_DAY), "stronger": (35, EVERY_DAY)}
        points, _ = week(Random(seed), players | others(Random(seed), crowd))
        assert points["stronger"] > points["weaker"]


@pytest.mark.parametrize("crowd", [0, 3, 10])
def test_a_second_account_adds_nothing_to_a_full_day(crowd):
    leads = 0
    for seed in WEEKS:
        players = {"honest": (30, EVERY_DAY), "grinder": (30, EVERY_DAY)}
        points, unfarmed = week(Random(seed), players | others(Random(seed), crowd), "grinder")
        assert points == unfarmed
        leads += points["grinder"] > points["honest"]
    assert leads < 0.6 * len(WEEKS)


def test_farming_alone_never_passes_someone_who_plays_the_dailies():
    for seed in WEEKS[:40]:
        players = {"honest": (1, EVERY_DAY), "grinder": (30, [])} | others(Random(seed), 5)
        points, _ = week(Random(seed), players, "grinder")
        assert 0 < points["grinder"] <= points["honest"]


def test_points_follow_the_sentence_on_the_card():
    assert earned({1: 9, 2: 4, 3: 4, 4: 1, 5: 0}, is_daily=False) == {1: 13, 2: 9, 3: 9, 4: 7, 5: 5}
    assert earned({1: 504}, is_daily=True) == {1: 10}
    assert day_total([5, 19, 10, 10, 7]) == 39


def test_a_newcomers_rating_is_provisional_and_does_not_plunge():
    newcomer, strong = Skill(), Skill(35, 3, 50)
    for _ in range(5):
        strong, newcomer = rate([strong, newcomer], [1, 2])
    assert 970 <= newcomer.rating < 1000
    assert newcomer.is_provisional
    assert not strong.is_provisional
