"""The `puzzle` commands."""

import json

import pytest

from tests.support.puzzles import upright

CLASSIC = ("act", "ape", "ate", "cop", "end", "old")


def ask(tumbleword, *arguments):
    done = tumbleword("puzzle", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_solve_keeps_the_given_cells(tumbleword):
    answer = ask(tumbleword, "solve", *CLASSIC, "--size", 3, "--given", "..O/.../...")
    [board] = answer["boards"]
    assert answer["verdict"] == "unique"
    assert board[2] == "o"
    assert upright(board.replace("/", "")) == upright("acotplend")


def test_solve_explains_itself_to_people(tumbleword):
    said = tumbleword("puzzle", "solve", "nature, feint, wear, wait, win", "--steps").stdout
    assert said.startswith("Unique. Proved")
    assert said.count("\n- Cell ") == 9


def test_a_new_puzzle_repeats_with_its_seed_and_prints_a_command_that_solves_it(tumbleword):
    new = ("new", "--size", 5, "--level", "easy", "--seed", 3)
    made = ask(tumbleword, *new)
    printed = tumbleword("puzzle", *new, afresh=True).stdout
    command = printed.split("Answer: tumbleword puzzle ")[1].split()
    assert command[1 : command.index("--size")] == made["words"]
    assert sorted(made["tiles"]) == sorted(made["solution"].replace("/", ""))
    answer = ask(tumbleword, *command)
    assert (answer["verdict"], answer["boards"]) == ("unique", [made["solution"]])


def test_the_facts_and_their_second_method(tumbleword):
    facts = ask(tumbleword, "facts", "--confirm")
    smallest = facts.pop("smallest_by_solver")
    assert facts == {
        "three_letter_paths": 160,
        "paths_that_force_uniqueness": 137,
        "fewest_three_letter_words": 6,
        "fewest_adjacencies": 11,
        "fewest_adjacencies_using_all_letters": 12,
        "labeling_subgraphs": 22213,
        "smallest_labeling_subgraphs": 12,
    }
    assert [(len(words), len(set("".join(words)))) for words in smallest] == [(11, 8)] * 12


def test_the_4x4_facts_come_with_a_puzzle_that_the_solver_proves(tumbleword):
    facts = ask(tumbleword, "facts", "--size", 4)
    assert (facts["three_letter_paths"], facts["paths_that_force_uniqueness"]) == (408, 373)
    clues = facts["fewest_adjacencies_known"]
    assert list(map(len, clues)) == [2] * 18
    assert ask(tumbleword, "solve", *clues, "--size", 4)["verdict"] == "unique"


def test_the_command_printed_under_a_puzzle_solves_it_in_its_language(tumbleword, russian):
    options = "--size", 4, "--seed", 2, "--language", "ru"
    made = ask(tumbleword, "new", *options)
    assert made["spellings"] == [russian.spelling(word) for word in made["words"]]
    printed = tumbleword("puzzle", "new", *options, afresh=True).stdout
    command = printed.split("tumbleword puzzle ")[1].split()
    assert command[-2:] == ["--language", "ru"]
    assert ask(tumbleword, *command)["boards"] == [made["solution"]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("solve", "c4t", "dog"), "is not a clue"),
        (("solve", "cat", "--seconds", "nan"), "time limit"),
        (("new", "--size", 40), "3 to 5"),
        (("new", "--language", "xx"), "no language"),
    ],
)
def test_bad_input_exits_2_with_one_sentence(tumbleword, arguments, cause):
    done = tumbleword("puzzle", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    [sentence] = done.stderr.splitlines()
    assert cause in sentence


def test_set_gives_the_json_of_new_with_the_words_among_its_clues(tumbleword):
    own = ask(tumbleword, "set", "Sarah", "BIRTHDAY", "--seed", 3)
    assert own.keys() == ask(tumbleword, "new", "--seed", 3).keys()
    assert {"sarah", "birthday"} <= set(own["words"])
    assert (own["size"], own["level"]) == (4, "medium")
    assert own == ask(tumbleword, "set", "sarah,birthday", "--seed", 3)
