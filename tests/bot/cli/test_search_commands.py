"""`tumbleword score` and `tumbleword best`, through the real command."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from itertools import product
from random import Random

import psutil
import pytest

from core.board.notation import parse_board
from core.dice import dice_set
from core.solver import solve
from tests.support.checkers import plain
from tests.support.checkers.plain_dice import can_roll
from tests.support.engines import each_engine, needs_numba

COMMAND = [sys.executable, "-m", "bot"]
ENABLE2K = os.environ.get("TUMBLEWORD_TEST_ENABLE2K")
needs_enable2k = pytest.mark.skipif(not ENABLE2K, reason="TUMBLEWORD_TEST_ENABLE2K is not set")


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("at\ncat\ncats\nquest\ncafé\n", encoding="utf-8")
    return path


@pytest.fixture
def without_numba(tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def assert_refused(result, cause):
    assert result.returncode == 2
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_score_agrees_with_solve_on_each_scoring_and_on_blocked_words(tumbleword, lexicon):
    boards = [
        "shit/aces/rend/Qulop",
        "ligdr manes ietil dsrac sepes",
        "EDSTRS/IROEDL/STCNAE/O[An]ITSR/KPERED/SROT#N",
    ]
    assert solve(parse_board(boards[0]), lexicon).keys() & lexicon.blocked
    solved = [json.loads(tumbleword("solve", board, "--json").stdout) for board in boards]
    expected = [f"{each['points']} {len(each['words'])}" for each in solved]
    assert tumbleword("score", stdin="\n".join(boards)).stdout.splitlines() == expected


@each_engine
def test_score_reads_boards_as_they_are_typed_and_saved(tumbleword, words, engine):
    typed = (
        "\ufeffCAT/XXS/XXX\r\n\r\n  \nQEST, XXXX, XXXX\r"
        "c a f | x x é | x x x\nxxxxxxxxx\n\tcat\txxx\txxx"
    )
    result = tumbleword("score", "--words", words, "--engine", engine, stdin=typed)
    assert result.stdout == "2 2\n2 1\n1 1\n0 0\n1 1\n"


def test_score_takes_a_minimum_length_and_no_input(tumbleword, words):
    score = ("score", "--words", words, "--min-length", 2)
    assert tumbleword(*score, stdin="cat/xxx/xxx").stdout == "2 2\n"
    nothing = tumbleword(*score)
    assert (nothing.returncode, nothing.stdout) == (0, "")


def test_score_keeps_the_order_of_a_long_input_and_names_its_bad_line(tumbleword, words):
    lines = ["cat/xxx/xxx", "", "catsxxxxxxxxxxxx", "quest/xxxx/xxxx"] * 8000
    result = tumbleword("score", "--words", words, stdin="\n".join([*lines, "cat/x", *lines[:4]]))
    assert result.stdout == "1 1\n2 2\n2 1\n" * 8000
    assert_refused(result, "Line 32001: ")


def test_score_answers_each_line_as_it_arrives(words):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "score", "--words", words], **pipes) as process:
        for board, answer in [("cat/xxx/xxx", "1 1\n"), ("cat/xxs/xxx", "2 2\n")]:
            print(board, file=process.stdin, flush=True)
            assert process.stdout.readline() == answer


def test_score_refuses_text_that_is_not_utf8(words):
    command = [*COMMAND, "score", "--words", words]
    result = subprocess.run(command, input="caf/xxé/xxx", capture_output=True, encoding="latin-1")
    assert_refused(result, "not UTF-8")


@pytest.mark.usefixtures("without_numba")
def test_the_commands_work_without_numba_unless_it_is_asked_for(tumbleword, words):
    assert (
        tumbleword("score", "--words", words, stdin="catxxxxxx\n" * 6000).stdout == "1 1\n" * 6000
    )
    best = tumbleword("best", "--words", words, "--climbs", 1, "--size", 3, "--json")
    assert json.loads(best.stdout)["engine"] == "numpy"
    assert_refused(tumbleword("best", "--words", words, "--engine", "numba"), "`fast` extra")


@each_engine
def test_best_finds_the_board_that_trying_every_board_finds(tumbleword, tmp_path, engine):
    random = Random(1)
    listed = {"".join(random.choices("ab", k=random.randint(4, 7))) for _ in range(16)}
    (tmp_path / "ab.txt").write_text("\n".join(listed))
    total = dice_set("new").scoring.total
    most = max(total(plain.words_on(tiles, 3, listed)) for tiles in product("ab", repeat=9))
    options = ("--size", 3, "--climbs", 2, "--seconds", 100, "--seed", 1, "--engine", engine)
    best = json.loads(tumbleword("best", "--words", "ab.txt", *options, "--json").stdout)
    found = plain.words_on(parse_board(best["board"]).tiles, 3, listed)
    assert (best["points"], best["words"]) == (most, len(found))
    assert total(found) == most


@pytest.mark.parametrize("name", ["classic", "super_big"])
def test_best_keeps_to_the_dice_and_stops_at_its_target(tumbleword, lexicon, name):
    dice, target = dice_set(name), {"classic": 2500, "super_big": 5000}[name]
    options = ("--dice", name, "--target", target, "--seconds", 1000, "--processes", 1, "--seed", 1)
    best = json.loads(tumbleword("best", *options, "--json").stdout)
    board = parse_board(best["board"])
    assert board.width == dice.size
    assert can_roll(board.tiles, dice.dice)
    assert best["points"] == dice.scoring.total(solve(board, lexicon).keys() - lexicon.blocked)
    assert best["points"] >= target


@needs_numba
def test_a_seed_and_a_count_of_climbs_fix_the_result(tumbleword, lexicon, tmp_path):
    (tmp_path / "some.txt").write_text("\n".join(lexicon.offered(35)[::40]))
    options = ("--words", "some.txt", "--size", 3, "--climbs", 2, "--seconds", 100, "--seed", 5)
    one, other = (
        json.loads(
            tumbleword(
                "best", *options, "--json", "--processes", n, "--engine", e, afresh=True
            ).stdout
        )
        for n, e in [(1, "numba"), (2, "numpy")]
    )
    assert (one["board"], one["boards_scored"]) == (other["board"], other["boards_scored"])


def test_best_ends_at_its_time_limit_and_shows_a_bar_on_a_terminal(tumbleword, words, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = tumbleword("best", "--words", words, "--seconds", 0.2, "--engine", "numpy")
    assert parse_board(result.stdout.partition(":")[0], "acefqusté").width == 4
    assert "points so far" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process group")
def test_ctrl_c_prints_the_best_so_far(words):
    command = [*COMMAND, "best", "--words", words, "--seconds", "100", "--engine", "numpy"]
    with subprocess.Popen(
        [*command, "--processes", "1"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"},
        start_new_session=True,
    ) as process:
        shown = b""
        while b"so far" not in shown and (more := process.stderr.read1()):
            shown += more
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate()
    assert process.returncode == 0
    assert b"points" in output
    assert b"Traceback" not in errors


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process group")
@pytest.mark.parametrize("cpu_seconds", [0, 0.02, 0.08])
def test_ctrl_c_while_the_processes_start_is_a_quiet_exit(words, cpu_seconds):
    def has_started(child):
        with suppress(psutil.Error):
            is_search = "--multiprocessing-fork" in child.cmdline()
            return is_search and sum(child.cpu_times()[:2]) >= cpu_seconds

    command = [*COMMAND, "best", "--words", words, "--seconds", "100", "--engine", "numpy"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen([*command, "--processes", "2"], **pipes, start_new_session=True) as process:
        while process.poll() is None and not any(map(has_started, process.children())):
            time.sleep(0.005)
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate()  # It returns once the children have gone too.
    assert errors == b""
    assert process.returncode in (0, 130)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--dice", "master", "--size", 4), "size 5, not 4"),
        (("--dice", "wooden"), "no “wooden” dice"),
        (("--seconds", "nan"), "--seconds must be over 0"),
    ],
)
def test_best_refuses_what_it_cannot_do(tumbleword, options, cause):
    assert_refused(tumbleword("best", *options), cause)


@needs_enable2k
@each_engine
def test_the_published_scores_on_enable2k(tumbleword, engine):
    known = {
        "str/eae/dlp": "545 267",
        "pers/late/sind": "1651 600",
        "pers/latg/sine/ters": "3625 1045",
        "ligdr/manes/ietil/dsrac/sepes": "10406 2344",
        "qaic/drne/etas/nnil": "1391 456",
        "quit/aser/lnod/epmc": "495 289",
        "eeee/eeee/eeee/eeee": "0 0",
    }
    result = tumbleword("score", "--words", ENABLE2K, "--engine", engine, stdin="\n".join(known))
    assert result.stdout.splitlines() == list(known.values())


@needs_enable2k
@each_engine
def test_best_finds_the_best_3x3_board_on_enable2k(tumbleword, engine):
    options = ("--size", 3, "--climbs", 2, "--seconds", 100, "--seed", 1, "--engine", engine)
    result = tumbleword("best", "--words", ENABLE2K, *options)
    assert result.stdout.startswith("DES/LAT/PER: 267 words, 545 points")
