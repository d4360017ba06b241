"""Made-up words, and the trigram method's tables."""

import json
import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import Refusal
from core.language import EN
from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent import Method, inventor, trigram_inventor
from core.tools.invent.decency import is_offensive
from core.tools.invent.models.letter_model import LetterModel
from core.tools.invent.models.table_files import counted_words, read_tables, write_tables
from core.tools.invent.models.trigram import TrigramModel, TrigramTables, WeightedDraw

# Weights as strings above 2^32, a zero weight, and ZU, which nothing follows.
FILES = {
    "distinct_word_lengths.json": [0, 26, 0, 0, 1],
    "word_start_bigrams.json": {"ZO": "9000000000", "ZU": "9000000000", "ZA": "0"},
    "trigrams.json": {
        "ZO": {"Q": "5000000000", "X": "0"},
        "OQ": {"A": 1, "I": "1"},
        "OX": {"A": "1"},
        "ZA": {"Q": "1"},
        "ZU": [],
    },
}


def save(folder, files):
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return folder


def shares(draws):
    counts = Counter(draws)
    return {key: count / counts.total() for key, count in counts.items()}


@pytest.mark.parametrize("method", Method)
def test_words_are_new_distinct_decent_and_have_a_vowel(lexicon, method):
    words = inventor(lexicon, method).invent(Random(1), 2000)
    assert len(set(words)) == 2000
    assert not [word for word in words if word in lexicon or not re.search("[aeiou]", word)]
    everything = " ".join(words)
    assert not [blocked for blocked in EN.blocklist if blocked in everything]


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("length", [3, 4, 5, 8, 16])
def test_a_length_is_met_exactly(lexicon, method, length):
    words = inventor(lexicon, method).invent(Random(1), 10, length=length)
    assert list(map(len, words)) == [length] * 10


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("start", ["z", "un", "word", "night", "abcdefghijkl"])
def test_a_start_is_kept(lexicon, method, start):
    words = inventor(lexicon, method).invent(Random(1), 10, f" {start.upper()}-")
    assert [word[: len(start)] for word in words] == [start] * 10
    assert start not in words


def test_word_can_become_wordle(lexicon):
    assert "wordle" in inventor(lexicon).invent(Random(1), 40, "word", 6)


def test_natural_words_end_as_real_ones_do_and_are_not_real_ones_with_a_new_ending(lexicon):
    endings = {word[-3:] for word in lexicon.offered(FAMILIAR)}
    natural, trigram = (inventor(lexicon, m).invent(Random(2), 500, length=9) for m in Method)
    assert sum(word[-3:] in endings for word in natural) > 490
    assert sum(word[-3:] in endings for word in trigram) < 400
    assert not [w for w in natural for cut in range(5, 9) if lexicon.offers(w[:cut], FAMILIAR)]
    assert not [word for word in natural if word.endswith("s") and word[:-1] in lexicon]


def test_the_letter_model_opens_words_in_proportion():
    model, random = LetterModel(["bat", "bet", "bit", "cot"]), Random(1)
    words = filter(None, (model.draw(random, "", range(1, 20)) for _ in range(4000)))
    assert shares(word[0] for word in words) == pytest.approx({"b": 0.75, "c": 0.25}, abs=0.03)


@pytest.mark.parametrize(
    ("start", "length", "cause"),
    [
        ("word", 4, "already has 4 letters"),
        ("", 2, "3 to 16 letters"),
        ("xq", 3, "3-letter word starting with “xq”"),
        ("w0rd", None, "“0” is not a letter"),
        ("a" * 13, None, "at most 12"),
        ("xshitx", None, "offensive"),
        ("ass", None, "offensive"),
    ],
)
def test_impossible_requests_give_the_reason(lexicon, start, length, cause):
    with pytest.raises(Refusal, match=cause):
        inventor(lexicon).invent(Random(1), 5, start, length)


def test_a_list_that_can_only_repeat_itself_says_so():
    with pytest.raises(Refusal, match="already a real word"):
        inventor(Lexicon.from_words(["zorp"]), Method.TRIGRAM).invent(Random(1))


@pytest.mark.parametrize(
    ("word", "cause"), [("cat", "real word"), ("zzrp", "lacks a vowel"), ("turdo", "offensive")]
)
def test_tables_that_make_nothing_fit_say_so(lexicon, word, cause):
    with pytest.raises(Refusal, match=cause):
        trigram_inventor(TrigramTables.compile([(word, 1)]), lexicon).invent(Random(1))


def test_an_everyday_start_excuses_only_its_own_letters():
    assert is_offensive("glassify", language=EN)
    assert not is_offensive("glassify", "glass", language=EN)
    assert not any(is_offensive(start, start, language=EN) for start in ("glass", "grape", "spoon"))
    assert not is_offensive("cockatoozle", "cockatoo", language=EN)
    assert is_offensive("gayballs", "gay", language=EN)
    assert is_offensive("glasshit", "glass", language=EN)
    assert is_offensive("sniggerly", "snigger", language=EN)


