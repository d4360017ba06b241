"""run, play, export, backup, restore and doctor, as real processes."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.storage.database import open_database
from tests.support.boards import BOARD
from tests.support.commands import assert_refused


def play(tumbleword, words):
    return tumbleword("play", "--board", BOARD, stdin=words)


def exported_words(tumbleword):
    rounds = map(json.loads, tumbleword("export").stdout.splitlines())
    return [[word for player in each["players"] for word in player["words"]] for each in rounds]


def test_a_terminal_round_is_scored_stored_and_exported(tumbleword):
    done = play(tumbleword, "cat CAT\r\n\r\nzebra, quiet\n/stop\nstone\n")
    assert "Not on the board: zebra" in done.stdout
    assert "You scored 3 points" in done.stdout
    exported = json.loads(tumbleword("export").stdout)
    assert (exported["guild_id"], exported["board"]) == (0, BOARD)
    assert exported["players"] == [
        {"user_id": 0, "place": 1, "points": 3, "words": ["quiet", "cat"], "struck": []}
    ]


def test_without_a_token_run_says_how_to_get_one_and_plays(tumbleword, tmp_path):
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfDISCORD_TOKEN=\r\n")
    done = tumbleword("run")
    advice, _, game = done.stdout.partition("\n\n")
    assert len(advice.splitlines()) == 3
    assert "You scored 0 points" in game
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["play", "--seconds", "5"], "from 10 to 600"),
        (["play", "--dice", "7x7"], "no “7x7” dice"),
        (["play", "--dice", ""], "no “” dice"),
        (["play", "--board", "cat/xxx/xxx", "--dice", "nonsense"], "no “nonsense” dice"),
        (["play", "--board", "cat/xxx/xxx", "--dice", "master"], "by the 4×4 rules"),
        (["export"], "no database"),
        (["backup"], "no database"),
        (["restore", "nothing"], "no backup"),
    ],
)
def test_bad_input_gets_one_sentence(tumbleword, args, cause):
    assert_refused(tumbleword(*args), cause)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"TUMBLEWORD_SHARD_COUNT=two", "TUMBLEWORD_SHARD_COUNT: "),
        (b"TUMBLEWORD_SHARD_IDS=0, 1", "below TUMBLEWORD_SHARD_COUNT"),
        (b"TUMBLEWORD_DATABASE=~nobody-here/x.db", "no database"),
        ("DISCORD_TOKEN=".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_setting_is_named(tumbleword, tmp_path, monkeypatch, line, cause):
    monkeypatch.delenv("TUMBLEWORD_DATABASE")
    (tmp_path / ".env").write_bytes(line)
    assert_refused(tumbleword("export"), cause)


async def test_a_backup_of_a_database_in_use_can_be_restored(tumbleword, tmp_path):
    play(tumbleword, "cat")
    async with open_database(tmp_path / "tumbleword.sqlite3") as database:
        await database.write("UPDATE entries SET word = 'cats'")  # Only in the write-ahead log.
        backup = tumbleword("backup", "new/folder").stdout.strip()
        assert (tmp_path / backup).parent == tmp_path / "new/folder"
        assert_refused(tumbleword("backup", backup), "already exists")
        assert_refused(tumbleword("restore", backup), "stop it before")
    play(tumbleword, "stone")
    assert tumbleword("restore", backup).returncode == 0
    assert exported_words(tumbleword) == [["cats"]]
    play(tumbleword, "quiet")
    ids = [json.loads(line)["round_id"] for line in tumbleword("export").stdout.splitlines()]
    assert ids[0] == 1
    assert ids[1] > 2  # The lost round's buttons must not come to mean this one.
    [replaced] = tmp_path.glob("*-replaced-*.sqlite3")
    with closing(sqlite3.connect(replaced)) as connection:
        assert connection.execute("SELECT count(*) FROM rounds").fetchone() == (2,)


@pytest.mark.parametrize("content", [b"", b"not a database, just some text" * 9])
def test_a_bad_backup_replaces_nothing(tumbleword, tmp_path, content):
    play(tumbleword, "cat")
    (tmp_path / "bad").write_bytes(content)
    assert_refused(tumbleword("restore", "bad"), "bad")
    assert exported_words(tumbleword) == [["cat"]]


def test_doctor_passes_a_good_set_up_and_names_each_problem(tumbleword, tmp_path):
    play(tumbleword, "cat")
    (tmp_path / ".env").write_text("DISCORD_TOKEN=made.up.secret\n")
    healthy = tumbleword("doctor")
    assert (healthy.returncode, "rounds: 1" in healthy.stdout) == (0, True)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=secret\nTUMBLEWORD_WORDNET=.\n")
    with (tmp_path / "tumbleword.sqlite3").open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 8192)
    sick = tumbleword("doctor")
    problems = [line.split()[1] for line in sick.stdout.splitlines() if line.startswith("problem")]
    assert (sick.returncode, problems) == (1, ["Token", "Database", "Meanings"])
    assert "secret" not in healthy.stdout + sick.stdout + sick.stderr


def test_the_terminal_has_a_computer_to_play_against(tumbleword):
    done = tumbleword("play", "--board", BOARD, "--against", "hard", stdin="cat quiet\n/stop\n")
    assert "The computer has 0 words." in done.stdout
    assert "The computer scored" in done.stdout
    players = json.loads(tumbleword("export").stdout)["players"]
    assert {(each["user_id"], each.get("computer")) for each in players} == {
        (0, None),
        (None, "hard"),
    }
