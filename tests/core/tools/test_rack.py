"""The rack finder, against known answers and a solver that tries every tile in turn."""

import os
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.language import EN
from core.lexicon import FAMILIAR, Lexicon, load_lexicon
from core.tools.rack import (
    Order,
    Query,
    Rack,
    TileGame,
    as_crossword,
    find,
    hidden_two_letter_words,
    parse_pattern,
    parse_query,
    parse_rack,
    parse_through,
)
from core.tools.rack.values import tile_score

ENABLE = os.environ.get("TUMBLEWORD_TEST_ENABLE2K")
LONGEST_ON_THE_DICE = {"inconsequentially", "quadricentennials", "sesquicentennials"}
LETTERS = "abdq"  # Worth 1, 3, 2 and 10, so that it matters which one a blank takes.
EVERY_STRING = Lexicon.from_words(
    "".join(word) for length in range(1, 6) for word in product(LETTERS, repeat=length)
)
SOME_STRINGS = Lexicon.from_words(EVERY_STRING.words[::7])


def plays(word, rack, through=""):
    """Each way to spell the word: the letters that blanks take, and how many tiles are spare."""

    @cache
    def spell(rest, tiles):
        if not rest:
            return {("", len(tiles))}
        if rest[0] == "-":
            return spell(rest[1:], tiles)
        ways = set()
        for at, faces in enumerate(tiles):
            others = tiles[:at] + tiles[at + 1 :]
            if faces == "?":
                ways |= {(rest[0] + blanks, spare) for blanks, spare in spell(rest[1:], others)}
            for face in filter(rest.startswith, faces):
                ways |= spell(rest[len(face) :], others)
        return ways

    tiles, ways = (*rack.letters, *"?" * rack.blanks, *rack.cubes), set()
    for at in range(len(word) - len(through) + 1):
        span = word[at : at + len(through)]
        if all(square in (".", letter) for square, letter in zip(through, span, strict=True)):
            laid = "".join(c if s == "." else "-" for s, c in zip(through, span, strict=True))
            if (rest := word[:at] + laid + word[at + len(through) :]).strip("-"):
                ways |= spell(rest, tiles)
    return ways


def words_of(text, lexicon, language=EN, **options):
    return find(Query(parse_rack(text, language=EN), language=EN, **options), lexicon).words


def racks(face):
    cube = st.sets(face, min_size=2, max_size=3).map(lambda faces: tuple(sorted(faces)))
    cubes = st.lists(cube, max_size=4).map(tuple)
    return st.builds(Rack, st.text(LETTERS, max_size=2), st.integers(0, 2), cubes)


throughs = st.sampled_from(["", "", "a", "ab", "a.b", "q..", ".aa"])


@given(racks(st.sampled_from(LETTERS)), throughs, st.booleans())
def test_words_and_blanks_agree_with_the_plain_solver(rack, through, exact):
    found = find(Query(rack, min_length=1, exact=exact, through=through), EVERY_STRING)
    words = set(found.words)
    for word in Random(str(rack)).sample(EVERY_STRING.words, 60):
        ways = {blanks for blanks, spare in plays(word, rack, through) if not (exact and spare)}
        assert (word in words) == bool(ways), word
        if ways:
            assert sorted(found.blanks(word)) in map(sorted, ways)
            assert len(found.blanks(word)) == min(map(len, ways))
            assert found.score(word) == tile_score(word) - min(map(tile_score, ways))
            assert sorted(filter(str.isupper, found.spelled(word))) == sorted(
                found.blanks(word).upper()
            )


@given(st.text(LETTERS, max_size=4), st.integers(0, 4))
def test_a_plain_rack_spells_what_counting_allows(letters, blanks):
    found = find(Query(Rack(letters, blanks), min_length=1), SOME_STRINGS)
    lacking = {word: Counter(word) - Counter(letters) for word in SOME_STRINGS.words}
    expected = {word: lack for word, lack in lacking.items() if lack.total() <= blanks}
    assert {word: Counter(found.blanks(word)) for word in found.words} == expected


