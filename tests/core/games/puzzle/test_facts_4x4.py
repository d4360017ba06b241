"""The methods for 4x4, held to the table of every 3x3 board and to the SAT solver."""

from random import Random
from string import ascii_lowercase

import numpy as np
import pytest

from core.errors import Refusal
from core.games.puzzle.facts import four_by_four as _facts_4x4
from core.games.puzzle.facts.fewest import fixing_sets
from core.games.puzzle.facts.rivals import KingGraph, find_rival, most_paths_kept
from core.games.puzzle.facts.three_by_three import EDGES, facts_for, fixing_table
from core.games.puzzle.notation import parse_puzzle
from core.games.puzzle.solving.solver import solve_puzzle
from core.language import EN
from core.lexicon import COMMON, shipped_lexicon
from tests.support.checkers.plain import on_board, touching


def test_the_bound_on_paths_gives_the_known_137_for_3x3():
    assert most_paths_kept(KingGraph(3)) + 1 == 137


def test_372_paths_of_a_4x4_also_fit_another_board():
    board, rival = "abcdefghijklmnop", "bacdefghijklmnop"
    paths = [
        board[first] + board[middle] + board[last]
        for middle in range(16)
        for first in touching(middle, 4, 4)
        for last in touching(middle, 4, 4)
        if first != last
    ]
    facts = facts_for(4)
    assert facts["three_letter_paths"] == len(paths) == 408
    kept = sum(bool(on_board(path, rival, 4)) for path in paths)
    assert facts["paths_that_force_uniqueness"] == kept + 1 == 373


def test_the_search_finds_every_minimal_3x3_set_that_the_table_has():
    graph, fixes = KingGraph(3), fixing_table()
    assert graph.edges == EDGES
    small = [int(edges) for edges in np.flatnonzero(fixes) if edges.bit_count() <= 13]
    minimal = {e for e in small if not any(fixes[e ^ 1 << b] for b in range(20) if e >> b & 1)}
    found = {form for edges in fixing_sets(graph, 13) for form in graph.orientations(edges)}
    assert minimal <= found <= set(small)
    assert len(minimal) > 12


def test_a_4x4_set_has_a_rival_just_when_the_solver_finds_a_second_board():
    graph, random, verdicts = KingGraph(4), Random(1), set()
    for _ in range(25):
        kept = sum(1 << edge for edge in random.sample(range(42), 30))
        clues = " ".join(ascii_lowercase[a] + ascii_lowercase[b] for a, b in graph.ends(kept))
        verdict = solve_puzzle(parse_puzzle(clues, 4, ascii_lowercase[:16], language=EN)).verdict
        broken = find_rival(graph, kept)
        assert (verdict, broken & kept) == ("several" if broken else "unique", 0)
        verdicts.add(verdict)
    assert verdicts == {"several", "unique"}


def test_the_whole_search_gives_the_3x3_theorems():
    fewest, pairs, words = _facts_4x4.repeat_search(shipped_lexicon(), 3)
    assert (fewest, len(pairs), len(words)) == (11, 12, 6)
    assert all(word in shipped_lexicon() for word in words)


def test_the_three_letter_example_is_nine_common_words():
    facts = facts_for(4)
    words = facts["fewest_three_letter_words_known"]
    assert list(map(len, words)) == [3] * facts["fewest_three_letter_words"] == [3] * 9
    assert all(shipped_lexicon().offers(word, COMMON) for word in words)


@pytest.mark.parametrize("name", ["TWO_LETTER_CLUES", "THREE_LETTER_CLUES"])
def test_an_example_that_is_no_puzzle_is_never_reported(name, monkeypatch):
    monkeypatch.setattr(_facts_4x4, name, getattr(_facts_4x4, name).split(maxsplit=1)[1])
    with pytest.raises(AssertionError, match="does not fix"):
        facts_for(4)


def test_other_sizes_are_refused():
    with pytest.raises(Refusal, match="3 or 4, not 5"):
        facts_for(5)
