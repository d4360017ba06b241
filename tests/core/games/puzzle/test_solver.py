"""The puzzle solver against brute force: every 3x3 board, tried against every path."""

import re
from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from core.games.puzzle.model import Puzzle
from core.games.puzzle.notation import parse_puzzle
from core.games.puzzle.solving import solver
from core.games.puzzle.solving.solver import after_slices, solve_puzzle
from core.language import EN
from tests.support.checkers.plain import on_board, touching
from tests.support.puzzles import orientations, upright

FEW_TILES = ("a", "b", "qu", "u")


class AllBoards:
    """One bit for each board, so that a path is tried on all of them at once."""

    def __init__(self, tiles, arrangements):
        self.tiles, self.arrangements = tiles, arrangements
        self.shows = {tile: [0] * 9 for tile in tiles}
        for index, tile in enumerate(tiles):
            for cell in range(9):
                bits = np.packbits(arrangements[cell] == index, bitorder="little")
                self.shows[tile][cell] |= int.from_bytes(bits.tobytes(), "little")

    def holding(self, word, among, path=()):
        if not word or not among:
            return among
        found = 0
        for tile in (tile for tile in self.shows if word.startswith(tile)):
            for cell in set(touching(path[-1], 3, 3) if path else range(9)) - set(path):
                there = among & self.shows[tile][cell]
                found |= self.holding(word[len(tile) :], there, (*path, cell))
        return found

    def only(self, fits):
        count = self.arrangements.shape[1]
        bits = np.frombuffer(fits.to_bytes(count // 8 + 1, "little"), np.uint8)
        kept = np.flatnonzero(np.unpackbits(bits, count=count, bitorder="little").view(bool))
        return AllBoards(self.tiles, self.arrangements.take(kept, axis=1))

    def verdict(self, puzzle):
        count = self.arrangements.shape[1]
        fits = (1 << count) - 1
        for cell, tile in enumerate(puzzle.given):
            fits &= self.shows[tile][cell] if tile != "." else fits
        for done, word in enumerate(puzzle.words):
            if 0 < fits.bit_count() < count // 10:  # The same search, on shorter numbers.
                return self.only(fits).verdict(replace(puzzle, words=puzzle.words[done:]))
            fits = self.holding(word, fits)
        if not fits:
            return "none"
        board = [self.tiles[index] for index in self.arrangements[:, fits.bit_length() - 1]]
        for form in orientations(board, 3):
            same = fits
            for cell, tile in enumerate(form):
                same &= self.shows[tile][cell]
            fits ^= same
        return "several" if fits else "unique"


@cache
def shuffles():
    return np.fromiter(permutations(range(9)), dtype=(np.uint8, 9)).T.copy()


def random_clue(board, random):
    path = [random.randrange(9)]
    for _ in range(random.randint(1, 5)):
        if onward := [cell for cell in touching(path[-1], 3, 3) if cell not in path]:
            path.append(random.choice(onward))
    return "".join(board[cell] for cell in path)


def borderline_puzzles(board, random, *, show_tiles):
    """Clues from a hidden board: one too few, just enough, and with one from another board."""
    given = ["."] * 9
    for cell in random.sample(range(9), random.choice((0, 0, 1, 2))):
        given[cell] = board[cell]
    tiles = tuple(sorted(board)) if show_tiles else None
    puzzles = [Puzzle(3, (random_clue(board, random),), tuple(given), tiles)]
    while len(puzzles) < 30 and (answer := solve_puzzle(puzzles[-1])).verdict == "several":
        clues = (random_clue(board, random) for _ in range(50))
        rivals = [rival.tiles for rival in answer.boards]
        telling = (clue for clue in clues if not all(on_board(clue, r, 3) for r in rivals))
        if not (clue := next(telling, None)):
            break
        puzzles.append(replace(puzzles[-1], words=(*puzzles[-1].words, clue)))
    stranger = random_clue(random.sample(board, 9), random)
    words = tuple(dict.fromkeys((*puzzles[-1].words, stranger)))
    return [*puzzles[-2:], replace(puzzles[-1], words=words)]


def checked_verdict(puzzle, boards):
    answer = solve_puzzle(puzzle)
    assert answer.verdict == boards.verdict(puzzle), puzzle
    for board in answer.boards:
        assert all(on_board(word, board.tiles, 3) for word in puzzle.words)
        assert all(given in (".", t) for given, t in zip(puzzle.given, board.tiles, strict=True))
        assert not puzzle.tiles or tuple(sorted(board.tiles)) == puzzle.tiles
    if answer.verdict == "several":
        different = {upright(board.tiles) for board in answer.boards}
        assert len(different) == 2 or "." in answer.boards[0].tiles
    return answer.verdict


def check_all(puzzles, boards):
    assert {checked_verdict(puzzle, boards) for puzzle in puzzles} == {"unique", "several", "none"}


def sample(deal, boards, *, show_tiles):
    random = Random(1)
    return [
        puzzle
        for _ in range(boards)
        for puzzle in borderline_puzzles(deal(random), random, show_tiles=show_tiles)
    ]


@pytest.mark.parametrize("tiles", ["a b c d e f g h qu", "e e i n n o r r s", "a a a b b c c d e"])
@pytest.mark.parametrize("few", [9, 3], ids=["by pairs", "by the tables of larger boards"])
def test_known_tiles_agree_with_brute_force(tiles, few, monkeypatch):
    monkeypatch.setattr("core.games.puzzle.solving.encoding.FEW_OPTIONS", few)
    puzzles = sample(lambda random: random.sample(tiles.split(), 9), 12, show_tiles=True)
    check_all(puzzles, AllBoards(tiles.split(), shuffles()))


def test_unknown_tiles_with_many_repeats_agree_with_brute_force():
    tiles = (*FEW_TILES, "z")  # Z stands for every letter that is in no clue.
    puzzles = sample(lambda random: random.sample([*FEW_TILES * 2, "a"], 9), 8, show_tiles=False)
    check_all(puzzles, AllBoards(tiles, np.indices([len(tiles)] * 9, np.uint8).reshape(9, -1)))


def test_eight_letters_and_one_unknown_tile_agree_with_brute_force():
    letters = "abcdefgh"
    ninth_as_each = [np.where(shuffles() == 8, np.uint8(tile), shuffles()) for tile in range(9)]
    puzzles = sample(
        lambda random: random.sample(letters + random.choice(letters), 9), 8, show_tiles=False
    )
    using_all = [puzzle for puzzle in puzzles if set("".join(puzzle.words)) == set(letters)]
    check_all(using_all, AllBoards(letters + "z", np.hstack(ninth_as_each)))


@pytest.mark.parametrize(
    ("words", "size", "tiles", "reason"),
    [
        ("act ape ate cop end old zip", 3, None, "too many letters: 11 tiles"),
        ("abracadabra", 3, None, "needs 11 tiles"),
        ("iraq", 3, None, "Q without a U"),
        ("seen", 3, "senabcdfg", "short of E"),
        ("bac dae fah gai jak lmnop", 4, None, "A must touch 10 different letters"),
    ],
)
def test_a_simple_obstacle_is_named(words, size, tiles, reason):
    answer = solve_puzzle(parse_puzzle(words, size, tiles, language=EN))
    assert answer.verdict == "none"
    assert reason in answer.reason


def test_a_letter_with_too_many_partners_may_be_on_the_board_twice():
    assert solve_puzzle(parse_puzzle("bac dae fah gai jak", 4, language=EN)).verdict == "several"


def test_only_the_clues_that_clash_are_named():
    # Five letters cannot all touch one another.
    answer = solve_puzzle(parse_puzzle("fg abcde hi acebd ea da", 3, "abcdefghi", language=EN))
    named = re.findall("[A-Z]{2,}", answer.reason)
    boards = AllBoards(tuple("abcdefghi"), shuffles())

    def verdict(words):
        return boards.verdict(parse_puzzle(" ".join(words), 3, language=EN))

    assert verdict(named) == "none"
    assert all(verdict(set(named) - {word}) != "none" for word in named)


def test_a_search_that_is_stopped_does_not_guess(monkeypatch):
    monkeypatch.setattr(solver, "SLICE", 50)
    puzzle = parse_puzzle(
        "thesauri zones untrue surer notes stereo shies nurse zest unrest", 4, language=EN
    )
    assert solve_puzzle(puzzle, after_slices(1)).verdict == "unknown"


@pytest.mark.parametrize(
    ("words", "verdict"), [("aaaaaaaaa", "unique"), ("aa aaa aaaa aaaaa aaaaaaaa", "several")]
)
def test_a_letter_that_is_in_no_clue_may_fill_a_cell(words, verdict):
    assert solve_puzzle(parse_puzzle(words, 3, language=EN)).verdict == verdict


def test_long_runs_of_one_letter_do_not_outlast_the_limit():
    puzzle = parse_puzzle(f"{'a' * 20} {'a' * 19}b c{'a' * 19}", 5, language=EN)
    assert solve_puzzle(puzzle, after_slices(5)).verdict in ("several", "unknown")