@given(racks(st.sampled_from([*LETTERS, "ab", "ba", "qa", "aa"])), throughs, st.booleans())
def test_two_letter_faces_agree_with_the_plain_solver(rack, through, exact):
    words = find(Query(rack, min_length=1, exact=exact, through=through), EVERY_STRING).words
    assert len(words) == len(set(words))
    for word in Random(str(rack)).sample(EVERY_STRING.words, 60):
        expected = any(not (exact and spare) for _, spare in plays(word, rack, through))
        assert (word in words) == expected, word


@pytest.mark.parametrize("seed", range(4))
def test_toy_blocks_agree_with_the_plain_solver_on_real_words(lexicon, seed):
    random = Random(seed)
    cubes = tuple(tuple(random.sample("aeioulnrstcdmp", 3)) for _ in range(8))
    sample = [w for w in lexicon.words[seed::9] if len(w) <= 8 and set(w) <= set("aeioulnrstcdmp")]
    rack = Rack(blanks=seed % 2, cubes=cubes)
    found = find(Query(rack, min_length=1), Lexicon.from_words(sample)).words
    assert set(found) == {word for word in sample if plays(word, rack)}
    assert 0 < len(found) < len(sample)


def test_each_tile_is_used_at_most_once(lexicon):
    words = set(words_of("CHICKEN", lexicon))
    assert {"chick", "check", "niche", "chicken"} <= words
    assert not {"cheek", "hence", "chicky"} & words


def test_cubes_are_matched_rather_than_picked_greedily(lexicon):
    words = set(words_of("[co][ca]t", lexicon))
    assert {"cat", "oat", "cot"} <= words
    assert "coo" not in words


def test_the_longest_words_on_the_dice_have_17_letters(lexicon):
    words = words_of("4x4", lexicon, min_length=17)
    assert set(map(len, words)) == {17}
    assert set(words) >= LONGEST_ON_THE_DICE


@pytest.mark.skipif(not ENABLE, reason="TUMBLEWORD_TEST_ENABLE2K is not set")
def test_enable_has_twelve_such_words():
    words = words_of("4x4", load_lexicon(Path(ENABLE)), min_length=17)
    assert len(words) == 12
    assert set(words) >= LONGEST_ON_THE_DICE


def test_the_dice_have_a_q_only_with_its_u(lexicon):
    assert words_of("4x4", lexicon, pattern="qat") == []
    assert words_of("qat", lexicon) == ["qat"]


def test_table_letters_are_free_and_a_blank_never_lands_on_one(lexicon):
    found = find(Query(parse_rack("pi?", language=EN), through="za"), lexicon)
    assert found.spelled("pizza") == "piZza"
    assert found.score("pizza") == 15
    assert all("za" in word for word in found.words)


def test_a_play_adds_at_least_one_tile(lexicon):
    assert words_of("s", lexicon, through="cat") == ["cats", "scat"]


def test_two_tiles_find_two_letter_words_unasked(lexicon):
    assert words_of("xo", lexicon) == ["ox"]
    assert words_of("oxen", lexicon, pattern=".x") == ["ex", "ox"]
    assert words_of("xo", lexicon, min_length=3) == []


def test_familiar_words_only(lexicon):
    everything, familiar = words_of("retains", lexicon), words_of("retains", lexicon, tier=FAMILIAR)
    assert familiar == [word for word in everything if lexicon.offers(word, FAMILIAR)]
    assert 0 < len(familiar) < len(everything)


def test_blocked_words_are_for_judging_only(lexicon):
    assert "shit" not in words_of("this", lexicon)
    assert "shit" in words_of("this", lexicon, include_blocked=True)


def test_score_order_counts_nothing_for_a_blank(lexicon):
    groups = dict(find(Query(parse_rack("qui?", language=EN)), lexicon).groups(Order.SCORE))
    assert list(groups) == sorted(groups, reverse=True)
    assert "quiz" in groups[12]


