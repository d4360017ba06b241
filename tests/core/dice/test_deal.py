from random import Random

import pytest

from core.board.notation import parse_board
from core.dice import dice_set
from core.dice.deal import deal, is_lively, shows_a_slur
from core.errors import Refusal
from core.language import EN
from core.lexicon import Lexicon
from core.orders import word_to_hide


def test_a_board_that_spells_out_a_slur_is_not_dealt(lexicon):
    board = parse_board("WOPM/STLR/FEHI/ONSJ")
    assert shows_a_slur(board, EN)
    assert shows_a_slur(parse_board("XXXX/XWXX/XOXX/XPXX"), EN)
    verdicts = {is_lively(form, dice_set("new"), lexicon) for form in board.symmetries()}
    assert not is_lively(board, dice_set("new"), lexicon)
    assert verdicts == {True, False}


def test_a_list_too_small_to_deal_from_is_refused():
    with pytest.raises(Refusal, match="no playable board"):
        deal(dice_set("new"), Lexicon.from_words(["cat"]), Random(1))


@pytest.mark.parametrize("text", ["a wop", "u retard", "retardz"])
def test_a_slur_cannot_be_hidden_inside_other_letters(text):
    with pytest.raises(Refusal, match="never put on a board"):
        word_to_hide(text, dice_set("new"), EN)
