"""solve and deal, as real processes."""

import json

import pytest

from core.notation import parse_board
from tests.plain import all_paths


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
    assert lines == tumbleword("deal", "-n", 3, "--seed", 7).stdout.splitlines()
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
