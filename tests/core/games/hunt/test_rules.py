"""The hunt's rules, against the plain solver."""

from collections import Counter
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from core.dice import dice_set
from core.errors import Refusal
from core.games.hunt.rules import HuntState, Progress, deal_hunt
from core.games.hunt.targets import is_expected
from core.games.shared.day import Daily
from core.games.shared.referee import HouseRules
from core.lexicon import COMMON, Lexicon
from tests.support.checkers import plain

DAILY = Daily(1, date(2026, 1, 1), 0, None)


def dealt(lexicon, seed, **house):
    return deal_hunt(DAILY, lexicon, HouseRules(**house), Random(seed))


@pytest.mark.parametrize("seed", range(3))
def test_the_targets_are_every_common_word_of_four_letters_or_more(lexicon, seed):
    hunt = dealt(lexicon, seed)
    letters = set("".join(hunt.board.tiles))
    spellable = [word for word in lexicon.words if len(word) >= 4 and letters.issuperset(word)]
    on_board = plain.words_on(hunt.board.tiles, 4, spellable)
    assert hunt.solution.legal == on_board
    assert set(hunt.targets) == {word for word in on_board if is_expected(word, lexicon)}
    assert 25 <= len(hunt.targets) <= 60


@pytest.mark.parametrize("seed", range(5))
def test_the_state_follows_a_whole_hunt_and_never_names_an_unfound_word(lexicon, seed):
    hunt = dealt(lexicon, seed)
    order = Random(seed).sample(hunt.targets, len(hunt.targets))
    cells = {
        word: {cell for path in plain.all_paths(word, hunt.board.tiles, 4) for cell in path}
        for word in order
    }
    states = [HuntState.of(hunt, Progress(tuple(order[:n]))) for n in range(len(order) + 1)]
    for done, state in enumerate(states):
        left = order[done:]
        assert state.left == Counter(map(len, left))
        assert state.faded == {c for c in range(16) if not any(c in cells[w] for w in left)}
        assert not [word for word in left if repr(word) in repr(state)]
        assert (state.percent == 100) == state.is_complete == (state.next_rank is None)
        if left:
            name, needed = state.next_rank
            assert states[done + needed - 1].rank == state.rank != name
            assert states[done + needed].rank == name
    assert not states[0].faded


def test_house_words_shape_the_deal(lexicon):
    usual = dealt(lexicon, 1)
    banned, own = usual.targets[-1], "".join(usual.board.rows[0] + usual.board.rows[1][::-1])
    hunt = dealt(lexicon, 1, banned=frozenset([banned]), allowed=frozenset([own]))
    assert hunt.targets == usual.targets[:-1]
    assert hunt.solution.barred == {banned}
    assert own in hunt.solution.legal


def test_a_list_with_too_few_words_is_refused():
    with pytest.raises(Refusal, match="no hunt"):
        dealt(Lexicon.from_words(["stone"]), 1)


def test_hints_go_to_the_longest_words_left_and_run_out(lexicon):
    hunt = dealt(lexicon, 2)
    progress = Progress(hunt.targets[:1])
    for _ in range(3):
        progress = progress.after_hint(hunt)
    hints = HuntState.of(hunt, progress).hints
    for hint, word in zip(hints, hunt.targets[1:4], strict=True):
        assert str(hint) == word[: len(word) // 2].upper().ljust(len(word), "·")
        assert hint.cell in {path[0] for path in plain.all_paths(word, hunt.board.tiles, 4)}
    assert HuntState.of(hunt, progress.after_entry([hunt.targets[1]], {})).hints == hints[1:]
    with pytest.raises(Refusal, match="all 3"):
        progress.after_hint(hunt)
    with pytest.raises(Refusal, match="has its hint"):
        Progress(hunt.targets[1:]).after_hint(hunt).after_hint(hunt)
    with pytest.raises(Refusal, match="every word"):
        Progress(hunt.targets).after_hint(hunt)


def test_a_language_with_poorer_boards_gets_a_shorter_hunt(russian, monkeypatch):
    def sizes():
        return [len(dealt(russian.lexicon, seed).targets) for seed in range(5)]

    def poorer(name, *language):
        dice = dice_set(name, *language)
        return replace(dice, familiar_words=range(20, 61)) if language else dice

    assert all(25 <= size <= 60 for size in sizes())
    monkeypatch.setattr("core.games.hunt.rules.dice_set", poorer)
    assert all(10 <= size <= 24 for size in sizes())


def test_a_hunt_requires_only_words_that_anyone_would_think_of(lexicon):
    odd = ["shes", "thous", "reals", "tooted", "snowier", "secedes", "ripest", "peon", "lutes"]
    plain_words = ["hens", "toes", "tent", "water", "otter", "trees", "string", "tried", "onion"]
    assert all(lexicon.features(word, COMMON) for word in odd)
    assert [word for word in odd + plain_words if is_expected(word, lexicon)] == plain_words


def test_stray_forms_are_no_targets_in_another_language(spanish):
    words = ["aras", "lena", "lesa", "ranas", "casa", "mesa", "tiempo"]
    assert [w for w in words if is_expected(w, spanish.lexicon)] == ["casa", "mesa", "tiempo"]
