"""Reading boards in bulk gives what `parse_board` gives, line by line."""

from random import Random

import pytest

from core.board import lines as board_lines
from core.board.lines import read_boards
from core.board.notation import parse_board
from core.dice import dice_sets
from core.errors import Refusal
from core.lexicon import Lexicon

LEXICON = Lexicon.from_words(["café"])
COMMON = [*"aeuuQqU#", "Qu", "[Th]", "[an]"]
UNUSUAL = ["[q]", "[qu]", "[ch]", "É", "[", "1", " "]


def read(text):
    result = read_boards(text, LEXICON)
    boards = {
        line: batch.board(row) for lines, batch in result.batches for row, line in enumerate(lines)
    }
    return boards, result.fault


def typed_line(random):
    width = random.randint(2, 7)
    height = random.choice([width, random.randint(2, 7)])
    kinds = COMMON + UNUSUAL * (random.random() < 0.2)
    gap, row_break = random.choice(["", "", "", " "]), random.choice(["/", " ", ",", "", ", "])
    return row_break.join(gap.join(random.choices(kinds, k=width)) for _ in range(height))


def test_any_line_reads_as_parse_board_reads_it():
    random, good, bad = Random(1), {}, {}
    for line in (typed_line(random) for _ in range(3000)):
        try:
            good[line] = parse_board(line, LEXICON.alphabet)
        except Refusal as refusal:
            bad[line] = f"Line 1: {refusal}"
    assert {line: str(read(line)[1]) for line in bad} == bad
    assert len(good) > 500
    assert read("\n".join(good)) == (dict(enumerate(good.values())), None)


@pytest.mark.parametrize("dice", dice_sets().values(), ids=dice_sets())
def test_boards_as_deal_prints_them_are_read_in_bulk(dice, monkeypatch):
    monkeypatch.delattr(board_lines, "parse_board")
    boards = [dice.roll(Random(seed)) for seed in range(200)]
    assert read("\n".join(map(str, boards))) == (dict(enumerate(boards)), None)
