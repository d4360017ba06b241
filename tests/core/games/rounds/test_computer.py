"""The computer opponent, on dealt boards and against simulated people."""

from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from core.dice import dice_set
from core.dice.deal import deal
from core.games.rounds.computer import MATCH_MEMORY, PACES, matching_pace, plan_finds
from core.games.rounds.modes import Entry, Mode, tally
from core.games.rounds.par import yardstick
from core.language import EN
from core.lexicon import FAMILIAR
from core.solver import solve

SECONDS = 180


@cache
def boards():
    """Each one's legal words, familiar words and yardstick."""
    dice, lexicon, dealt = dice_set("new", EN), EN.lexicon, []
    for seed in range(40):
        legal = sorted(solve(deal(dice, lexicon, Random(seed)), lexicon, 3))
        familiar = [word for word in legal if lexicon.offers(word, FAMILIAR)]
        dealt.append((legal, familiar, yardstick(dice.scoring.total(familiar), SECONDS)))
    return dealt


def finds(legal, points, random, *, may_use_rare=False):
    scoring = dice_set("new", EN).scoring
    means = {"scoring": scoring, "lexicon": EN.lexicon, "random": random}
    return plan_finds(legal, points, SECONDS, may_use_rare=may_use_rare, **means)


@pytest.mark.parametrize(("level", "share"), [("easy", 0.1), ("medium", 0.24), ("hard", 0.5)])
def test_a_level_finds_its_share_of_the_familiar_words(level, share):
    shares = []
    for seed, (legal, familiar, measure) in enumerate(boards()):
        words = [find.word for find in finds(legal, PACES[level] * measure, Random(seed))]
        assert len(set(words)) == len(words)
        assert all(map(EN.lexicon.features, words))
        shares.append(len(words) / len(familiar))
    assert mean(shares) == pytest.approx(share, abs=0.02)


def test_it_goes_from_short_words_to_long_in_bursts_and_misses_easy_ones():
    early, late, kin, missed = [], [], [], []
    for seed, (legal, _, measure) in enumerate(boards()):
        found = finds(legal, PACES["hard"] * measure, Random(seed))
        assert found == finds(legal[::-1], PACES["hard"] * measure, Random(seed))
        assert 0 < found[0].second < 20 < SECONDS - 40 < found[-1].second < SECONDS
        assert all(one.second < other.second for one, other in pairwise(found))
        third = len(found) // 3
        early += [len(find.word) for find in found[:third]]
        late += [len(find.word) for find in found[-third:]]
        kin += [b.second - a.second for a, b in pairwise(found) if b.word == f"{a.word}s"]
        obvious = {word for word in legal if len(word) == 3 and EN.lexicon.features(word, 20)}
        missed.append(len(obvious - {find.word for find in found}))
    assert mean(early) < mean(late)
    assert mean(kin) < 2
    assert mean(missed) > 0.5


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.RACE])
@pytest.mark.parametrize("strength", [0.05, 0.2, 0.5, 0.8])
def test_match_lets_a_steady_player_win_about_half(strength, mode):
    """The player picks familiar words blindly, and sends them late, in three lots."""
    random, scoring = Random(1), dice_set("new", EN).scoring
    paces, leads = [], []
    for _ in range(200):
        legal, familiar, measure = random.choice(boards())
        mine = [word for word in familiar if random.random() < strength]
        pace = matching_pace(paces[:MATCH_MEMORY], sum(leads[:MATCH_MEMORY]))
        its = finds(legal, pace * measure, random, may_use_rare=True)
        timed = [(at, Entry(-1, word)) for at, word in its]
        timed += [(random.choice([60, 120, 180]), Entry(1, word)) for word in mine]
        table = tally([entry for _, entry in sorted(timed)], mode, scoring, {}, present=[-1, 1])
        points = {standing.player: standing.points for standing in table}
        paces.insert(0, scoring.total(mine) / measure)
        leads.insert(0, (points[1] > points[-1]) - (points[1] < points[-1]))
    assert 0.4 <= leads.count(1) / len(leads) <= 0.6
