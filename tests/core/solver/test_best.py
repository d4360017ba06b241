"""The search for the best board, as a library."""

from random import Random

import pytest

from core.dice import dice_for, dice_set
from core.language import EN
from core.lexicon import Lexicon
from core.solver.best import BestSearch
from core.solver.scorer import Engine
from tests.support.checkers import plain
from tests.support.checkers.plain_dice import can_roll

WORDS = ["stare", "tears", "rates", "notes", "stone", "tones", "onset", "earn", "near", "rose"]


@pytest.mark.parametrize("dice", [None, dice_set("classic")], ids=["free letters", "dice"])
def test_every_step_of_a_climb_reports_a_true_score_that_never_falls(dice):
    search = BestSearch(Lexicon.from_words(WORDS), 4, dice, Random(1))
    found = [step.best for step in search.steps([0], Engine.NUMPY)]
    assert [each.points for each in found] == sorted(each.points for each in found)
    assert found[-1].words == len(WORDS)
    for points, count, board in set(found):
        words = plain.words_on(board.tiles, 4, WORDS)
        assert (points, count) == (dice_for(board, EN).scoring.total(words), len(words))
        assert not dice or can_roll(board.tiles, dice.dice)


def test_a_climb_ends_where_no_board_has_a_word():
    search = BestSearch(Lexicon.from_words(["ab" * 9]), 3, None, Random(1))
    assert {step.best.points for step in search.steps([0], Engine.NUMPY)} == {0}
