"""Copies of a board are recognised, and innocent questions are not."""

from random import Random

import pytest

from core.board import Board
from core.dice import dice_set
from core.dice.deal import deal
from core.games.shared.secret_tiles import SecretTiles
from core.games.shared.spoilers import Lookup, Sample
from core.solver import solve
from core.tools.rack import Query, find, parse_rack

BAG = "e" * 12 + "ai" * 9 + "o" * 8 + "nrt" * 6 + "lsud" * 4 + "bcgmpfhvwy" * 2


@pytest.fixture(scope="module")
def boards(lexicon):
    random = Random(8)
    return [deal(dice_set("new"), lexicon, random) for _ in range(40)]


def solving(board, lexicon):
    found = Sample.of(list(solve(board, lexicon)))
    return Lookup(language=lexicon.language, found=(found,), board=board)


def searching(letters, lexicon):
    query = Query(
        parse_rack("".join(letters), language=lexicon.language), language=lexicon.language
    )
    return Lookup(
        language=lexicon.language, found=(Sample.of(find(query, lexicon).words),), query=query
    )


def test_an_innocent_question_is_refused_less_than_once_in_a_hundred(lexicon, boards):
    """With a round, the daily board and the hunt open where it is asked."""
    random = Random(9)
    racks = [searching(random.sample(BAG, size), lexicon) for size in [7, 7, 10, 16] * 15]
    others = [
        solving(dice_set(name).roll(random), lexicon)
        for name in ["new", "master", "super_big"] * 15
    ]
    for lookups in (racks, others):
        refused = [
            SecretTiles("", board).is_given_away_by(each) for each in lookups for board in boards
        ]
        assert 3 * sum(refused) < len(refused) / 100


def test_a_board_is_recognised_in_any_disguise(lexicon, boards):
    random = Random(10)
    for board in boards:
        turned, changed = random.choice(board.symmetries()), list(board.tiles)
        for cell in random.sample(range(16), 1):
            changed[cell] = "x"
        larger = [random.choices("estrain", k=6) for _ in range(6)]
        top, left = random.randrange(3), random.randrange(3)
        for row, tiles in enumerate(turned.rows, top):
            larger[row][left : left + 4] = tiles
        corner = [row[:3] for row in turned.rows[:3]]
        disguises = (
            Board(tuple(changed), 4),
            *map(Board.from_rows, (larger, corner, turned.rows[1:])),
        )
        for lookup in (
            *(solving(each, lexicon) for each in disguises),
            searching(board.tiles, lexicon),
        ):
            assert SecretTiles("", board).is_given_away_by(lookup), (board, lookup.board)
