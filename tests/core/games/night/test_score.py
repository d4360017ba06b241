from statistics import mean

import pytest

from core.games.night.score import night_points


@pytest.mark.parametrize("players", [1, 2, 3, 8, 40])
def test_a_game_is_worth_the_same_whatever_its_size_and_points(players):
    assert mean(night_points({player: player**3 for player in range(players)}).values()) == 6


def test_ties_share_their_places():
    assert night_points({1: 200, 2: 3, 3: 3, 4: 3, 5: 0}) == {1: 10, 2: 6, 3: 6, 4: 6, 5: 2}
