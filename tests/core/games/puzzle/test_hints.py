"""Hints, held to a reader who believes only what follows from the clues and the grid."""

import re
from dataclasses import asdict, replace
from functools import cache
from itertools import product
from random import Random

import pytest

from core.board import Board
from core.games.puzzle import play
from core.games.puzzle.hints.advice import advise
from core.games.puzzle.hints.deduction import walk
from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.hints.stages import Stage, explain, last_page, show_page, stage_of
from core.games.puzzle.model import Level, ProvedPuzzle, with_tile
from core.games.puzzle.notation import parse_puzzle
from core.language import EN
from tests.support.checkers.hint_checker import Reader, check
from tests.support.puzzles import CLASSIC, KINDS, seeded

SAMPLES = [(*kind, seed) for kind in KINDS for seed in (1, 2)] + [(3, "hard", 3), (4, "hard", 3)]


def pages(advice):
    return [show_page(advice, page) for page in range(1, last_page(advice) + 1)]


def to_the_end(proved, grid):
    while "." in grid:
        yield (advice := advise(proved, grid))
        grid = advice.after


@cache
def from_the_start(*sample):
    return list(to_the_end(seeded(*sample), seeded(*sample).puzzle.given))


def every_advice():
    return [(seeded(*s).puzzle, advice) for s in SAMPLES for advice in from_the_start(*s)]


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_step_follows_from_the_clues_the_grid_and_the_steps_before(sample):
    proved, advices = seeded(*sample), from_the_start(*sample)
    for advice in advices:
        assert check(proved.puzzle, advice.before, advice.inferences) == advice.placing
    assert proved.is_solved_by(advices[-1].after)
    longest = max(len(advice.inferences) for advice in advices)
    assert longest <= {"easy": 1, "medium": 4, "hard": 12}[proved.level]
    supposes = any(each.supposed for advice in advices for each in advice.inferences)
    assert supposes == (proved.level == "hard")


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_hints_hold_on_grids_that_players_have_filled_rightly_or_wrongly(size, level):
    proved, random, argued = seeded(size, level), Random(size), 0
    cells = [cell for cell, tile in enumerate(proved.puzzle.given) if tile == "."]
    for _ in range(12):
        grid, chosen = proved.puzzle.given, random.sample(cells, random.randint(2, len(cells) - 1))
        sources = random.choice([chosen, chosen[1:2] + chosen[:1] + chosen[2:]])
        for cell, source in zip(chosen, sources, strict=True):
            grid = with_tile(grid, cell, proved.solution.tiles[source])
        advice = advise(proved, grid)
        assert all(page.text for page in pages(advice))
        if advice.inferences:
            basis = ["." if each in advice.aside else each[1] for each in enumerate(grid)]
            assert check(proved.puzzle, basis, advice.inferences) == advice.placing
            argued += 1
        else:
            assert "from the answer" in pages(advice)[-1].text
    assert argued >= 10


def test_a_wrong_first_tile_is_refuted_even_where_it_forces_nothing():
    by_cases, empty = 0, CLASSIC.puzzle.given
    for cell, tile in product((0, 1, 4), CLASSIC.solution.tiles):
        advice = advise(CLASSIC, with_tile(empty, cell, tile))
        if advice.wrong and advice.inferences:
            assert check(CLASSIC.puzzle, advice.before, advice.inferences) is None
            assert advice.wrong == ((cell, tile),)
            by_cases += any(each.supposed for each in advice.inferences)
    assert by_cases


def test_the_reader_refuses_an_argument_that_lacks_a_step_or_a_reason():
    def accepts(puzzle, advice, inferences):
        try:
            return check(puzzle, advice.before, inferences) == advice.placing
        except (AssertionError, ValueError):
            return False

    verdicts = []
    for puzzle, advice in every_advice():
        for at, each in enumerate(advice.inferences):
            before, after = advice.inferences[:at], advice.inferences[at + 1 :]
            verdicts.append(accepts(puzzle, advice, before + after))
            if each.reasons:
                weaker = replace(each, reasons=each.reasons[:-1])
                verdicts.append(accepts(puzzle, advice, (*before, weaker, *after)))
    # It traces paths exactly where the hints estimate, so now and then it needs less.
    assert sum(verdicts) < 0.02 * len(verdicts)


def test_steps_are_short():
    lengths = [len(page.text) for _, advice in every_advice() for page in pages(advice)]
    assert sum(length <= 160 for length in lengths) >= 0.99 * len(lengths)


