"""Puzzles that are made around somebody's own words."""

from random import Random

import pytest

from core.errors import Refusal
from core.games.puzzle.hints.deduction import walk
from core.games.puzzle.hints.position import Technique
from core.games.puzzle.making.own_words import generate_around
from core.games.puzzle.model import Level
from core.games.puzzle.notation import parse_own_words
from core.games.puzzle.solving.solver import solve_puzzle
from core.language import EN
from core.lexicon import COMMON
from tests.support.checkers.plain import on_board
from tests.support.puzzles import upright


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("Mia love", 3),
        ("Sarah BIRTHDAY", 4),
        ("Jacqueline, wedding", 4),
        ("anna banana", 4),
        ("mississippi", 4),
        ("happy birthday Christopher", 5),
    ],
)
def test_it_has_the_words_one_answer_and_hints_of_its_level(typed, size, level, lexicon):
    own = parse_own_words(typed, EN)
    proved = generate_around(own, size, level, EN, Random(1))
    puzzle, tiles = proved.puzzle, proved.solution.tiles

    assert set(own) <= set(puzzle.words)
    assert all(on_board(word, tiles, size) for word in puzzle.words)
    assert all(lexicon.offers(word, COMMON) for word in set(puzzle.words) - set(own))
    answer = solve_puzzle(puzzle)
    assert answer.verdict == "unique"
    assert upright(answer.boards[0].tiles, size) == upright(tiles, size)
    assert walk(puzzle)[-1].grid_after == tiles or not puzzle.has_givens
    assert bool(walk(puzzle, Technique.TOUCH)) == (proved.level == "easy")
    assert bool(walk(puzzle, Technique.TRACE)) == (proved.level != "hard")
    assert proved.level is level or typed == "mississippi"


@pytest.mark.parametrize(
    ("typed", "size", "sentence"),
    [
        ("red alexander birthday", 3, "holds ALEXANDER and BIRTHDAY, but size 4 would do"),
        ("congratulations con", 3, "holds CONGRATULATIONS, but size 4 would do"),
        ("jumbo waltz fickxng vhs", 4, "but size 5 would do"),
        ("abcdefghijklm noprstuvwxyz aaa", 4, "leave one out"),
        ("iraq", 4, "Q without a U"),
        ("one two three four five six", 4, "at most 5 words"),
        ("happy shit", 4, "could offend"),
        ("Маша", 4, "М is not in this puzzle's alphabet"),
        ("tom", 6, "3 to 5 tiles"),
    ],
)
def test_words_that_make_no_puzzle_are_told_why(typed, size, sentence):
    with pytest.raises(Refusal, match=sentence):
        generate_around(parse_own_words(typed, EN), size, Level.EASY, EN, Random(1))
