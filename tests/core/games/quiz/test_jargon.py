from random import Random

import pytest

from core.games.quiz.jargon import has_lay_meaning, looks_scientific
from core.games.quiz.question import make_question
from core.tools.define.wordnet import find_wordnet


@pytest.mark.parametrize(
    "word", ["chondroma", "hemolysin", "glyceryl", "agnosia", "pyroxenes", "basophil", "ribose"]
)
def test_a_scientific_spelling_is_seen(word):
    assert looks_scientific(word)


@pytest.mark.parametrize("word", ["trebuchet", "swivet", "flummery", "hoppling", "barouche"])
def test_a_lay_spelling_passes(word):
    assert not looks_scientific(word)


def test_no_choice_of_a_question_looks_scientific(lexicon):
    random = Random(2)
    words = [word for _ in range(40) for word in make_question(lexicon, random).words]
    assert not list(filter(looks_scientific, words))


def test_medical_and_chemical_meanings_are_passed_over():
    if (wordnet := find_wordnet()) is None:
        pytest.skip("WordNet is not installed")
    words = ["purpura", "incudes", "galbanums", "calyptras", "seppuku", "trebuchet", "imarets"]
    assert [word for word in words if has_lay_meaning(word, wordnet)] == words[-2:]
