"""Headings and labels that come along with what people paste."""

import pytest

from core.board.notation import parse_board, parse_board_in
from core.errors import Refusal
from core.games.puzzle.notation import parse_puzzle
from core.language import EN, Language
from core.lexicon.house_words import read_house_file


def test_a_tables_column_letters_are_not_tiles():
    table = "| A | B | C |\n|---|---|---|\n| C | A | T |\n| R | E | N |\n| S | I | D |"
    assert parse_board(table) == parse_board("cat/ren/sid")


def test_a_label_is_not_a_clue():
    assert parse_puzzle("Clues: act, ape", 3, None, None, language=EN).words == ("act", "ape")


def test_a_defined_phrase_does_not_add_its_first_word():
    lines = ["AAH to exclaim", "ICE CREAM a dessert", "ZOO a park", "CAT a pet", "DOG a pet"]
    assert read_house_file("\n".join(lines), language=EN)[0] == {"aah", "zoo", "cat", "dog"}


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("3 3\nC A T\nR E N\nS I D\n", "cat/ren/sid"),
        ("3 4\r\n C  A  T  Qu\r\n R  E  N  O\r\n S  I  D  E", "catqu/reno/side"),
        ("3 4 C A T S R E N O S I D E", "cats/reno/side"),
        ("4x3\ncats\nreno\nside", "cats/reno/side"),
        ("3\ncat\nren\nsid", "cat/ren/sid"),
        ("«cat/ren/sid»", "cat/ren/sid"),
    ],
)
def test_a_board_may_open_with_its_size(text, board):
    assert parse_board(text) == parse_board(board)


def test_a_size_that_the_tiles_do_not_have_is_refused():
    with pytest.raises(Refusal, match="the size 4×4, but its tiles make 3×3"):
        parse_board("4 4\ncat\nren\nsid")


@pytest.mark.parametrize(
    ("code", "text", "tile"),
    [
        ("ca", "[L·L]AT/REN/SID", "ll"),
        ("nl", "ĲAT/REN/SID", "ij"),
        ("de", "[Ä]AT/REN/SID", "ae"),
        ("ru", "ЙО\u0301Т/ДОМ/ЛЕС", "й"),
    ],
)
def test_a_tile_is_read_as_its_language_writes_it(code, text, tile):
    assert parse_board_in(text, Language(code)).tiles[0] == tile
