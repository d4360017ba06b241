"""Headings and labels that come along with what people paste."""

from core.board.notation import parse_board
from core.games.puzzle.notation import parse_puzzle
from core.language import EN
from core.lexicon.house_words import read_house_file


def test_a_tables_column_letters_are_not_tiles():
    table = "| A | B | C |\n|---|---|---|\n| C | A | T |\n| R | E | N |\n| S | I | D |"
    assert parse_board(table) == parse_board("cat/ren/sid")


def test_a_label_is_not_a_clue():
    assert parse_puzzle("Clues: act, ape", 3, None, None, language=EN).words == ("act", "ape")


def test_a_defined_phrase_does_not_add_its_first_word():
    lines = ["AAH to exclaim", "ICE CREAM a dessert", "ZOO a park", "CAT a pet", "DOG a pet"]
    assert read_house_file("\n".join(lines), language=EN)[0] == {"aah", "zoo", "cat", "dog"}
