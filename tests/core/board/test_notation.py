import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.cards.text import grid
from core.board import Board
from core.board.notation import parse_board
from core.errors import Refusal

TILES = st.sampled_from([*"aequhtn", "qu", "th", "an", "#"])


@st.composite
def boards(draw):
    width, height = draw(st.integers(3, 6)), draw(st.integers(3, 6))
    size = width * height
    return Board(tuple(draw(st.lists(TILES, min_size=size, max_size=size))), width)


@pytest.mark.parametrize(
    "text",
    [
        "QuEST/ANSI/XWEO/YRSN",
        "qest ansi xweo yrsn",
        "QUEST, ANSI, XWEO, YRSN,",
        "\ufeffQu E S T\r\n\r\nA N S I\r\nX W E O\r\nY R S N\r\n",
        "q,e,s,t\ra,n,s,i\rx,w,e,o\ry,r,s,n",
        "q e s t, a n s i, x w e o, y r s n",
        "q,e,s,t a,n,s,i x,w,e,o y,r,s,n",
        "quest ansi\nxweo yrsn",
        "qu e s t a n s i x w e o y r s n",
        "questansixweoyrsn",
        "ｑｅｓｔ／ansi/xweo/yrsn",
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(text):
    assert parse_board(text) == Board(("qu", *"estansixweoyrsn"), 4)


@pytest.mark.parametrize("text", ["quit/aser/lnod/epmc", "quitaserlnodepmc"])
def test_qu_is_two_tiles_where_only_that_makes_a_rectangle(text):
    assert parse_board(text).rows[0] == ("qu", "u", "i", "t")


@pytest.mark.parametrize("line_end", ["\n", " "])
def test_a_spaced_six_by_six_grid_may_hold_two_letter_tiles(line_end):
    board = parse_board(line_end.join(["Th E # A An Qu", *["a b c d e f"] * 5]))
    assert board.rows[0] == ("th", "e", "#", "a", "an", "qu")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" / ", "empty"),
        ("reibwetshritmfa", "not 15"),
        ("reibw/ets/hrit/mfar", r"differ in length \(5, 3, 4, 4"),
        ("re1b/wets/hrit/mfar", "“1” is not a tile"),
        ("réib/wets/hrit/mfar", "“é” is not a tile"),
        ("[abc]eib/wets/hrit/mfar", r"“\[abc\]” is not a tile: brackets hold one or two"),
        ("ab/cd", "not 2×2"),
        ("abcdefg/abcdefg/abcdefg", "not 7×3"),
        ("a" * 400, "too long"),
    ],
)
def test_an_unreadable_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_board(text)


@given(boards())
def test_a_written_board_reads_back_in_any_case(board):
    for text in (str(board), str(board).lower(), str(board).upper()):
        assert parse_board(text) == board


@given(boards())
def test_rotations_and_reflections_share_a_canonical_form(board):
    assert {form.canonical() for form in board.symmetries()} == {board.canonical()}


@given(st.text() | st.text("aqu[]#/, \n`'-+|>1.", max_size=40))
def test_any_text_gives_a_board_or_a_refusal(text):
    try:
        board = parse_board(text)
    except Refusal:
        return
    assert parse_board(str(board)) == board


def drawn(board, edge, rule, between=True):
    rows = [edge + edge.join(f" {t.capitalize():2} " for t in row) + edge for row in board.rows]
    line = rule[0] + rule[0].join([rule[1] * 4] * board.width) + rule[0]
    return "\n".join([line, (f"\n{line}\n" if between else "\n").join(rows), line])


def lines(board, leader=""):
    return "\n".join(leader.format(n) + row for n, row in enumerate(str(board).split("/"), 1))


PASTED = {
    "the bot's own grid": grid,
    "fence": lambda board: f"```text\n{lines(board)}\n```",
    "code span": lambda board: f"`{board}`",
    "quotes": lambda board: f"“{board}”",
    "bold": lambda board: f"**{board}**",
    "spoiler": lambda board: f"||{board}||",
    "full stop": lambda board: f"{board}.",
    "label": lambda board: f"Board: {board}",
    "quotation": lambda board: lines(board, "> "),
    "numbered": lambda board: lines(board, "{}. "),
    "box": lambda board: drawn(board, "|", "+-"),
    "box without inner rules": lambda board: drawn(board, "|", "+-", between=False),
    "box drawing": lambda board: drawn(board, "│", "┼─"),
    "markdown": lambda board: drawn(board, "|", "|-"),
    "json": lambda board: json.dumps(board.rows),
    "indented json": lambda board: json.dumps(board.rows, indent=4),
    "json rows": lambda board: json.dumps(str(board).split("/"), indent=2),
    "python": lambda board: f"board = {board.rows!r}",
    "c": lambda board: str([*map(list, board.rows)]).replace("[", "{").replace("]", "}") + ";",
    "numpy": lambda board: str(np.array(board.rows)),
    "quoted csv": lambda board: "\r\n".join(json.dumps(row)[1:-1] for row in board.rows),
}


@pytest.mark.parametrize("paste", PASTED.values(), ids=PASTED)
@pytest.mark.parametrize(
    "written",
    [
        "CAT/REN/SID",
        "QuEST/ANSI/XWEO/YRSN",
        "EDSTRS/IROEDL/STCNAE/O[An]ITQuR/KPERED/SROT#N",
    ],
)
def test_a_pasted_board_reads_the_same_even_with_its_line_ends_lost(paste, written):
    board = parse_board(written)
    assert parse_board(paste(board)) == parse_board(" ".join(paste(board).split())) == board


@pytest.mark.parametrize(
    "text",
    [
        "cats-reno-sidl",
        "🇨 🇦 🇹 🇸\n🇷 🇪 🇳 🇴\n🇸 🇮 🇩 🇱",
        "- cats\n- reno\n- sidl",
        "| c | a | t | s |\n| - | - | - | - |\n| r | e | n | o |\n| s | i | d | l |",
        "| c | a | t | s | | r | e | n | o | | s | i | d | l |",
        "[cats][reno][sidl]",
        "Cats. Reno. Sidl.",
        "```rust\nCATS\nRENO\nSIDL\n```",
        "```CATS\nRENO\nSIDL\n```",
    ],
)
def test_a_pasted_board_keeps_its_rows(text):
    assert str(parse_board(text)) == "CATS/RENO/SIDL"


@pytest.mark.parametrize(
    "text",
    [
        "ca-t/re-n/si-d",
        "cat/---/ren/sid",
        "cat/ren/sid/...",
        '[["c","a","","t"],["r","e","","n"],["s","i","","d"]]',
        "  a b c\n1 c a t\n2 r e n\n3 s i d",
    ],
)
def test_a_mark_that_may_be_a_cell_is_never_dropped(text):
    with pytest.raises(Refusal, match="is not a tile"):
        parse_board(text)
