from collections import Counter
from random import Random

import pytest

from core.games.quiz.question import make_question
from core.games.rounds.scramble import deal_rack
from core.games.shared.letter_words import rack_words


@pytest.mark.parametrize("seed", range(4))
def test_a_racks_words_are_those_whose_letters_it_holds(lexicon, seed):
    rack = deal_rack(lexicon, 3, Random(seed))
    letters = set(rack)
    fitting = (w for w in lexicon.words if len(w) >= 3 and letters.issuperset(w))
    expected = {word for word in fitting if Counter(word) <= Counter(rack)}
    assert set(rack_words(rack, lexicon, 3)) == expected
    assert any(len(word) == 7 and lexicon.offers(word, 35) for word in expected)
    assert "".join(rack) not in expected


def test_a_question_has_one_real_word_in_no_fixed_place(lexicon):
    random, places = Random(1), set()
    for _ in range(40):
        words, answer = make_question(lexicon, random)
        assert [word for word in words if word in lexicon] == [answer]
        assert lexicon.offers(answer)
        assert lexicon.tier(answer) > 60
        assert [len(word) for word in set(words)] == [len(answer)] * 4
        places.add(words.index(answer))
    assert places == {0, 1, 2, 3}
