"""Racks, boards, inventions and definitions in Spanish, German and Russian."""

from collections import Counter
from random import Random
from urllib.parse import unquote

import pytest

from core.board import Board
from core.board.lines import read_boards
from core.dice import dice_for, dice_set
from core.errors import Refusal
from core.i18n import speaking
from core.language import EN, Language, languages, offensive
from core.language.offensive import is_near_miss
from core.lexicon import FAMILIAR, Lexicon
from core.solver import solve
from core.solver.scorer import Engine, Scorer
from core.tools.define.definition import complete, define, parse_word, wiktionary_url
from core.tools.define.wordnet import find_wordnet
from core.tools.invent import Method, Style, inventor, parse_examples
from core.tools.invent.decency import is_offensive
from core.tools.invent.taste import has_vowel, opens_a_word
from core.tools.rack import Query, find, parse_query, parse_rack
from tests.support.checkers.plain import words_on
from tests.support.small_wordnet import write_wordnet


@pytest.fixture(params=["spanish", "german", "russian"])
def language(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def short_russian_words(russian):
    return [word for word in russian.lexicon.ordered if 3 <= len(word) <= 7]


def spelt_with(words, letters, strays=0):
    """A quick first cut, which lets through every word that the letters could spell."""
    absent = dict.fromkeys(map(ord, letters))
    return [word for word in words if len(word.translate(absent)) <= strays]


@pytest.mark.parametrize("seed", range(6))
def test_a_russian_rack_spells_what_counting_letters_does(russian, short_russian_words, seed):
    random, blanks = Random(seed), seed % 3
    letters = "".join(dice_set("4x4", russian).roll(random).tiles[: 7 - blanks])
    expected = {
        word
        for word in spelt_with(short_russian_words, letters, blanks)
        if (Counter(word) - Counter(letters)).total() <= blanks
    }
    rack = parse_rack(letters.upper() + "?" * blanks, language=russian)
    found = find(Query(rack, include_blocked=True), russian.lexicon)
    assert expected
    assert set(found.words) == expected


@pytest.mark.parametrize("seed", range(4))
def test_a_russian_board_holds_what_the_plain_solver_finds(russian, short_russian_words, seed):
    board, lexicon = dice_set("4x4", russian).roll(Random(seed)), russian.lexicon
    expected = words_on(board.tiles, 4, spelt_with(short_russian_words, "".join(board.tiles)))
    found = solve(board, lexicon).keys()
    assert expected
    assert {word for word in found if len(word) <= 7} == expected

    [(_, batch)] = read_boards(f"{board}\n", lexicon).batches
    scoring, shown = dice_for(board, EN).scoring, found - lexicon.blocked
    points, words = Scorer.for_points(lexicon, scoring, Engine.NUMPY).score(batch)
    assert (points[0], words[0]) == (scoring.total(shown), len(shown))


@pytest.mark.parametrize("code", languages())
def test_every_letter_of_a_language_is_read_in_bulk(code):
    language = Language(code)
    tiles = ["qu" if letter == "q" else letter for letter in language.letters * 2]
    boards = [Board(tuple(tiles[at : at + 9]), 3) for at in range(0, len(language.letters), 9)]
    read = read_boards("\n".join(map(str, boards)), Lexicon.from_words([], language))
    got = {line: each.board(at) for lines, each in read.batches for at, line in enumerate(lines)}
    assert got == dict(enumerate(boards))


def test_latin_letters_are_no_russian_board(russian):
    assert "Line 2" in str(read_boards("кот/дом/лес\naaa/aaa/aaa\n", russian.lexicon).fault)


@pytest.mark.parametrize(
    ("code", "typed", "rack"),
    [
        ("de", "Größe", "eegorss"),
        ("de", "B-Ä-R", "aebr"),
        ("es", "¡Añó!", "aoñ"),
        ("ru", "Мо\u0301й ёж", "ежймо"),
    ],
)
def test_typed_letters_become_the_languages_tiles(code, typed, rack):
    assert parse_rack(typed, language=Language(code)).letters == "".join(sorted(rack))


@pytest.mark.parametrize(
    ("code", "letters", "cause"),
    [
        ("de", "[äb]r", "“ä” is two tiles, AE"),
        ("ru", "cat", r"“c” is not in this language's alphabet \(Russian\): АБВ"),
        ("ru", "кот5", "like АБВГДЕЖ, "),
        ("ru", "", "like АБВГДЕЖ, "),
    ],
)
def test_a_refused_rack_gets_advice_that_can_be_typed(code, letters, cause):
    with pytest.raises(Refusal, match=cause):
        parse_query(letters, language=Language(code))


@pytest.mark.parametrize(
    ("letters", "shown"),
    [("strasse", "Straße"), ("strasse?", "straße"), ("s?rasse", "sTraße"), ("stras?e", "strasSe")],
)
def test_with_blanks_only_they_are_capitals(german, letters, shown):
    found = find(Query(parse_rack(letters, language=EN)), german.lexicon)
    assert found.spelled("strasse") == shown
    assert found.total("strasse") == 0


@pytest.mark.parametrize("style", [*Style, None])
def test_every_style_invents_new_decent_words_of_the_languages_letters(language, style):
    lexicon = language.lexicon
    maker = inventor(lexicon, Method.NATURAL if style else Method.TRIGRAM, style)
    words = maker.invent(Random(1), 100)
    rude = [word for word in language.blocklist if len(word) >= 3]
    assert len(words) == 100
    for word in words:
        assert word not in lexicon
        assert set(word) <= language.alphabet
        assert set(word) & set(language.vowels)
        assert not any(each in word for each in rude)


def test_inventions_take_a_start_and_examples_as_they_are_typed(german, russian):
    assert all(w.startswith("gruen") for w in inventor(german.lexicon).invent(Random(1), 5, "Grün"))
    like = parse_examples("Фёдор, «Андрей»", russian.alphabet, russian)
    assert like == ("федор", "андрей")
    assert len(inventor(russian.lexicon, like=like).invent(Random(1), 5)) == 5


def test_the_openings_of_words_are_known_throughout_a_list():
    words = [f"{number:03}x" for number in range(0, 400, 2)]
    lexicon, openings = Lexicon.from_words(words), [f"{number:03}" for number in range(402)]
    assert [f"{each}x" for each in openings if opens_a_word(each, lexicon)] == words
    assert all(opens_a_word(word, lexicon) for word in words)


def test_short_i_is_no_vowel(russian):
    assert not has_vowel("ктй", russian)


def test_english_rules_on_offence_stay_english(spanish, german):
    assert is_offensive("negro", language=EN)
    assert is_near_miss("murdes", EN)
    assert not is_offensive("negro", language=spanish)
    assert not is_near_miss("murdes", spanish)
    assert is_offensive("zoscheissel", language=german)
    assert is_near_miss("scheiste", german)


def test_a_long_blocklist_leaves_most_words_alone(language):
    words = language.lexicon.offered(FAMILIAR)[::50]
    assert sum(is_offensive(word, language=language) for word in words) < len(words) / 5


def test_a_recipes_roots_are_kept_out(monkeypatch):
    roots = {"blocklist": {"vulgar": "*zzüb* *zzo"}, "words": {"grim": "zzab*"}}
    monkeypatch.setattr(offensive, "read_recipe", lambda _: roots)
    monkeypatch.setattr(offensive, "_stems_of", offensive._stems_of.__wrapped__)
    words = "zzabo", "ozzabo", "ozzuebo", "ozzo", "ozzob"
    rude = [word for word in words if is_offensive(word, language=Language("de"))]
    assert rude == ["zzabo", "ozzuebo", "ozzo"]


def test_an_english_meaning_is_never_given_to_another_languages_word(spanish, tmp_path):
    wordnet = find_wordnet(write_wordnet(tmp_path))
    assert wordnet.senses("saw")
    entry = define("saw", Lexicon.from_words(["saw"], spanish), wordnet)
    assert (entry.playable, entry.senses, entry.tile_score) == (True, [], 0)


def test_a_word_is_read_and_completed_by_its_tiles(spanish, german):
    assert parse_word("¿Año?", spanish.lexicon) == "año"
    assert complete("Straß", german.lexicon, 25)[0].startswith("strass")


@pytest.mark.parametrize(
    ("code", "locale", "url"),
    [
        ("de", "de", "https://de.wiktionary.org/wiki/Maß"),
        ("de", "es-ES", "https://en.wiktionary.org/wiki/Maß#German"),
        ("pt", "pt-BR", "https://pt.wiktionary.org/wiki/Maß"),
        ("hr", "en-US", "https://en.wiktionary.org/wiki/Maß#Serbo-Croatian"),
        ("en", "de", "https://en.wiktionary.org/wiki/Maß#English"),
    ],
)
def test_the_link_is_to_an_edition_that_the_reader_can_read(code, locale, url):
    with speaking(locale):
        assert unquote(wiktionary_url("Maß", Language(code))) == url


def test_no_invention_opens_as_only_a_slur_does(german, spanish):
    assert is_offensive("zigelung", language=german)
    assert not is_offensive("negrolar", language=spanish)  # NEGRO and its forms are everyday words.
