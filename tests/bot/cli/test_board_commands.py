"""solve and deal, as real processes."""

import json
import os
from contextlib import suppress
from threading import Thread

import pytest

from core.board.notation import parse_board
from tests.support.checkers.plain import all_paths


@pytest.mark.parametrize(
    "saved", [b"quest\nqua\nzebra\n", b"\xef\xbb\xbfQUEST\r\n\r\n Qua \r\nquest\r\nZebra"]
)
def test_solve_reads_a_word_list_however_it_was_saved(tumbleword, tmp_path, saved):
    (tmp_path / "words.txt").write_bytes(saved)
    done = tumbleword("solve", "qest", "ansi", "xweo", "yrsn", "--words", "words.txt", "--json")
    assert json.loads(done.stdout) == {
        "board": "QuEST/ANSI/XWEO/YRSN",
        "points": 3,
        "words": [
            {"word": "quest", "points": 2, "path": [0, 1, 2, 3]},
            {"word": "qua", "points": 1, "path": [0, 4]},
        ],
    }


@pytest.mark.parametrize(
    ("saved", "cause"), [(None, "Cannot read"), (b"\n", "no words"), (b"caf\xe9", "not UTF-8")]
)
def test_an_unusable_word_list_is_refused(tumbleword, tmp_path, saved, cause):
    if saved:
        (tmp_path / "words.txt").write_bytes(saved)
    done = tumbleword("solve", "abc/def/ghi", "--words", "words.txt")
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_solve_never_volunteers_a_blocked_word(tumbleword):
    words = tumbleword("solve", "shit/xxxx/xxxx").stdout.split()
    assert "hit" in words
    assert "shit" not in words


def test_dealt_boards_repeat_with_a_seed_and_are_never_dull(tumbleword, lexicon):
    lines = tumbleword("deal", "-n", 3, "--seed", 7).stdout.splitlines()
    assert lines == tumbleword("deal", "-n", 3, "--seed", 7, afresh=True).stdout.splitlines()
    assert len(set(lines)) == 3
    for tiles in (parse_board(line).tiles for line in lines):
        letters = set("".join(tiles))
        words = (w for w in lexicon.offered(50) if len(w) >= 3 and letters.issuperset(w))
        paths = {word: found for word in words if (found := list(all_paths(word, tiles, 4)))}
        assert 50 <= len(paths) <= 150
        assert max(map(len, paths)) >= 7
        assert len({cell for found in paths.values() for path in found for cell in path}) == 16


def test_output_is_utf8_whatever_the_pipe_claims(tumbleword, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "猫.txt" in tumbleword("solve", "cat/xxx/xxx", "--words", "猫.txt").stderr
    assert "╭" in tumbleword("play", "--board", "cat/xxx/xxx").stdout


def test_a_list_with_definitions_gives_its_headwords_and_a_note(tumbleword, tmp_path):
    (tmp_path / "words.txt").write_text("Ten words\nCAT a pet\nTEA to eat at\nNET a trap\n")
    done = tumbleword("solve", "cat/pen/xxx", "--words", "words.txt", "--json")
    assert [entry["word"] for entry in json.loads(done.stdout)["words"]] == ["cat", "net", "tea"]
    assert "“Ten words” on line 1" in done.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="There are no named pipes here")
def test_a_word_list_that_never_ends_is_refused(tumbleword, tmp_path):
    def pour():
        with suppress(BrokenPipeError), (tmp_path / "endless").open("wb") as pipe:
            while True:
                pipe.write(b"cat\n" * 100_000)

    os.mkfifo(tmp_path / "endless")
    Thread(target=pour, daemon=True).start()
    done = tumbleword("solve", "cat/xxx/xxx", "--words", "endless")
    assert (done.returncode, done.stderr) == (2, "endless is over the limit of 50 MB.\n")


def test_score_refuses_a_line_that_does_not_end(tumbleword):
    done = tumbleword("score", stdin="a" * 600_000)
    assert (done.returncode, "one board on each line" in done.stderr) == (2, True)


SIX = "CATERP/XRALLI/" + "/".join(["XXXXXX"] * 4)


@pytest.mark.parametrize(
    ("options", "points", "words", "rules"),
    [
        ((), 23, 2, "super_big (6×6) points, 3+ letters. A round needs 4+"),
        (("--rules", "6x6"), 22, 1, "super_big (6×6) points, 4+ letters.\n"),
        (("--rules", "new"), 12, 2, "new (4×4) points, 3+ letters.\n"),
        (("--rules", "master", "--min-length", 3), 12, 2, "master (5×5) points, 3+ letters.\n"),
    ],
)
def test_rules_set_the_points_and_the_shortest_word(
    tumbleword, tmp_path, options, points, words, rules
):
    (tmp_path / "words.txt").write_text("cat\ncaterpillar\n")
    options = (*options, "--words", "words.txt")
    shown = tumbleword("solve", SIX, *options).stdout
    assert f"{words} words, {points} points\nRules: {rules}" in shown
    assert tumbleword("score", *options, stdin=SIX).stdout == f"{points} {words}\n"


def test_solve_settles_one_word_and_lists_familiar_ones(tumbleword):
    board = "CATS/RENO/QuIDL/MPEB"
    assert tumbleword("solve", board, "--word", "QUIET").stdout.splitlines() == [
        "“quiet” counts, for 2 points.",
        "C    A    T4   S",
        "R    E3   N    O",
        "Qu1  I2   D    L",
        "M    P    E    B",
    ]
    absent = json.loads(tumbleword("solve", board, "--word", "zebra", "--json").stdout)
    assert absent == {
        "board": board,
        "word": "zebra",
        "verdict": "not_on_board",
        "points": 0,
        "path": [],
    }
    familiar = tumbleword("solve", board, "--familiar").stdout.split()
    assert "stone" in familiar
    assert "eidos" in set(tumbleword("solve", board).stdout.split()).difference(familiar)
