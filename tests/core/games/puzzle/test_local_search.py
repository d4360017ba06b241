"""The local search and its test of runs, against a plain search for each word."""

from itertools import product
from random import Random

import numpy as np
import pytest

from core.games.puzzle.notation import parse_puzzle
from core.games.puzzle.solving import solver
from core.games.puzzle.solving.local_search import LocalSearch
from core.games.puzzle.solving.runs import RANKS, RunTester
from core.games.puzzle.solving.solver import after_slices, solve_puzzle
from core.language import EN
from tests.support.checkers.plain import on_board
from tests.support.puzzles import upright

UNKNOWN_TILES = (
    "time termination tetris nim animals real tangram pattern pangram game anagram flags",
    "one two three four five six seven eight nine ten eleven twelve",
)
TIGHT = (
    "densified derailers relearned dehorned derailer ethereal hardened reearned relearns resifted"
    " aileron aliened aliener dehorns dendron enderon federal hailers hardens healers hederal"
    " hoddens"
)


def assert_fits(tiles, puzzle):
    assert all(on_board(word, tiles, puzzle.size) for word in puzzle.words)
    assert all(given in (".", tile) for given, tile in zip(puzzle.given, tiles, strict=True))
    assert not puzzle.tiles or tuple(sorted(tiles)) == puzzle.tiles


@pytest.mark.parametrize(("size", "letters"), [(3, "abc"), (4, "abcde"), (5, "abcdefg")])
def test_a_run_passes_only_if_it_has_a_path(size, letters):
    random = Random(size)
    words = ["".join(random.choices(letters[:4], k=random.randint(2, 6))) for _ in range(60)]
    words += ["aaaaa", "aaaaaa"]
    boards = [random.choices(letters, k=size * size) for _ in range(37)]
    tester = RunTester([tuple(map(letters.index, word)) for word in words], size, len(letters))
    broken = tester.broken(np.array([[*map(letters.index, b)] for b in boards], np.int32))
    assert broken.any()
    assert not broken.all()
    for (row, word), (column, board) in product(enumerate(words), enumerate(boards)):
        has_path = bool(on_board(word, board, size))
        assert has_path or broken[row, column]
        if max(map(board.count, word)) <= RANKS:
            assert has_path != broken[row, column], (word, board)


@pytest.mark.parametrize(
    ("tiles", "given"),
    list(product([None, "abceeilnooprsstt"], [None, "t.../..../..../...s"])),
)
def test_the_boards_found_fit_and_differ(tiles, given):
    puzzle = parse_puzzle("riposte antics probes let bisect", 4, tiles, given, language=EN)
    search, found = LocalSearch(puzzle), set()
    for _ in range(3):
        grid = next(filter(None, (search.take_turn() for _ in range(20))))
        assert_fits(grid, puzzle)
        search.forbid(grid)
        found.add(upright(grid, 4))
    assert len(found) == 3


def test_a_board_with_every_cell_given_has_nowhere_to_go():
    assert LocalSearch(parse_puzzle("act", 3, given="aco/tpl/end", language=EN)).take_turn() is None


def test_a_board_is_found_that_the_tester_would_fail():
    puzzle = parse_puzzle("a" * (RANKS + 2) + "b", 3, language=EN)
    assert_fits(LocalSearch(puzzle).take_turn(), puzzle)


@pytest.mark.parametrize("given", [None, "s..../...../..n../...../....n"])
def test_leaps_alone_find_a_board_for_a_tight_puzzle(given, monkeypatch):
    monkeypatch.setattr(LocalSearch, "_allowed_edits", lambda self: [])
    puzzle = parse_puzzle(TIGHT, 5, given=given, language=EN)
    search = LocalSearch(puzzle)
    assert_fits(next(filter(None, (search.take_turn() for _ in range(30)))), puzzle)


@pytest.mark.parametrize("words", [*UNKNOWN_TILES, TIGHT])
def test_a_5x5_with_unknown_tiles_is_decided_in_a_few_turns(words):
    puzzle = parse_puzzle(words, 5, language=EN)
    answer = solve_puzzle(puzzle, after_slices(15))
    assert answer.verdict == "several"
    assert len({upright(board.tiles, 5) for board in answer.boards}) == 2
    for board in answer.boards:
        assert_fits(board.tiles, puzzle)


@pytest.mark.parametrize(
    ("words", "verdict"),
    [("act ape ate cop end old", "unique"), ("act ape ate cop end old and", "none")],
)
def test_taking_turns_changes_no_proof(words, verdict, monkeypatch):
    monkeypatch.setattr(solver, "SLICE", 5)
    assert solve_puzzle(parse_puzzle(words, 3, language=EN)).verdict == verdict
