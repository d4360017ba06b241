"""Generated puzzles, and the reasoning that grades them and words their hints."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from core.board import Board
from core.games.puzzle.hints.advice import advise
from core.games.puzzle.hints.deduction import walk
from core.games.puzzle.hints.position import Clues, Position, Technique
from core.games.puzzle.hints.stages import last_page, show_page
from core.games.puzzle.making.boards import spells_offence
from core.games.puzzle.model import Level, ProvedPuzzle, Puzzle, with_tile
from core.games.puzzle.notation import parse_puzzle
from core.games.puzzle.solving.solver import solve_puzzle
from core.language import EN
from core.lexicon import COMMON
from tests.support.checkers.plain import on_board
from tests.support.puzzles import KINDS, orientations, seeded, upright

SAMPLES = [(*kind, 1) for kind in KINDS] + [(3, level, s) for level in Level for s in range(2, 8)]


def fits_an_orientation(grid, proved):
    return any(
        all(tile in (".", right) for tile, right in zip(grid, form, strict=True))
        for form in orientations(proved.solution.tiles, proved.puzzle.size)
    )


def whole_hint(proved, grid):
    """The grid after it, and all that its last page says."""
    advice = advise(proved, grid)
    page = show_page(advice, last_page(advice))
    return SimpleNamespace(grid=advice.after, text="\n".join([*page.earlier, page.text]))


@pytest.mark.parametrize(("size", "level", "seed"), SAMPLES)
def test_a_puzzle_is_unique_from_what_is_shown_and_of_its_level(size, level, seed, lexicon):
    proved = seeded(size, level, seed)
    puzzle, tiles = proved.puzzle, proved.solution.tiles
    assert all(on_board(w, tiles, size) and lexicon.offers(w, COMMON) for w in puzzle.words)
    assert (puzzle.tiles is not None) == (len(set(tiles)) < len(tiles))
    answer = solve_puzzle(puzzle)
    assert answer.verdict == "unique"
    assert upright(answer.boards[0].tiles, size) == upright(tiles, size)
    assert fits_an_orientation(walk(puzzle)[-1].grid_after, proved)
    assert bool(walk(puzzle, Technique.TOUCH)) == (level == "easy")
    assert bool(walk(puzzle, Technique.TRACE)) == (level != "hard")


@pytest.mark.parametrize(("size", "level", "seed"), [s for s in SAMPLES if s[1] == "hard"])
def test_a_hard_puzzle_has_no_clue_to_spare(size, level, seed):
    puzzle = seeded(size, level, seed).puzzle
    for word in puzzle.words:
        fewer = replace(puzzle, words=tuple(w for w in puzzle.words if w != word))
        assert solve_puzzle(fewer).verdict == "several"
        assert walk(fewer) is None  # Reasoning that finished here would have guessed.


@pytest.mark.parametrize(("size", "level", "seed"), SAMPLES)
def test_hints_finish_any_grid_without_moving_a_right_tile(size, level, seed):
    proved, random = seeded(size, level, seed), Random(seed)
    puzzle = proved.puzzle
    forms = (
        [proved.solution.tiles] if puzzle.has_givens else orientations(proved.solution.tiles, size)
    )
    grid, form = puzzle.given, random.choice(forms)
    for cell in random.sample(range(size * size), 2):
        grid = with_tile(grid, cell, form[cell])
    while "." in grid:
        hint = whole_hint(proved, grid)
        [cell] = [cell for cell, tile in enumerate(grid) if hint.grid[cell] != tile]
        assert grid[cell] == "."
        assert f"Cell {cell + 1} is {hint.grid[cell].capitalize()}. " in hint.text
        grid = hint.grid
        assert fits_an_orientation(grid, proved)


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_no_right_grid_is_called_a_dead_end_or_loses_its_answer(size, level):
    proved, random = seeded(size, level), Random(0)
    clues, tiles = Clues(proved.puzzle), proved.solution.tiles
    for _ in range(100):
        share = random.random()
        grid = tuple(tile if random.random() < share else "." for tile in tiles)
        position = Position(clues, grid, Technique.TRACE)
        assert position.dead_end is None
        for cell, tile in enumerate(tiles):
            assert grid[cell] != "." or tile in position.tiles_for(cell)
        for need in position.needs():
            assert any(need.cells >> c & 1 for c, t in enumerate(tiles) if t == need.tile)


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_a_hint_takes_back_a_mistake_and_keeps_the_given_cells(size, level):
    proved, random = seeded(size, level), Random(0)
    given, grid = proved.puzzle.given, list(proved.solution.tiles)
    cells = [cell for cell, tile in enumerate(given) if tile == "."]
    for cell, other in zip(cells, random.sample(cells, len(cells)), strict=True):
        grid[cell] = proved.solution.tiles[other]
    hint = whole_hint(proved, tuple(grid))
    assert hint.text.splitlines()[-1].startswith("I took")
    assert fits_an_orientation(hint.grid, proved)
    assert all(tile in (".", kept) for tile, kept in zip(given, hint.grid, strict=True))


def test_hints_give_their_reasons():
    puzzle = parse_puzzle("act ape ate cop end old", 3, language=EN)
    proved = ProvedPuzzle(puzzle, Level.HARD, Board(tuple("acotplend"), 3))
    assert whole_hint(proved, tuple("a.o.p....")).text == (
        "Cell 2 is C. It must touch A (for ACT) and O (for COP), and no other cell does."
    )
    assert whole_hint(proved, tuple("acotp...e")).text == (
        "I took E off 9: ATE needs E to touch T, and it didn't."
    )


def test_reasoning_needs_every_tile():
    assert walk(Puzzle(3, ("cat",), (".",) * 9)) is None


def test_a_board_that_spells_a_blocked_word_is_noticed():
    assert spells_offence(Board(tuple("tbcdixfghjklsmno"), 4), EN)
    assert not spells_offence(Board(tuple("acotplend"), 3), EN)


def test_a_hint_after_a_lucky_guess_still_gives_its_reasons():
    words, tiles = "around audio behind blow draft fur lain", "tfrsraudloinwbeh"
    proved = ProvedPuzzle(
        parse_puzzle(words, 4, tiles, language=EN), Level.HARD, Board(tuple(tiles), 4)
    )
    texts = []
    for cell, tile in enumerate(proved.solution.tiles):
        hint = whole_hint(proved, with_tile(proved.puzzle.given, cell, tile))
        assert hint.grid[cell] == tile
        assert fits_an_orientation(hint.grid, proved)
        texts.append(hint.text)
    assert any("picture the grid without" in text for text in texts)
    assert not any("comes from the answer" in text for text in texts)
