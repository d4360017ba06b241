"""Anyone can win a handicap round, and nobody gains by losing one."""

from collections import Counter, deque
from functools import cache
from random import Random

import pytest

from core.dice import dice_sets
from core.games.rounds.par import RECENT_ROUNDS, against_par, par_of, yardstick

SCORING = next(iter(dice_sets().values())).scoring
SHARES = [0.05 + 0.55 * step / 7 for step in range(8)]
ROUNDS = 500


@cache
def played(seed):
    """Each round's yardstick and each player's points, on boards with the usual mix of lengths."""
    random, rounds = Random(seed), []
    points = [SCORING.points("x" * length) for length in range(3, 9)]
    for _ in range(ROUNDS):
        words = random.choices(points, (32, 38, 19, 8, 2.5, 0.5), k=random.randint(50, 150))
        found = [sum(word for word in words if random.random() < share) for share in SHARES]
        rounds.append((yardstick(sum(words), 180), found))
    return rounds


@cache
def scores(seed, player, thrown=0, of=1, effort=1):
    """Of a player who makes only some effort in the first `thrown` of every `of` rounds."""
    paces, theirs = deque(maxlen=RECENT_ROUNDS), []
    for number, (measure, found) in enumerate(played(seed)):
        points = round(found[player] * (effort if number % of < thrown else 1))
        theirs.append(against_par(points, par_of(paces, measure)))
        paces.append(points / measure)
    return theirs


def wins(seed, cheat=None, plan=()):
    """A tie is a shared win."""
    won = Counter()
    everyone = [scores(seed, player, *(plan if player == cheat else ())) for player in range(8)]
    for table in zip(*everyone, strict=True):
        winners = [player for player, score in enumerate(table) if score == max(table)]
        won.update(dict.fromkeys(winners, 1 / len(winners)))
    return won


@pytest.mark.parametrize("seed", range(5))
def test_each_of_eight_players_wins_a_fair_share(seed):
    won = wins(seed)
    assert all(0.05 <= won[player] / ROUNDS <= 0.25 for player in range(8)), won


@pytest.mark.parametrize("plan", [(1, 2, 0.1), (1, 3, 0.5), (10, 20, 0.1), (100, 125, 0.1)])
@pytest.mark.parametrize("cheat", [2, 6])
def test_losing_on_purpose_does_not_pay(cheat, plan):
    throwing = sum(wins(seed, cheat, plan)[cheat] for seed in range(5))
    assert throwing < sum(wins(seed)[cheat] for seed in range(5))


def test_par_rises_quickly_and_falls_slowly():
    steady = [0.3] * 10
    assert par_of(steady, 100) == 30
    assert par_of([*steady, 0.5], 100) == 36
    assert par_of([*steady, *[0.2] * 5], 100) == 29
    assert par_of([*steady, *[0] * 5], 100) == 30


def test_a_newcomers_par_is_modest_and_follows_the_board_and_the_clock():
    rounds = [(150, 60), (150, 180), (450, 180)]
    assert [par_of([], yardstick(*each)) for each in rounds] == [10, 18, 41]
