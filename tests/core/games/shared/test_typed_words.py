"""Entry lists and a server's word lists."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.games.shared.referee import MAX_ENTRY_TEXT, HouseRules, read_entry
from core.language import EN
from core.lexicon.house_words import MAX_HOUSE_WORDS, amended, read_house_words


@pytest.mark.parametrize("read", [read_entry, read_house_words])
@pytest.mark.parametrize(
    "text",
    [
        "cafe stone",
        "Café, STONE.",
        "\ufeffcafe\r\n\r\nstone\r\ncafe",
        "- cafe\n- stone!",
        "“cafe”;\u00a0ｓｔｏｎｅ",
        "ca\u200bfe\u0301/stone",
    ],
)
def test_words_read_the_same_however_they_are_typed(read, text):
    assert sorted(read(text, EN)) == ["cafe", "stone"]


@pytest.mark.parametrize("read", [read_entry, read_house_words])
@given(text=st.text())
def test_any_text_gives_words_or_a_refusal(read, text):
    try:
        words = read(text, EN)
    except Refusal:
        return
    assert words
    assert all(word.split() == [word] for word in words)


def test_an_entry_past_the_limit_is_refused():
    assert read_entry("a" * MAX_ENTRY_TEXT, EN)
    with pytest.raises(Refusal, match="4000 characters"):
        read_entry("a" * (MAX_ENTRY_TEXT + 1), EN)


def test_a_servers_list_has_a_limit():
    full, none = HouseRules(allowed=frozenset(map(str, range(MAX_HOUSE_WORDS)))), frozenset()
    with pytest.raises(Refusal, match="10,000"):
        amended(full, frozenset({"more"}), none, none, EN)
