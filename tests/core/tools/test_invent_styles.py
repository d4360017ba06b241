"""The name and fresh styles, and inventions that sound like some examples."""

import re
from collections import Counter
from contextlib import suppress
from math import log
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import Refusal
from core.language import EN
from core.language.offensive import is_near_miss
from core.language.text import ENGLISH
from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent import Method, Style, inventor, parse_examples
from core.tools.invent.examples import read_examples
from core.tools.invent.models.sounds import runs

STYLED = [Style.NAME, Style.FRESH]
ORCS = ("grukk", "thrak", "zogrod", "urzog", "krag", "morgul")
ELVES = ("aeliana", "lirael", "elowen", "sylvie", "nimue", "ariel")
ROMANS = ("marcus", "julius", "octavia", "cassius", "livia", "tiberius")
JAPANESE = ("haruto", "sakura", "yuki", "takeshi", "naomi", "kenji")


def share(words, test):
    return sum(bool(test(word)) for word in words) / len(words)


@pytest.mark.parametrize("style", STYLED)
def test_words_are_new_decent_base_forms_that_stand_alone(lexicon, style):
    words = inventor(lexicon, style=style).invent(Random(1), 1000)
    openings = {word[:6] for word in lexicon.words if len(word) >= 6}
    assert len(set(words)) == 1000
    assert not [word for word in words if word in lexicon]
    everything = " ".join(words)
    assert not [blocked for blocked in EN.blocklist if blocked in everything]
    assert not re.findall("[aeiou]gg(?:er|ot)|fl?uck", everything)
    assert share(words, re.compile("(s|ed|ing)$").search) <= 0.03
    assert share(words, lambda word: word[:6] in openings) <= 0.1


def test_names_are_short_and_their_clusters_are_those_of_familiar_words(lexicon):
    names = inventor(lexicon, style=Style.NAME).invent(Random(2), 1000)
    clusters = re.compile("^[^aeiouy]+|[^aeiouy]+$|[^aeiouy]+|[aeiouy]+").findall
    known = Counter(each for word in lexicon.offered(FAMILIAR) for each in clusters(word))
    assert set(map(len, names)) == {5, 6, 7, 8}
    assert share(names, lambda name: min(map(known.__getitem__, clusters(name))) >= 10) >= 0.97
    assert len({name[:2] for name in names}) > 80


def test_no_invention_is_one_letter_from_a_violent_word(lexicon):
    assert not [w for w in inventor(lexicon).invent(Random(7), 200) if is_near_miss(w, EN)]
    made = inventor(lexicon).invent(Random(1), 100, "gangra", 8)
    assert made
    assert not [word for word in made if re.fullmatch("gangra(p.|.e)", word)]


@pytest.mark.parametrize("style", STYLED)
@pytest.mark.parametrize(
    ("start", "length"),
    [("thor", None), ("z", None), ("ka", 5), ("night", 9), ("xq", None), ("", 3), ("", 16)],
)
def test_a_start_and_a_length_are_kept(lexicon, style, start, length):
    words = inventor(lexicon, style=style).invent(Random(1), 5, start, length)
    assert [word[: len(start)] for word in words] == [start] * 5
    assert all(len(word) == (length or len(word)) > len(start) for word in words)
    assert not [word for word in words if word.endswith(("s", "ed", "ing"))]


def test_a_start_can_be_blended_into_a_longer_word():
    lexicon = Lexicon.from_words(["swim", "swims", "limousine", "grumble", "hammock"])
    assert "swimousine" in inventor(lexicon, style=Style.FRESH).invent(Random(1), 20, "swim")


def pairs(word):
    return [f"^{word}$"[at : at + 2] for at in range(len(word) + 1)]


