from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.board import Board
from core.dice import dice_set
from core.errors import Refusal
from core.games.quiz.question import make_question
from core.games.rounds.honours import Feat, honours
from core.games.rounds.modes import Entry, Mode, tally
from core.games.rounds.scramble import deal_rack
from core.games.shared.referee import HouseRules, Solution
from core.lexicon import Lexicon

DICE = dice_set("new")
WORDS = ["cat", "tone", "stone", "quieter", "minarets", "nerine", "tare"]
entries = st.lists(st.builds(Entry, st.integers(1, 4), st.sampled_from(WORDS)))


@given(entries, st.sampled_from(Mode), st.sets(st.integers(1, 4)))
def test_guessers_change_nobody_elses_points(entries, mode, guessers):
    honest = [entry for entry in entries if entry.player not in guessers]
    with_them = {s.player: s.points for s in tally(entries, mode, DICE.scoring, {}, guessers)}
    without = {s.player: s.points for s in tally(honest, mode, DICE.scoring, {})}
    assert without.items() <= with_them.items()


@given(entries)
def test_friendly_is_every_word_plus_the_classic_score(entries):
    classic = {s.player: s.points for s in tally(entries, Mode.CLASSIC, DICE.scoring, {})}
    for standing in tally(entries, Mode.FRIENDLY, DICE.scoring, {}):
        mine = {word for player, word in entries if player == standing.player}
        assert standing.points == DICE.scoring.total(mine) + classic[standing.player]
        assert not standing.struck


@given(entries)
def test_every_honour_is_earned(lexicon, entries):
    table = tally(entries, Mode.CLASSIC, DICE.scoring, {})
    sizes = Counter(player for player, _ in set(entries))
    for feat, players, word, number in honours(table, lexicon):
        finders = {player for player, found in entries if found == word}
        if feat is Feat.LONGEST_WORD:
            assert len(word) == max(len(found) for _, found in entries)
        if feat is Feat.RAREST_FIND:
            assert len(finders) == 1
        if feat is Feat.MOST_WORDS:
            assert [player for player, size in sizes.items() if size >= number] == players
        assert not word or set(players) == finders


def test_honours_name_more_than_the_winner(lexicon):
    lists = {1: "minarets stone", 2: "cat tone tare old", 3: "nerine cat"}
    found = [Entry(player, word) for player, words in lists.items() for word in words.split()]
    named = honours(tally(found, Mode.CLASSIC, DICE.scoring, {}), lexicon)
    assert [(h.feat, h.players) for h in named] == [
        (Feat.LONGEST_WORD, [1]),
        (Feat.RAREST_FIND, [3]),
        (Feat.MOST_WORDS, [2]),
    ]


@given(
    st.lists(st.sampled_from(["a", "b", "c", "qu"]), min_size=9, max_size=9),
    st.text("abcqu", max_size=5),
)
def test_the_quick_trace_agrees_with_the_full_one(tiles, word):
    board = Board(tuple(tiles), 3)
    assert board.spells(word) == (board.trace(word) is not None)


@pytest.mark.parametrize("words", [[], ["cat"], ["cat", "reading"]])
def test_a_tiny_word_list_is_refused_rather_than_searched_for_ever(words):
    tiny = Lexicon.from_words(words)
    with pytest.raises(Refusal):
        deal_rack(tiny, 3, Random(1))
    with pytest.raises(Refusal):
        make_question(tiny, Random(1))


def test_a_slur_that_a_server_once_allowed_neither_scores_nor_is_kept(lexicon):
    house = HouseRules(allowed=frozenset({"wop", "catso"}))
    assert Solution.under(house, ["wop", "catso"], lexicon) == Solution({"catso"}, set())