@settings(max_examples=40)
@given(st.lists(st.text("abeкоé", min_size=1, max_size=8), min_size=1), st.text("abz", max_size=4))
def test_the_model_of_any_word_list_continues_any_start(words, start):
    model, random = LetterModel(sorted(set(words))), Random(1)
    for word in filter(None, (model.draw(random, start, range(1, 9)) for _ in range(20))):
        assert word.startswith(start)
        assert set(word[len(start) :]) <= set("".join(words))


@given(text=st.text())
def test_any_start_is_letters_or_refused(lexicon, text):
    with suppress(Refusal):
        assert re.fullmatch("[a-z]{0,12}", inventor(lexicon).parse_start(text))


def test_the_weighted_draw_keeps_its_proportions():
    weights = {"a": 6 << 40, "never": 0, "b": 3 << 40, "c": 1 << 40}
    draw, random = WeightedDraw(weights), Random(1)
    drawn = shares(draw.draw(random) for _ in range(20_000))
    assert drawn == pytest.approx({"a": 0.6, "b": 0.3, "c": 0.1}, abs=0.01)


def test_the_smallest_weights_are_drawn_in_proportion_too():
    draw, random = WeightedDraw({"a": 1, "b": 1, "c": 2}), Random(1)
    drawn = shares(draw.draw(random) for _ in range(8000))
    assert drawn == pytest.approx({"a": 0.25, "b": 0.25, "c": 0.5}, abs=0.02)


def test_lengths_count_distinct_words_and_letters_count_uses():
    tables = TrigramTables.compile([("aaa", 90), ("bbb", 5), ("bbbb", 5), ("a", 7)])
    assert tables == TrigramTables(
        {1: 1, 3: 2, 4: 1}, {"aa": 90, "bb": 10}, {"aa": {"a": 90}, "bb": {"b": 15}}
    )
    model, random = TrigramModel(tables), Random(1)
    drawn = shares(model.draw(random, "", model.usual_lengths) for _ in range(10_000))
    expected = {"aaa": 0.6, "aaaa": 0.3, "bbb": 0.2 / 3, "bbbb": 0.1 / 3}
    assert drawn == pytest.approx(expected, abs=0.015)


def test_zero_weights_and_dead_ends_are_never_used(tmp_path, lexicon):
    maker = trigram_inventor(read_tables(save(tmp_path, FILES)), lexicon)
    assert sorted(maker.invent(Random(1), 5)) == ["zoqa", "zoqi"]
    with pytest.raises(Refusal, match="No letter follows “zu”"):
        maker.invent(Random(1), start="zu")


some_counts = st.dictionaries(st.text("abßñя", min_size=1), st.integers(0, 2**70), min_size=1)


@settings(max_examples=30)
@given(counts=some_counts, line=st.sampled_from(["{0}\t{1}", '"{0}","{1}"', " {1} {0}\r"]))
def test_counts_and_tables_read_back(tmp_path_factory, counts, line):
    folder = tmp_path_factory.mktemp("tables")
    listed = folder / "counts.txt"
    listed.write_text("\n".join(line.format(*pair) for pair in counts.items()), "utf-8-sig")
    assert dict(counted_words(listed, EN)[0]) == counts
    tables = TrigramTables.compile(counts.items())
    write_tables(tables, folder)
    again = read_tables(folder)
    assert (again.starts, again.trigrams) == (tables.starts, tables.trigrams)
    assert +Counter(again.lengths) == tables.lengths


any_json = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text("1-AZ"),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("ZOq1", max_size=3), inner),
    max_leaves=4,
)


@given(name=st.sampled_from(list(FILES)), content=any_json)
def test_any_json_is_whole_weights_or_refused(tmp_path_factory, name, content):
    with suppress(Refusal):
        tables = read_tables(save(tmp_path_factory.mktemp("tables"), FILES | {name: content}))
        for table in (tables.lengths, tables.starts, *tables.trigrams.values()):
            assert all(type(weight) is int and weight >= 0 for weight in table.values())


@pytest.mark.parametrize(
    "line", ["the 1,234", "the 1.000", "the -4", "the cat 7", "the", "the n/a"]
)
def test_a_doubtful_count_is_refused_with_its_line(tmp_path, line):
    (tmp_path / "counts.txt").write_text(f"of 5\n{line}\n")
    with pytest.raises(Refusal, match="line 2"):
        counted_words(tmp_path / "counts.txt", EN)


def test_counts_pass_as_a_spreadsheet_saves_them(tmp_path):
    (tmp_path / "counts.csv").write_text("Word;Count\nThe;2.3E+10\nthe;1\ndon't;9\nof;12.0\n;\n")
    assert counted_words(tmp_path / "counts.csv", EN)[0] == {"the": 23_000_000_001, "of": 12}


def test_counts_may_have_a_title_and_other_lists_count_each_word_once(tmp_path):
    path = tmp_path / "counts.txt"
    for text, counts in {
        "My counts for 2024\n\nword,count\nthe,9\nof,5": {"the": 9, "of": 5},
        "1. the\n2. of": {"the": 1, "of": 1},
        "2\nthe/S\nof/SM": {"the": 1, "of": 1},
    }.items():
        path.write_text(text)
        assert counted_words(path, EN)[0] == counts
    path.write_text("word,count\nthe,n/a\nof,5\nto,4")
    with pytest.raises(Refusal, match="line 2"):
        counted_words(path, EN)
