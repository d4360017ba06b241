"""`solve` and both engines, held to the same answers and to the plain solver."""

import gc
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.board import Board
from core.board.notation import parse_board
from core.dice import dice_set, dice_sets
from core.errors import Refusal
from core.lexicon import Lexicon
from core.solver import frontier, solve
from core.solver.batch import Batch
from core.solver.scorer import Engine, Scorer
from core.word_index.trie import trie_of
from tests.support.checkers import plain
from tests.support.engines import each_engine, needs_numba

SIZES = list(product(range(3, 7), repeat=2))
CLASSIC = dice_set("new").scoring


def plain_points(word, long_points_per_letter=False):
    if long_points_per_letter and len(word) >= 9:
        return 2 * len(word)
    return {5: 2, 6: 3, 7: 5}.get(len(word), 1 if len(word) < 5 else 11)


def walk(board, random, tiles):
    """What a random path of up to this many tiles spells. It may revisit cells or cross blocks."""
    path = [random.randrange(len(board.tiles))]
    for _ in range(tiles - 1):
        near = plain.touching(path[-1], board.width, board.height)
        unused = [cell for cell in near if cell not in path]
        path.append(random.choice(unused if unused and random.random() < 0.95 else near))
    return "".join(board.tiles[cell] for cell in path).replace("#", "")


def check(boards, words, engine, min_length=1):
    """Distinct values, so that a missed word cannot be made up for by a wrong one."""
    lexicon = Lexicon.from_words(words)
    values = np.array([1 + index * 37 % 255 for index in range(len(lexicon))], np.uint8)
    value_of = dict(zip(lexicon.words, values.tolist(), strict=True))
    scores = Scorer(lexicon, values, engine).score(Batch.of(boards))
    for board, points, count in zip(boards, *scores, strict=True):
        expected = plain.words_on(board.tiles, board.width, lexicon.words)
        assert (points, count) == (sum(map(value_of.get, expected)), len(expected))
        paths = solve(board, lexicon, min_length)
        assert paths.keys() == {word for word in expected if len(word) >= min_length}
        for word, path in paths.items():
            assert path in plain.all_paths(word, board.tiles, board.width)
    return scores


@each_engine
@pytest.mark.parametrize(
    ("board", "words", "present", "points"),
    [
        ("mas/xet/xrx", "master mast aster mass at", "master mast aster", 6),
        ("QuEST/ANSI/XWEO/YRSN", "quest qua qat qest uest", "quest qua", 3),
        ("[q]at/xxx/xxx", "qat quat", "qat", 1),
        ("[th]e#/[in]#k/g##", "the thing think het ing", "the thing ing", 4),
        ("abc/def/ghi", "cde cfi aei aba abcfedghi", "cfi aei abcfedghi", 13),
        ("eee/eee/eee", "eee eeeeeeeee eeeeeeeeee", "eee eeeeeeeee", 12),
        ("###/###/###", "cat", "", 0),
        ("cat/cat/cat", "", "", 0),
    ],
)
def test_known_answers(engine, board, words, present, points):
    board, lexicon = parse_board(board), Lexicon.from_words(words.split())
    assert solve(board, lexicon).keys() == set(present.split())
    scores = Scorer.for_points(lexicon, CLASSIC, engine).score(Batch.of([board]))
    assert (*scores.points, *scores.words) == (points, len(present.split()))


@each_engine
@pytest.mark.parametrize(("width", "height"), SIZES)
@settings(max_examples=6)
@given(seed=st.integers(), min_length=st.integers(1, 5))
def test_every_size_and_kind_of_tile(engine, width, height, seed, min_length):
    random = Random(seed)
    kinds = [*"aehinqrtuz", "qu", "th", "he", "in", "an", "er", "#"]
    boards = [Board(tuple(random.choices(kinds, k=width * height)), width) for _ in range(4)]
    words = {walk(board, random, random.randint(1, 9)) for board in boards for _ in range(15)}
    # Trimmed words start or end inside a two-letter tile.
    words |= {trimmed for word in words for trimmed in (word[1:], word[:-1])}
    check(boards, words - {""}, engine, min_length)


@each_engine
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_a_board_scores_the_same_alone_and_among_hundreds(engine, width, height):
    """The numpy engine regroups the boards, and packs their numbers into spare bits."""
    random = Random(width * 7 + height)
    kinds = [*"aehinqrtuz" * 3, "qu", "#"]
    boards = [Board(tuple(random.choices(kinds, k=width * height)), width) for _ in range(6)]
    boards += [Board((tile,) * width * height, width) for tile in "#x"]
    words = {walk(board, random, random.randint(1, 6)) for board in boards[:6] for _ in range(9)}
    scorer = Scorer.for_points(Lexicon.from_words(words - {""}), CLASSIC, engine)
    alone = np.hstack([scorer.score(Batch.of([board])) for board in boards])
    picks = random.choices(range(len(boards)), k=800)
    assert alone.any()
    assert np.array_equal(scorer.score(Batch.of([boards[at] for at in picks])), alone[:, picks])


@each_engine
@pytest.mark.parametrize("letter_count", [1, 30, 31, 32, 33, 61, 62, 90, 1100])
def test_alphabets_of_any_size(engine, letter_count):
    random = Random(letter_count)
    letters = [chr(0x4E00 + offset) for offset in range(letter_count)]
    kinds = [*letters, *(letter + random.choice(letters) for letter in letters[::5]), "x", "#"]
    boards = [Board(tuple(random.choices(kinds, k=12)), 4) for _ in range(8)]
    words = {walk(board, random, random.randint(2, 5)) for board in boards for _ in range(12)}
    scores = check(boards, {word.replace("x", "") for word in words} - {""} | {*letters}, engine)
    assert scores.words.any()


