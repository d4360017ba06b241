"""Making, reading and explaining puzzles in other languages."""

from random import Random

import pytest

from core.board import Board
from core.errors import Refusal
from core.games.puzzle.hints.advice import advise
from core.games.puzzle.hints.stages import last_page, show_page
from core.games.puzzle.making.boards import spells_offence
from core.games.puzzle.model import with_tile
from core.games.puzzle.notation import parse_clues, parse_grid, parse_puzzle
from core.games.puzzle.solving.solver import solve_puzzle
from core.i18n import speaking
from core.language import EN, Language
from tests.support.checkers.hint_checker import check
from tests.support.puzzles import KINDS, outside_messages, seeded


@pytest.mark.parametrize("name", ["spanish", "german", "russian"])
@pytest.mark.parametrize(("size", "level"), KINDS)
def test_every_kind_is_made_of_featured_words_and_proved_by_its_hints(request, name, size, level):
    language = request.getfixturevalue(name)
    proved = seeded(size, level, language=language)
    puzzle, grid = proved.puzzle, proved.puzzle.given
    assert puzzle.language == language
    assert all(map(language.lexicon.features, puzzle.words))
    assert puzzle.traced(proved.solution.tiles) == list(puzzle.words)
    while "." in grid:
        advice = advise(proved, grid)
        assert check(puzzle, grid, advice.inferences) == advice.placing
        grid = advice.after
    assert proved.is_solved_by(grid)


@pytest.mark.parametrize(("size", "level"), KINDS)
def test_a_hint_is_nothing_but_whole_translated_sentences(tagged, size, level):
    proved, random = seeded(size, level), Random(size)
    cells = [cell for cell, tile in enumerate(proved.puzzle.given) if tile == "."]
    for _ in range(8):
        grid, chosen = proved.puzzle.given, random.sample(cells, random.randrange(len(cells)))
        for cell, source in zip(chosen, random.choice([chosen, chosen[::-1]]), strict=True):
            grid = with_tile(grid, cell, proved.solution.tiles[source])
        advice = advise(proved, grid)
        with speaking("de"):
            texts = [show_page(advice, page + 1).text for page in range(last_page(advice))]
        for text in texts:
            assert not outside_messages(text).strip()
            for sentence in text.replace("\n", " ").split(".› "):
                assert sentence.startswith("de‹")
                assert not sentence[3].islower()


@pytest.mark.parametrize(
    "clues",
    ["act ape ate cop end old", "cat", "qat", "abcdefghij", "ab ac ad ae af bc bd be bf cd ce de"],
)
def test_the_solver_gives_its_reason_in_the_readers_language(tagged, clues):
    with speaking("fr"):
        reason = solve_puzzle(parse_puzzle(clues, 3, language=EN)).reason
    assert reason.startswith("fr‹")
    assert not outside_messages(reason)


def test_each_language_has_only_its_own_blocklist(spanish, german):
    with pytest.raises(Refusal, match="slur"):
        parse_clues("negro", EN)
    assert parse_clues("negro", spanish) == ("negro",)
    for tiles, rude_in in ("fickbdhjlmnpqrvw", german), ("twatbdhjlmnpqrvx", EN):
        for language in german, EN:
            assert spells_offence(Board(tuple(tiles), 4), language) == (language == rude_in)


def test_a_raised_dot_is_part_of_a_catalan_clue_but_an_open_cell_of_its_grid():
    catalan = Language("ca")
    assert parse_clues("col·legi · caça", catalan) == ("collegi", "caça")
    assert parse_grid("ç··/···/··À", 3, catalan) == tuple("ç.......a")
