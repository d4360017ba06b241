"""Dealt boards and boards to order."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.dice import dice_set, dice_sets
from core.dice.deal import deal, is_lively
from core.dice.fit import DiceFit
from core.errors import Refusal
from core.language import EN
from core.lexicon import FAMILIAR, Lexicon
from core.orders import board_hiding, rich_board, word_to_hide
from core.solver import solve
from tests.support.checkers import plain
from tests.support.checkers.plain_dice import can_roll

NEW = dice_set("new")
each_set = pytest.mark.parametrize("dice", dice_sets().values(), ids=dice_sets())


def familiar_words(board, dice, lexicon):
    words = solve(board, lexicon, dice.scoring.min_length)
    return [word for word in words if lexicon.offers(word, FAMILIAR)]


def assert_legal(board, dice):
    assert (board.width, board.height) == (dice.size, dice.size)
    assert can_roll(board.tiles, dice.dice)


@each_set
def test_a_dealt_board_is_legal_and_uses_every_tile(dice, lexicon):
    board = deal(dice, lexicon, Random(1))
    assert_legal(board, dice)
    words = familiar_words(board, dice, lexicon)
    assert len(words) in dice.familiar_words
    assert max(map(len, words)) >= dice.long_word
    paths = (path for word in words for path in plain.all_paths(word, board.tiles, board.width))
    used = {cell for path in paths for cell in path}
    assert used == {cell for cell, tile in enumerate(board.tiles) if tile != "#"}


def test_dealing_from_a_tiny_list_is_refused():
    with pytest.raises(Refusal, match="word list"):
        deal(NEW, Lexicon.from_words(["cat"]), Random(1))


@pytest.mark.parametrize(
    ("name", "wanted"), [("new", 300), ("classic", 300), ("master", 500), ("super_big", 800)]
)
@pytest.mark.parametrize("seed", range(2))
def test_a_rich_board_is_legal_and_rich_in_familiar_words(name, wanted, seed, lexicon):
    dice = dice_set(name)
    board = rich_board(dice, lexicon, Random(seed))
    assert_legal(board, dice)
    assert len(familiar_words(board, dice, lexicon)) >= wanted


def test_orders_follow_the_seed(lexicon):
    for order in (rich_board, lambda *rest: board_hiding("Ada", *rest)):
        first, again, other = (order(NEW, lexicon, Random(seed)) for seed in (1, 1, 2))
        assert first == again != other


def test_a_rich_order_stopped_early_has_300_words_or_is_refused(lexicon):
    outcomes = set()
    for seed in range(12):
        answers = iter([False] * (seed % 4) + [True])
        try:
            board = rich_board(NEW, lexicon, Random(seed), should_stop=answers.__next__)
        except Refusal:
            outcomes.add("refused")
        else:
            assert len(solve(board, lexicon)) >= 300
            outcomes.add("rich" if len(familiar_words(board, NEW, lexicon)) >= 300 else "settled")
    assert {"refused", "settled"} <= outcomes


def test_a_rich_order_that_cannot_be_met_ends_by_itself():
    with pytest.raises(Refusal, match="300 words"):
        rich_board(NEW, Lexicon.from_words(["cat", "dog"]), Random(1))


@each_set
@pytest.mark.parametrize(
    ("typed", "letters"),
    [("Zoë", "zoe"), (" Mary-Jane ", "maryjane"), ("Quentin", "quentin"), ("O’Neil", "oneil")],
)
def test_a_hidden_name_is_on_a_legal_and_lively_board(typed, letters, dice, lexicon):
    board = board_hiding(typed, dice, lexicon, Random(1))
    assert word_to_hide(typed, dice, EN) == letters
    assert plain.on_board(letters, board.tiles, board.width)
    assert_legal(board, dice)
    assert is_lively(board, dice, lexicon)


@each_set
@pytest.mark.parametrize("spare", [0, 1, 2, 7])
def test_whatever_the_dice_can_roll_can_be_hidden_even_when_stopped_at_once(dice, spare, lexicon):
    random = Random(spare)
    faces = [random.choice([face for face in die if face != "#"]) for die in dice.dice]
    word = "".join(random.sample(faces, len(faces) - spare))
    board = board_hiding(word, dice, lexicon, random, should_stop=lambda: True)
    assert plain.on_board(word, board.tiles, board.width)
    assert_legal(board, dice)


def test_a_two_letter_face_spells_what_single_faces_cannot(lexicon):
    dice = dice_set("6x6")
    word = "h" * sum("h" in die for die in dice.dice) + "he"
    board = board_hiding(word, dice, lexicon, Random(1), should_stop=lambda: True)
    assert "he" in board.tiles
    assert plain.on_board(word, board.tiles, board.width)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "at least 2 letters"),
        ("R2D2", "No die shows “2”"),
        ("a#b", "No die shows “#”"),
        ("Иван", "No die shows “и”"),
        ("Tariq", "Q comes only as Qu"),
        ("Bobby", "B is on only 1"),
        ("Kaffe", "F is on only 1"),
        ("Jib", "on the same dice"),
        ("e" * 5000, "at most 40 characters"),
        (next(word for word, label in EN.blocklist.items() if label == "slur"), "never put"),
    ],
    ids=range(10),
)
def test_a_word_that_cannot_be_hidden_is_refused_with_the_cause(typed, cause, lexicon):
    with pytest.raises(Refusal, match=cause):
        board_hiding(typed, NEW, lexicon, Random(1))


@given(st.lists(st.sampled_from([*"abcdfjklmpvxyz", "qu", "#"]), max_size=9))
def test_dice_fit_agrees_with_trying_every_die(tiles):
    assert DiceFit(NEW).allows(tiles) == can_roll(tiles, NEW.dice)


@pytest.mark.parametrize("word", ["finance", "scholar", "nancy"])
def test_a_harmless_word_can_be_hidden_whatever_runs_of_letters_it_holds(word):
    assert word_to_hide(word, NEW, EN) == word
