"""Wherever someone picks a word, an everyday one is not taken for the slur in its letters."""

import pytest

from core.errors import Refusal
from core.games.puzzle.notation import parse_own_words
from core.games.touch_board import read_name
from core.language import EN
from core.tools.invent.examples import parse_examples

READERS = {
    "example": lambda text: " ".join(parse_examples(text, EN.alphabet, EN)),
    "clue": lambda text: " ".join(parse_own_words(text, EN)),
    "player": lambda text: read_name(text, EN),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("text", ["resonance", "the scholar", "raccoons"])
def test_an_everyday_word_is_taken(reader, text):
    assert READERS[reader](text) == text


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("text", ["squawk squaw", "bigwetback", "scholar wop"])
def test_it_excuses_no_slur_beside_it(reader, text):
    with pytest.raises(Refusal, match=r"slur|offend"):
        READERS[reader](text)