def test_other_alphabets():
    lexicon = Lexicon.from_words(["кот", "ток", "кто", "окно", "año", "ano"])
    assert find(Query(parse_rack("ТО?", lexicon.alphabet, language=EN)), lexicon).words == [
        "кот",
        "кто",
        "ток",
    ]
    assert find(Query(parse_rack("ÑOA", lexicon.alphabet, language=EN)), lexicon).words == ["año"]


@given(st.text("abd.*", min_size=1, max_size=6))
def test_a_pattern_means_what_the_plain_expression_means(pattern):
    everything = words_of("aabd?", EVERY_STRING, min_length=1)
    expected = [word for word in everything if re.fullmatch(pattern.replace("*", ".*"), word)]
    assert (
        words_of("aabd?", EVERY_STRING, min_length=1, pattern=parse_pattern(pattern, language=EN))
        == expected
    )


tiles = st.lists(st.from_regex(r"[a-z]|\[[a-z]{1,6}\]", fullmatch=True), min_size=1, max_size=20)


@given(tiles, st.integers(0, 4), st.sampled_from([" ", ",", ", ", "\r\n", "\u00a0", "\u200b"]))
def test_case_spacing_and_order_never_matter(tiles, blanks, separator):
    typed = "".join(tiles) + "?" * blanks
    rack = parse_rack(typed, language=EN)
    assert len(rack) == len(tiles) + blanks
    assert not Counter(tile for tile in tiles if len(tile) == 1) - Counter(rack.letters)
    assert (
        parse_rack("？" * blanks + separator.join("".join(tiles[::-1]).upper()), language=EN)
        == rack
    )
    assert parse_rack(str(rack), language=EN) == rack


@pytest.mark.parametrize("parse", [parse_rack, parse_pattern, parse_through])
@given(text=st.text() | st.text("ab?[].*_ 4x:É…"))
def test_any_text_is_refused_or_reads_back(parse, text):
    with suppress(Refusal):
        parse(text, language=EN)
        try:
            assert parse(str(parse(text, language=EN)), language=EN) == parse(text, language=EN)
        except Refusal:
            pytest.fail("The written form was refused.")


def test_what_phones_do_to_typing_is_undone():
    assert parse_pattern("C…K_?", language=EN) == "c...k.."
    assert parse_rack("Café", language=EN) == parse_rack("acef", language=EN)
    assert (
        parse_rack("4×4", language=EN)
        == parse_rack("Dice: new", language=EN)
        != parse_rack("dice:classic", language=EN)
    )
    assert parse_rack("classic", language=EN).letters == "accilss"


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (parse_rack, " , ", "empty"),
        (parse_rack, "ab[cd", "no partner"),
        (parse_rack, "a[b[c]]", "no partner"),
        (parse_rack, "ab[]", "no faces"),
        (parse_rack, "ab1", "“1” is not a letter"),
        (parse_rack, "a" * 41, "40 tiles, not 41"),
        (parse_rack, "?????", "4 blanks, not 5"),
        (parse_rack, "[abcdefghijklm]", "12 faces, not 13"),
        (parse_rack, "9x9", "no “9x9” dice"),
        (parse_rack, "c.....k", "give only a pattern"),
        (parse_rack, "ab-c", "“-” is not a letter"),
        (parse_rack, '["a","b"]', "is not a letter"),
        (parse_query, "", "or a crossword pattern"),
        (parse_pattern, "c(a", "“(” is not a letter"),
        (parse_pattern, "." * 31, "at most 30"),
        (parse_through, "a*", "“*” is not a letter"),
        (parse_through, "..", "no letters"),
        (parse_through, "a" * 16, "at most 15"),
    ],
)
def test_refusals_name_the_cause(parse, text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        parse(text, language=EN)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("pza..", "pza??"),
        ("pza…", "pza???"),
        ("p.za", "pza?"),
        ("c.t.", "ct??"),
        ("Retains.", "retains"),
        ("Retains. ", "retains"),
        ("pza?.", "pza?"),
        ("“Retains”.", "retains"),
        ("“Retains.”", "retains"),
        ("`retains`", "retains"),
        ("Retains!", "retains"),
        ("R-E-T-A-I-N-?", "retain?"),
        ("4x4.", "4x4"),
    ],
)
def test_dots_are_blanks_but_a_closing_full_stop_is_not(typed, clean):
    assert parse_rack(typed, language=EN) == parse_rack(clean, language=EN)


