"""rack, invent, tables and define, through the real command."""

import json

import pytest

from tests.support.small_wordnet import write_wordnet

WORDS = ["cat", "oat", "cot", "coo", "act", "pizza"]


def test_rack_prints_json_with_blanks_and_scores(tumbleword):
    answer = json.loads(tumbleword("rack", "P", "Z", "A??", "--exact", "--json").stdout)
    assert {"word": "pizza", "blanks": "iz", "score": 14} in answer["words"]
    assert {len(entry["word"]) for entry in answer["words"]} == {5}


def test_rack_options_combine(tumbleword):
    options = "--through", "ck", "--pattern", "c..ck*", "--familiar", "--order", "score"
    assert tumbleword("rack", "chine", *options).stdout == (
        "CEHIN: 3 words\n\n18 points (1)\nchicken\n\n16 points (2)\ncheck chick\n"
    )


def test_a_word_list_passes_as_people_save_it(tumbleword, tmp_path):
    (tmp_path / "list.txt").write_bytes(("\ufeff" + " \r\n\r\n".join(WORDS).upper()).encode())
    answer = json.loads(tumbleword("rack", "[co][ca]t", "--words", "list.txt", "--json").stdout)
    assert [entry["word"] for entry in answer["words"]] == ["act", "cat", "cot", "oat"]


def test_a_seed_repeats_its_words(tumbleword):
    ask = "invent", "-n", 4, "--start", "Word", "--length", 7, "--seed", 1
    words = tumbleword(*ask).stdout.split()
    assert [(word[:4], len(word)) for word in words] == [("word", 7)] * 4
    assert tumbleword(*ask, afresh=True).stdout.split() == words


def test_tables_make_the_same_words_as_their_list(tumbleword, tmp_path):
    (tmp_path / "counts.txt").write_text("BANANA\t5000000000\r\nnation 7\r\n\r\nanother,1\r\n")
    assert tumbleword("tables", "out", "--words", "counts.txt").returncode == 0
    starts = json.loads((tmp_path / "out/word_start_bigrams.json").read_text())
    assert starts == {"BA": "5000000000", "NA": "7", "AN": "1"}
    ask = "invent", "-n", 1, "--seed", 1, "--length", 8
    from_list = tumbleword(*ask, "--method", "trigram", "--words", "counts.txt")
    assert tumbleword(*ask, "--tables", "out").stdout == from_list.stdout == "bananana\n"


def test_too_few_words_are_printed_with_the_reason(tumbleword):
    done = tumbleword("invent", "-n", 26, "--start", "ca", "--length", 3, "--seed", 1)
    assert done.returncode == 2
    assert f"only {len(done.stdout.split())} of the 26" in done.stderr


def test_define_uses_the_wordnet_setting(tumbleword, tmp_path, monkeypatch):
    monkeypatch.setenv("TUMBLEWORD_WORDNET", str(write_wordnet(tmp_path / "wordnet")))
    assert tumbleword("define", "Geese").stdout.splitlines() == [
        "GEESE: playable, common",
        "2 points in Boggle, 6 in Scrabble tiles",
        "- goose (noun): a honking water bird",
        "https://en.wiktionary.org/wiki/geese#English",
    ]
    answer = json.loads(tumbleword("define", "gooose", "--json").stdout)
    assert (answer["playable"], answer["suggestions"][0]) == (False, "goose")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rack", "ab[cd"], "no partner"),
        (["invent", "--tables", "nowhere"], "Cannot read"),
        (["invent", "--tables", ".", "--method", "natural"], "for the trigram method"),
        (["define", "two words"], "one word"),
    ],
)
def test_bad_input_exits_2_with_one_sentence(tumbleword, arguments, cause):
    done = tumbleword(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_rack_serves_crosswords_and_tile_games(tumbleword, tmp_path):
    (tmp_path / "list.txt").write_text("check\nchuck\nchucks\nretains\nat\nit\n")
    ask = "rack", "--words", "list.txt"
    assert tumbleword(*ask, "--pattern", "c..ck").stdout == (
        "C..CK: 2 words\n\n5 letters (2)\ncheck chuck\n"
    )
    assert tumbleword(*ask, "Retains.", "--game", "wwf").stdout == (
        "AEINRST: 1 word; Words With Friends values, with 35 more for seven tiles\n\n"
        "43 points (1)\nretains\n\nAdd --min-length 2 to see 2 two-letter words too.\n"
    )
    assert json.loads(tumbleword(*ask, "retains", "--json").stdout)["words"] == [
        {"word": "retains", "blanks": "", "score": 7, "bonus": 50}
    ]


def test_examples_may_be_typed_or_in_a_file(tumbleword, tmp_path):
    (tmp_path / "orcs.txt").write_text("Orc name list\nGrukk\nThrak\nZogrod\n")
    ask = "invent", "--style", "name", "--seed", 1, "--like"
    typed, filed = (
        tumbleword(*ask, "Grukk, Thrak, Zogrod."),
        tumbleword(*ask, "orcs.txt", afresh=True),
    )
    assert typed.stdout == filed.stdout
    assert len(typed.stdout.split()) == 10
    assert "“Orc name list” on line 1" in filed.stderr
    assert "Cannot read elves.txt" in tumbleword(*ask, "elves.txt").stderr


def test_names_of_a_kind_come_one_a_line(tumbleword):
    ask = "invent", "--kind", "team", "--about", "zibbets", "-n", 6, "--seed", 1
    teams = tumbleword(*ask).stdout.splitlines()
    assert len(teams) == 6
    assert all("Zibbet" in team for team in teams)
    assert tumbleword(*ask, afresh=True).stdout.splitlines() == teams


def test_blend_answers_each_pair_on_a_line(tumbleword):
    assert tumbleword("blend", "spoon", "fork", "-n", 1).stdout == "spork\n"
    assert tumbleword("blend", "spoon").returncode == 2
    done = tumbleword("blend", "-n", 2, stdin="smoke fog\n\nlonely\nbreakfast,lunch\n")
    lines = [line.split() for line in done.stdout.splitlines()]
    assert [line[:1] for line in lines] == [["smog"], [], [], ["brunch"]]
    assert len(lines[0]) == 2
    assert done.stderr.startswith("Line 3: ")