def accuracy(first, second):
    """Of naive Bayes on letter pairs, taught on half of each list and tried on the other half."""
    seen = [Counter(pair for w in words[::2] for pair in pairs(w)) for words in (first, second)]

    def is_first(word):
        a, b = (sum(log((c[p] + 1) / c.total()) for p in pairs(word)) for c in seen)
        return a > b

    return (share(first[1::2], is_first) + 1 - share(second[1::2], is_first)) / 2


@pytest.mark.parametrize("style", STYLED)
@pytest.mark.parametrize("sets", [(ORCS, ELVES), (ROMANS, JAPANESE)])
def test_contrasting_examples_give_words_that_a_classifier_tells_apart(lexicon, style, sets):
    made = [inventor(lexicon, style=style, like=like).invent(Random(1), 200) for like in sets]
    assert accuracy(*made) >= 0.9
    for examples, words in zip(sets, made, strict=True):
        assert len(words) == 200
        assert not set(examples) & set(words)
    unled = [inventor(lexicon, style=style).invent(Random(seed), 200) for seed in (1, 2)]
    assert accuracy(*unled) <= 0.65


def test_an_example_is_never_returned_even_if_nothing_else_fits(lexicon):
    assert "grukk" not in inventor(lexicon, like=["grukk"]).invent(Random(1), 50, "gru", 5)


def test_names_may_end_in_s_when_their_examples_do(lexicon):
    names = inventor(lexicon, like=ROMANS).invent(Random(1), 100)
    assert share(names, lambda name: name.endswith("us")) > 0.3


def test_a_list_in_another_alphabet_is_learnt_from_whole():
    words = ["молоко", "собака", "корова", "дорога", "берёза", "малина", "калина", "ворона"]
    names = inventor(Lexicon.from_words(words), style=Style.NAME).invent(Random(1), 5)
    assert [set(name) <= set("".join(words)) for name in names] == [True] * 5


@given(st.text("abequyéñ", max_size=9))
def test_runs_join_up_to_their_word(word):
    cut = runs(word, EN)
    assert "".join(run for _, run in cut) == (word if cut else "")
    assert bool(cut) >= ("a" in word)


@settings(max_examples=25)
@given(
    st.lists(st.text("abeyкоé", min_size=1, max_size=8), min_size=1, max_size=5),
    st.text("abek", max_size=3),
    st.sampled_from(STYLED),
)
def test_any_list_and_examples_give_words_or_a_refusal(words, start, style):
    with suppress(Refusal):
        maker = inventor(Lexicon.from_words(words), style=style, like=words[:2])
        assert all(word.startswith(start) for word in maker.invent(Random(1), 1, start))


def test_examples_are_read_as_people_type_them():
    typed = "1. Obi-Wan Kenobi, “Éowyn” & Kael’thas; obi."
    assert parse_examples(typed, ENGLISH, EN) == ("obi", "wan", "kenobi", "eowyn", "kaelthas")


def test_a_file_of_examples_is_a_word_list(tmp_path):
    (tmp_path / "elves.txt").write_text("# Elves\nÉowyn\nKael'thas\nИван\nLirael - a", "utf-8")
    examples, listed = read_examples(tmp_path / "elves.txt", ENGLISH, EN)
    assert examples == ("eowyn", "kaelthas", "lirael")
    assert "left out 1" in listed.note()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" , ", "no example"),
        ("brr, tsk", "with a vowel"),
        ("anna r2d2", "“2” is not a letter"),
        ("a" * 31, "at most 30 letters"),
        ("anna wop", "slur"),
    ],
)
def test_unusable_examples_are_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_examples(text, ENGLISH, EN)


@pytest.mark.parametrize(
    "choices",
    [
        {"method": Method.TRIGRAM, "style": Style.NAME},
        {"method": Method.TRIGRAM, "like": ELVES},
        {"style": Style.PLAIN, "like": ELVES},
    ],
)
def test_choices_that_cannot_be_combined_are_refused(lexicon, choices):
    with pytest.raises(Refusal, match="takes no"):
        inventor(lexicon, **choices)