@pytest.mark.parametrize("typed", ["c--ck", "C—CK", "c _ _ c k", "“c??ck”"])
def test_a_crossword_needs_no_letters(lexicon, typed):
    words = find(parse_query("", typed, familiar=True, language=EN), lexicon).words
    assert words == [w for w in lexicon.offered(FAMILIAR) if re.fullmatch("c..ck", w)]
    assert {"check", "clock"} <= set(words)


@given(st.text("abd.*", min_size=1, max_size=6), st.sampled_from(["", "a.b"]))
def test_a_crossword_gives_what_the_plain_expression_gives(pattern, through):
    found = find(parse_query("", pattern, through, min_length=1, language=EN), SOME_STRINGS).words
    fitting = [w for w in SOME_STRINGS.words if re.fullmatch(pattern.replace("*", ".*"), w)]
    assert sorted(found) == [word for word in fitting if re.search(through, word)]


def test_a_crossword_volunteers_no_blocked_word(lexicon):
    words = find(parse_query("", "sh.t", language=EN), lexicon).words
    assert ("shot" in words, "shit" in words) == (True, False)


def test_two_letter_plays_are_counted_only_when_the_default_hides_them(lexicon):
    assert {"qi", "za", "ox"} <= set(
        hidden_two_letter_words(parse_query("qiezaxo", language=EN), lexicon)
    )
    assert hidden_two_letter_words(parse_query("iez", through="q", language=EN), lexicon) == ["qi"]
    for options in ({"min_length": 3}, {"min_length": 2}, {"exact": True}, {"pattern": "..."}):
        assert (
            hidden_two_letter_words(parse_query("qiezaxo", language=EN, **options), lexicon) == []
        )


def test_the_tile_values_of_each_game():
    assert [tile_score(letter, TileGame.WWF) for letter in "abcdefghijklmnopqrstuvwxyz"] == [
        *(1, 4, 4, 2, 1, 4, 3, 3, 1, 10, 5, 2, 4, 2, 1, 4, 10, 1, 1, 1, 2, 5, 4, 8, 3, 10)
    ]
    assert tile_score("abcdefghijklmnopqrstuvwxyz") == 87


@pytest.mark.parametrize(
    ("letters", "through", "game", "word", "total"),
    [
        ("retains", "", TileGame.SCRABBLE, "retains", 57),
        ("retains", "", TileGame.WWF, "retains", 43),
        ("retain?", "", TileGame.WWF, "retains", 42),
        ("retains", "", TileGame.SCRABBLE, "retain", 6),
        ("retains", "d", TileGame.SCRABBLE, "strained", 59),
        ("retains", "d", TileGame.SCRABBLE, "trained", 8),
        ("retain[sx]", "", TileGame.SCRABBLE, "retains", 7),
    ],
)
def test_seven_tiles_from_the_rack_earn_the_bonus(lexicon, letters, through, game, word, total):
    found = find(parse_query(letters, through=through, game=game, language=EN), lexicon)
    assert word in dict(found.groups(Order.SCORE))[total]


@pytest.mark.parametrize(
    ("letters", "pattern"),
    [("C..CK", "c..ck"), ("_a_e?", ".a.e."), ("pza..", ""), ("p?za", ""), ("[ab].c", "")],
)
def test_a_rack_with_a_gap_inside_may_be_a_crossword(letters, pattern):
    assert as_crossword(letters, language=EN) == pattern
