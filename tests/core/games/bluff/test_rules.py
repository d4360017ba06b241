"""Bluff's choices, points and words."""

from random import Random

import pytest

from core.games.bluff.meanings import choices, number_choices, read_meaning
from core.games.bluff.rules import Bluff, Hand, score
from core.games.bluff.secret import SecretMeaning
from core.games.bluff.words import coin
from core.games.shared.spoilers import Lookup
from core.language import EN, Language

REAL = Bluff(guild_id=1, channel_id=1, language=EN, words=1, spelling="kirtle", truth="a tunic")


def test_meanings_that_read_the_same_share_a_choice_and_its_points():
    written = [Hand(1, "A sock."), Hand(2, "the SOCK"), Hand(3, "Tunic!"), Hand(4, "a hat")]
    numbers, truth = number_choices(REAL, written, Random(1))
    assert (numbers[1], numbers[3]) == (numbers[2], truth)
    votes = {1: truth, 2: numbers[4], 3: numbers[1], 4: numbers[1]}
    hands = [h._replace(choice=numbers[h.user_id], vote=votes[h.user_id]) for h in written]
    assert sorted(choices(REAL, hands).values()) == ["hat", "sock", "tunic"]
    assert score(hands, truth) == {1: 4, 2: 2, 3: 2, 4: 1}


def test_the_true_meaning_can_have_any_number():
    hands = [Hand(n, meaning) for n, meaning in enumerate(("hat", "sock", "shoe"))]
    assert {number_choices(REAL, hands, Random(seed))[1] for seed in range(40)} == {1, 2, 3, 4}


@pytest.mark.parametrize("innocent", ["a classy cocktail from Scunthorpe", "to snigger at grapes"])
def test_a_rude_run_inside_an_innocent_word_passes(innocent):
    assert read_meaning(innocent, EN) == innocent


def test_a_list_of_meanings_gives_a_real_word_away():
    secret = SecretMeaning("kirtle")
    assert secret.is_given_away_by(Lookup(language=EN, explained=["cat", "kirtles"]))
    assert not secret.is_given_away_by(Lookup(language=EN, explained=["cat", "skirt"]))


def test_a_coined_word_is_new_and_written_as_its_language_writes():
    german = Language("de")
    words = [coin(german, (), Random(seed)) for seed in range(30)]
    assert not any(german.fold(word) in german.lexicon for word in words)
    assert any(word != german.fold(word) for word in words)
    assert coin(german, words, Random(0)) != words[0]
