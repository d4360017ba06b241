"""The rules on offensive words."""

import pytest

from core.language import EN
from core.language.offensive import is_near_miss


@pytest.mark.parametrize(
    "word", ["gangrate", "gangrated", "murber", "torturre", "masacre", "bastord", "niggor", "pénas"]
)
def test_a_word_one_letter_from_a_blocked_or_violent_one_is_a_near_miss(word):
    assert is_near_miss(word, EN)


@pytest.mark.parametrize("word", ["gangrote", "meadour", "shap", "tunt", ""])
def test_two_letters_away_is_not_and_nor_is_one_letter_from_a_short_word(word):
    assert not is_near_miss(word, EN)
