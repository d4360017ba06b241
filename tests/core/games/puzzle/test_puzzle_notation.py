"""Reading clues, tiles and grids."""

from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.games.puzzle.notation import (
    parse_clues,
    parse_grid,
    parse_puzzle,
    parse_tiles,
    write_grid,
    write_tiles,
)
from core.language import EN

TILES = ["qu" if letter == "q" else letter for letter in ascii_lowercase] + ["qu", "u"] * 5
sizes = st.integers(3, 5)
noise = st.text(max_size=40) | st.text("aquQU./,# []…é1\n", max_size=32)


def grids(tiles):
    return sizes.flatmap(
        lambda size: st.tuples(st.just(size), st.tuples(*[st.sampled_from(tiles)] * size**2))
    )


@given(
    grids([*TILES, *"." * 20]), st.sampled_from(["/", " ", ",", "\n", "\r\n", ""]), st.booleans()
)
def test_a_written_grid_reads_back(sized, separator, lower):
    size, grid = sized
    text = write_grid(grid).replace("/", separator)
    assert parse_grid(text.lower() if lower else text.upper(), size, EN) == grid


@given(grids(TILES), st.sampled_from(["", " ", ", "]))
def test_written_tiles_read_back(sized, separator):
    size, tiles = sized
    text = separator.join(write_tiles([tile]) for tile in tiles)
    assert parse_tiles(text, size, EN) == tuple(sorted(tiles))


@given(
    st.lists(st.text("aequxz", min_size=2, max_size=8), min_size=1, max_size=20),
    st.sampled_from([" ", ", ", "\n", ";"]),
)
def test_case_separators_and_repeats_do_not_matter_in_clues(words, separator):
    assert parse_clues(separator.join(words * 2).upper(), EN) == tuple(dict.fromkeys(words))


@pytest.mark.parametrize(
    "parse", [parse_grid, parse_tiles, lambda text, _, language: parse_clues(text, language)]
)
@given(text=noise, size=sizes)
def test_any_text_is_read_as_letters_or_refused_in_a_line(parse, text, size):
    try:
        read, refusal = parse(text, size, EN), ""
    except Refusal as error:
        read, refusal = (), str(error)
    assert all(part.isalpha() or part == "." for part in read)
    assert read or (refusal.isprintable() and len(refusal) < 200)


def test_what_a_phone_types_is_understood():
    puzzle = parse_puzzle("Café, ACT.", 3, given="..O/…/…", language=EN)
    assert puzzle.words == ("cafe", "act")
    assert puzzle.given == tuple("..o......")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("blacksmith grown dupe", None), "19 tiles.* size to 5"),
        (("blacksmith grown one", None), "16 tiles.* size to 4, for 4×4"),
        (("cat", 6), "3 to 5"),
        ((" ,", 3), "no clues"),
        (("a cat", 3), "two letters or more"),
        (("x" * 1001, 3), "1000 characters"),
        (("x" * 401, 3), "400 letters"),
        ((" ".join(a + b for a in "abcd" for b in ascii_lowercase), 3), "80 clues"),
        ((next(word for word, label in EN.blocklist.items() if label == "slur"), 3), "slur"),
        (("cat", 3, "cat"), "9 tiles, not 3"),
        (("cat", 3, None, "..../..../..../...."), "not a 3×3 board"),
        (("cat", 3, None, "..#/.../..."), "is not a tile"),
    ],
)
def test_a_refusal_names_the_cause(arguments, cause):
    with pytest.raises(Refusal, match=cause):
        parse_puzzle(*arguments, language=EN)


@pytest.mark.parametrize(
    "text",
    [
        "1. act 2. ape 3. ate 4. cop 5. end 6. old",
        "1) ACT\n2) APE\n3) ATE\n4) COP\n5) END\n6) OLD",
        "1.act, 2.ape, 3.ate, 4.cop, 5.end, 6.old.",
        "act (3) ape (3) ate (3) cop (3) end (3) old (3)",
        "“Act”—ape—ate… cop · end • old!",
        '["act", "ape", "ate", "cop", "end", "old"]',
        "```\nact ape ate\ncop end old\n```",
    ],
)
def test_clues_may_be_numbered_or_punctuated(text):
    assert parse_clues(text, EN) == ("act", "ape", "ate", "cop", "end", "old")


@pytest.mark.parametrize(
    "given",
    [
        "```\n.  .  O\n.  .  .\n.  .  .\n```",
        "+---+---+---+\n| . | . | O |\n| _ | _ | _ |\n| ? | ? | ? |\n+---+---+---+",
        '[[".", ".", "o"], [".", ".", "."], [".", ".", "."]]',
    ],
)
def test_given_cells_and_tiles_may_be_pasted(given):
    puzzle = parse_puzzle("act", None, "`A C D E L N O P T.`", given, language=EN)
    assert (puzzle.given, puzzle.tiles) == (tuple("..o......"), tuple("acdelnopt"))
