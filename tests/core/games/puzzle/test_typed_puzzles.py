import pytest

from core.errors import Refusal
from core.games.puzzle.making.boards import clue_words
from core.games.puzzle.notation import parse_grid, parse_puzzle
from core.games.puzzle.play import adopt
from core.language import EN

CLASSIC = parse_puzzle("act ape ate cop end old", 3, given="..o/.../...", language=EN)


@pytest.mark.parametrize(
    ("tiles", "given", "size"),
    [(None, None, 3), ("abceeilnooprsstt", None, 4), (None, "__qu__/?????" + "/....." * 3, 5)],
)
def test_the_size_follows_from_the_tiles_or_given_cells(tiles, given, size):
    assert parse_puzzle("cat", None, tiles, given, language=EN).size == size


def test_a_dot_may_stand_over_a_given_tile():
    assert adopt(CLASSIC, parse_grid("a../.p./...", 3, EN)) == tuple("a.o.p....")
    with pytest.raises(Refusal, match="no O to spare"):
        adopt(CLASSIC, parse_grid(".../.o./...", 3, EN))


def test_grim_words_are_never_clues(lexicon):
    clues = clue_words(lexicon).lexicon
    assert not [word for word in ("racist", "slaves", "damn", "abused", "dumb") if word in clues]
    assert all(word in clues for word in ("race", "hello", "sick"))