@each_engine
@pytest.mark.parametrize("dice", dice_sets().values(), ids=dice_sets())
def test_the_shipped_list_on_rolled_boards(engine, dice, lexicon):
    boards = [dice.roll(Random(seed)) for seed in range(70)]
    scores = Scorer.for_points(lexicon, dice.scoring, engine).score(Batch.of(boards))
    for board, points, count in zip(boards, *scores, strict=True):
        found = solve(board, lexicon).keys() - lexicon.blocked
        assert count == len(found)
        assert points == sum(plain_points(word, dice.size == 6) for word in found)


@pytest.mark.parametrize("text", ["pers/latg/sine/ters", "QuEST/AN#I/[Th]WEO/YRSN"])
def test_solve_finds_what_the_plain_solver_finds_in_the_shipped_list(text, lexicon):
    board = parse_board(text)
    possible = filter(set("".join(board.tiles)).issuperset, lexicon.words)
    assert solve(board, lexicon, 1).keys() == plain.words_on(board.tiles, board.width, possible)


@each_engine
def test_millions_of_paths_outgrow_every_buffer(engine, monkeypatch):
    monkeypatch.setattr(frontier, "MAX_LOOSE_FINDS", 50_000)
    lexicon = Lexicon.from_words([*("a" * n for n in range(1, 9)), "aaaaaaab", "baaaaaaa", "bb"])
    boards = [Board(("a",) * 36, 6), Board(("a",) * 35 + ("b",), 6), Board(("b",) * 36, 6)]
    scores = Scorer.for_points(lexicon, CLASSIC, engine, min_length=2).score(Batch.of(boards))
    assert scores.words.tolist() == [7, 9, 1]
    assert scores.points.tolist() == [24, 46, 1]


@each_engine
def test_a_dense_board_on_which_every_path_is_a_different_word(engine):
    board = Board(tuple("abcdefghi"), 3)
    paths = level = [(cell,) for cell in range(9)]
    while level := [(*p, c) for p in level for c in plain.touching(p[-1], 3, 3) if c not in p]:
        paths = paths + level
    lexicon = Lexicon.from_words("".join(board.tiles[cell] for cell in path) for path in paths)
    scorer = Scorer.for_points(lexicon, CLASSIC, engine, min_length=1)
    assert scorer.score(Batch.of(board.symmetries())).words.tolist() == [10_305] * 8
    assert sorted(solve(board, lexicon, 1).values()) == sorted(paths)


@each_engine
def test_a_word_through_all_36_two_letter_tiles(engine):
    tiles = [first + second for first, second in product("abcdef", "uvwxyz")]
    rows = Board(tuple(tiles), 6).rows
    word = "".join("".join(row[:: -1 if y % 2 else 1]) for y, row in enumerate(rows))
    scorer = Scorer.for_points(
        Lexicon.from_words([word, word * 9]), dice_set("6x6").scoring, engine
    )
    assert scorer.score(Batch.of([Board(tuple(tiles), 6)])).points.tolist() == [144]


@each_engine
def test_a_board_too_large_for_the_engines_is_refused(engine):
    scorer = Scorer.for_points(Lexicon.from_words(["cat"]), CLASSIC, engine)
    with pytest.raises(Refusal, match="at most 6"):
        scorer.score(Batch.of([Board(("a",) * 81, 9)]))


@needs_numba
def test_words_are_found_again_after_the_kernel_runs_out_of_stamps():
    from core.solver import kernel

    scorer = Scorer.for_points(Lexicon.from_words(["cat", "dog"]), CLASSIC, Engine.NUMBA)
    scorer._engine.stamp = kernel.LAST_STAMP - 2 * kernel.STAMP_STEP
    assert scorer.score(Batch.of([parse_board("cat/dog/cat")] * 5)).words.tolist() == [2] * 5


def test_threads_share_one_trie_and_get_their_own_answers(lexicon):
    fresh = Lexicon.from_words(lexicon.offered(35))
    boards = [dice_set("new").roll(Random(seed)) for seed in range(60)]
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda board: (trie_of(fresh), solve(board, fresh)), boards))
    assert len({id(trie) for trie, _ in results}) == 1
    assert [paths for _, paths in results] == [solve(board, fresh) for board in boards]


def test_a_trie_is_freed_with_its_lexicon():
    lexicon = Lexicon.from_words(["cat"])
    nodes = weakref.ref(trie_of(lexicon).nodes)
    del lexicon
    gc.collect()
    assert nodes() is None


def test_solving_leaves_the_collector_nothing():
    """Every deal solves boards in the bot's process, where a collection holds up all entries."""
    board, lexicon = parse_board("cat/xxx/xxx"), Lexicon.from_words(["cat"])
    nodes = trie_of(lexicon).nodes
    holders = sys.getrefcount(nodes)
    assert list(solve(board, lexicon)) == ["cat"]
    assert sys.getrefcount(nodes) == holders


def test_what_the_bot_uses_never_imports_numba():
    program = """
import random, sys
import bot.cli
from core import dice, lexicon, orders
from core.dice import deal
arguments = dice.dice_set("new"), lexicon.shipped_lexicon(), random.Random(1)
deal.deal(*arguments), orders.rich_board(*arguments), orders.board_hiding("Ada", *arguments)
print("numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
