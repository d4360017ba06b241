"""`--language` on the word commands, through the real command."""

import json
import subprocess
import sys
from urllib.parse import quote

import pytest
from typer.main import get_command

from bot.cli import _FAMILIES, build_app


def json_of(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_german_rack_gives_tiles_and_spellings_but_no_english_values(tumbleword, german):
    words = json_of(tumbleword("rack", "Straße", "--language", "de", "--exact", "--json"))["words"]
    assert {"word": "strasse", "spelling": "Straße", "blanks": "", "score": None} in words
    assert "Straße" in tumbleword("rack", "strasse", "--language", "de").stdout.split()
    refused = tumbleword("rack", "strasse", "--language", "de", "--game", "scrabble")
    assert refused.returncode == 2
    assert "only for English" in refused.stderr


def test_a_dealt_russian_board_is_solved_and_scored_alike(tumbleword, russian):
    board = tumbleword("deal", "--language", "ru", "--seed", 1).stdout
    solved = json_of(tumbleword("solve", board, "--language", "ru", "--json"))
    assert all(russian.fold(each["spelling"]) == each["word"] for each in solved["words"])
    assert solved["points"] > 20
    scored = tumbleword("score", "--language", "ru", stdin=board).stdout
    assert scored == f"{solved['points']} {len(solved['words'])}\n"


def test_the_best_board_is_of_the_languages_letters(tumbleword, russian):
    options = "--size", 3, "--target", 1, "--processes", 1, "--engine", "numpy", "--json"
    best = json_of(tumbleword("best", "--language", "ru", *options))
    assert set(best["board"].lower()) <= russian.alphabet | {"/"}
    assert best["points"] > 0


def test_a_round_is_played_in_spanish(tumbleword, spanish):
    typed = "AÑO cancion cat\n/stop\n"
    shown = tumbleword("play", "--language", "es", "--board", "canx/oicx/nañx/xxox", stdin=typed)
    assert "Counted: año, canción" in shown.stdout


def test_define_says_what_is_playable_and_links_to_its_spelling(tumbleword, spanish):
    entry = json_of(tumbleword("define", "CANCION", "--language", "es", "--json"))
    assert (entry["word"], entry["spelling"], entry["playable"]) == ("cancion", "canción", True)
    assert (entry["senses"], entry["tile_score"]) == ([], None)
    assert entry["link"] == "https://en.wiktionary.org/wiki/canci%C3%B3n#Spanish"
    assert "not in the word list" in tumbleword("define", "chicken", "--language", "es").stdout


def test_a_seed_repeats_russian_inventions(tumbleword, russian):
    ask = "invent", "--language", "ru", "--style", "name", "--start", "Лё", "--seed", 1
    words = tumbleword(*ask).stdout.split()
    assert [word[:2] for word in words] == ["лё"] * 10
    assert tumbleword(*ask, afresh=True).stdout.split() == words


def test_a_list_of_ones_own_is_folded_and_needs_no_pack(tumbleword, tmp_path, without_packs):
    (tmp_path / "list.txt").write_text("Bär\nRabe\nÖl\n", encoding="utf-8")
    found = json_of(tumbleword("rack", "bär", "--words", "list.txt", "--language", "de", "--json"))
    assert [(w["word"], w["spelling"]) for w in found["words"]] == [
        ("baer", "bär"),
        ("rabe", "rabe"),
    ]


@pytest.mark.parametrize("command", ["rack abc", "define abc", "invent", "deal", "play"])
def test_a_missing_pack_is_one_sentence(tumbleword, without_packs, command):
    done = tumbleword(*command.split(), "--language", "es")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "tumbleword language add es" in done.stderr


def test_a_command_that_starts_alone_is_in_its_module():
    for commands in _FAMILIES.values():
        for command in commands:
            assert set(get_command(build_app(command)).commands) == set(commands)


def test_a_rack_loads_nothing_that_only_other_commands_need():
    script = "import sys; from bot.cli import build_app; build_app('rack'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "core.tools.rack" in loaded
    assert not {
        "asyncio",
        "rich",
        "core.tools.invent",
        "core.solver",
        "core.lexicon.word_list",
    } & set(loaded)


def test_define_keeps_the_accents_that_were_typed(tumbleword, spanish):
    shown = tumbleword("define", "término", "--language", "es").stdout
    other = tumbleword("define", "terminó", "--language", "es").stdout
    assert (shown.split()[0].rstrip(":"), other.split()[0].rstrip(":")) == ("término", "terminó")
    assert ("same tiles as" in shown) != ("same tiles as" in other)


@pytest.mark.parametrize(
    ("code", "typed", "page"),
    [
        ("de", "Maße", "Maße"),
        ("de", "maße", "Maße"),
        ("de", "der Hund, -e", "Hund"),
        ("ru", "молоко\u0301", "молоко"),
        ("ru", "ча\u0301й", "чай"),
    ],
)
def test_define_links_to_the_dictionarys_spelling(tumbleword, german, russian, code, typed, page):
    entry = json.loads(tumbleword("define", typed, "--language", code, "--json").stdout)
    assert entry["playable"]
    assert f"/wiki/{quote(page)}#" in entry["link"]


def test_a_learners_list_is_read_in_the_chosen_language(tumbleword, tmp_path):
    (path := tmp_path / "list.txt").write_text("paraula\nel col·legi\nl’aigua\n", "utf-8")
    done = tumbleword("rack", "--pattern", "*", "--words", str(path), "--language", "ca")
    assert {"col·legi", "aigua"} <= set(done.stdout.lower().split())
    assert "paraula" in done.stderr
    assert "paraula" not in done.stdout.lower()