def test_the_words_of_a_step_agree_with_the_graph():
    letters, seen = r"((?:[A-Z]u?(?:, | and )?)+)\b", 0
    for puzzle, advice in every_advice():
        partners = Reader(puzzle, puzzle.given).partners
        for page in pages(advice)[1:-1]:
            assert "elsewhere" not in page.text
            assert "stay clear" not in page.text
            for tile, number in re.findall(r"\b([A-Z]u?) has (\d) letters", page.text):
                assert len(partners(tile.lower())) == int(number)
            pattern = rf"\b{letters} (?:must|needs room to|must still) touch {letters}"
            for sides in re.findall(pattern, page.text):
                tiles, others = ({t.lower() for t in re.findall("[A-Z]u?", s)} for s in sides)
                assert all(others <= partners(tile) for tile in tiles), page.text
                seen += 1
    assert seen > 100


def test_a_busy_letter_is_noticed_before_a_spare_one_is_placed():
    clues = "coal digs files hardens hide labor rent sect tends"
    puzzle = parse_puzzle(clues, 4, "abcdefghilnorsst", "..../..../s..h/....", language=EN)
    steps = walk(puzzle)
    lines = [line for step in steps for line in explain(step).splitlines()]
    assert (
        lines[0] == "The E has 7 letters to touch, too many for a corner or side."
        " So the E goes in cell 6, 7, 10 or 11."
    )
    assert max(map(len, lines)) <= 160
    for step in steps:
        assert check(puzzle, step.position.grid, step.inferences) == step.placing


def test_a_hint_tells_where_then_why_then_the_tile():
    look, why, tile = pages(advise(CLASSIC, tuple("a.o.p....")))
    assert look.text == "Where can the C go? See what C is next to in ACT and COP."
    assert (look.stage, look.look, look.words) == (Stage.LOOK, (0, 2), ("act", "cop"))
    assert why.text == "The C must touch A (for ACT) and O (for COP), and only one cell does."
    assert (why.placing, why.possible, why.ruled_out) == (None, (), ())
    assert (tile.stage, tile.placing) == (Stage.TILE, (1, "c"))


def test_no_page_before_the_last_gives_the_tile():
    for _, advice in every_advice():
        *earlier, last = pages(advice)
        cell, tile = last.placing
        told = f"Cell {cell + 1} is {tile.capitalize()}."
        assert last.text.startswith(told)
        assert not any(page.placing or told in str(asdict(page)) for page in earlier)
        stages = [stage_of(advice, page + 1) for page in range(last_page(advice))]
        assert stages == [Stage.LOOK, *[Stage.WHY] * len(advice.inferences), Stage.TILE]


def test_a_step_may_only_rule_cells_out():
    shown = [(a, page) for _, a in every_advice() for page in pages(a) if not page.pencilled]
    ruling = [(advice, page) for advice, page in shown if page.ruled_out]
    assert ruling
    for advice, page in ruling:
        assert all(advice.before[cell] == "." for cell in page.ruled_out)
        assert not set(page.ruled_out) & set(page.possible)


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_each_stage_costs_more(size, level):
    look, why, tile = (play.stage_cost(seeded(size, level), stage) for stage in Stage)
    assert 0 < look < why < tile


def test_a_puzzle_graded_by_the_release_still_gets_checkable_hints():
    words, tiles = "around audio behind blow draft fur lain", "tfrsraudloinwbeh"
    proved = ProvedPuzzle(
        parse_puzzle(words, 4, tiles, language=EN), Level.HARD, Board(tuple(tiles), 4)
    )
    for advice in to_the_end(proved, proved.puzzle.given):
        assert check(proved.puzzle, advice.before, advice.inferences) == advice.placing
    assert proved.is_solved_by(advice.after)


def test_tiles_move_and_swap_but_not_given_ones_or_from_a_stale_grid():
    puzzle, grid = replace(CLASSIC.puzzle, given=tuple("a........")), tuple("ac.t.....")

    def swapped(*ends):
        return "".join(play.swap(puzzle, grid, *(Placing(*end) for end in ends)))

    assert swapped((1, "c"), (2, ".")) == "a.ct....."
    assert swapped((1, "c"), (3, "t")) == "at.c....."
    for other in (0, "a"), (3, "."), (9, "."), (-1, "."):
        assert swapped((1, "c"), other) == "ac.t....."
    assert play.place(puzzle, grid, 1, "o", over="c") == tuple("ao.t.....")
    assert play.place(puzzle, grid, 0, "o", over="a") == grid
