"""The coach's claims, held to a plain search of the tiles and to scoring the round again."""

from dataclasses import replace
from random import Random

import pytest

from core.board import Board
from core.board.letters import Letters
from core.board.notation import parse_board
from core.dice import DEFAULT_DICE, dice_set
from core.dice.deal import deal
from core.games.coach.leads import Kind, find_leads
from core.games.coach.sheet import Sheet
from core.games.coach.tips import choose_tips
from core.games.rounds.modes import Entry, Mode, tally
from core.games.rounds.scramble import deal_rack
from core.games.shared.letter_words import rack_words
from core.language import EN
from core.lexicon import Lexicon
from core.solver import solve
from tests.support.coaching import ROUND, every_path, sheet_of

PLAYERS = range(1, 5)


def played(seed, language):
    """A round of any mode, its legal words, and entries in which four players often clash."""
    random, lexicon = Random(seed), language.lexicon
    if seed % 5:
        board = deal(dice_set(DEFAULT_DICE, language), lexicon, random)
        legal = sorted(solve(board, lexicon))
    else:
        board = Letters(deal_rack(lexicon, 3, random))
        legal = sorted(rack_words(board.tiles, lexicon, 3))
    entries = [
        Entry(player, word)
        for player in PLAYERS
        for eye in [random.choice([0, 0.1, 0.4, 0.8])]
        for word in legal
        if random.random() < eye
    ]
    random.shuffle(entries)
    round_ = replace(ROUND, board=board, mode=random.choice(list(Mode)), language=language)
    rules = {"helped": random.sample(PLAYERS, random.choice([0, 0, 1]))}
    if round_.mode.suits_teams and random.random() < 0.5:
        rules["teams"] = {player: 1 + player % 2 for player in PLAYERS}
    return round_, legal, entries, rules


def check_round(seed, language):
    round_, legal, entries, rules = played(seed, language)

    def points(entries):
        table = tally(entries, round_.mode, round_.scoring, {}, **rules)
        return dict.fromkeys(PLAYERS, 0) | {each.player: each.points for each in table}

    table = tally(entries, round_.mode, round_.scoring, {}, **rules, present=PLAYERS)
    sheet, before = Sheet(round_, table, 1, legal, language.lexicon), points(entries)
    tips, mine = choose_tips(sheet), {word for player, word in entries if player == 1}
    shown = [word for tip in tips for word in tip.words]
    assert len(tips) <= 3
    assert bool(tips) == bool(sheet.missed)
    assert len(shown) == len(set(shown))
    for tip in tips:
        assert set(tip.had) <= mine
        for word, worth in tip.words.items():
            assert word in legal
            assert word not in mine
            assert language.lexicon.features(word)
            assert follows(round_.board, tip, word)
            after = points([*entries, Entry(1, word)])
            others = [p for p in PLAYERS[1:] if p not in rules["helped"]]
            assert worth.gain == after[1] - before[1]
            assert worth.loss == sum(before[p] - after[p] for p in others)
            assert all(Entry(rival, word) in entries for rival in worth.rivals)
        if isinstance(round_.board, Board):
            assert tip.path in every_path(round_.board, next(iter(tip.words)))


def follows(board, tip, word):
    ways = [list(word)]
    if isinstance(board, Board):
        ways = [[board.tiles[cell] for cell in path] for path in every_path(board, word)]
    if tip.kind is Kind.BACKWARDS:
        return any(tip.had == ["".join(reversed(way))] for way in ways)
    if tip.kind is Kind.LONGER:
        return any(word in (way[0] + tip.had[0], tip.had[0] + way[-1]) for way in ways)
    return is_family(board, tip) if tip.kind is Kind.FAMILY else not tip.had


def is_family(board, tip):
    stem, members, is_end = tip.source.strip("-"), [*tip.words, *tip.had], tip.source[0] == "-"
    if not all(word.endswith(stem) if is_end else word.startswith(stem) for word in members):
        return False
    return isinstance(board, Letters) or any(
        all(
            any(
                cells == (path[-len(cells) :] if is_end else path[: len(cells)])
                for path in every_path(board, word)
            )
            for word in members
        )
        for cells in every_path(board, stem)
    )


def test_every_tip_is_true():
    for seed in range(100):
        check_round(seed, EN)


@pytest.mark.parametrize("language", ["spanish", "german", "russian"])
def test_and_in_other_languages(language, request):
    for seed in range(15):
        check_round(seed, request.getfixturevalue(language))


@pytest.mark.parametrize("seed", range(1, 5))
def test_no_longer_or_reversed_word_is_overlooked(seed):
    round_, legal, *_ = played(seed, EN)
    board, expected = round_.board, set()
    for word in legal:
        for path in every_path(board, word):
            for part in (path[::-1], path[1:], path[:-1]):
                expected.add(("".join(board.tiles[cell] for cell in part), word))
    leads = (lead for lead in find_leads(board, legal) if lead.kind is not Kind.FAMILY)
    assert {(lead.source, word) for lead in leads for word in lead.paths} == {
        (source, word) for source, word in expected if source in legal and source != word
    }


def test_one_of_each_kind_is_shown():
    words = ["plate", "plates", "plated", "light", "might", "night"]
    sheet = sheet_of("PLATSO/MNDEXP/LIGHTX/XXXXXX", words, ["plate", "light"])
    assert [(tip.source, list(tip.words)) for tip in choose_tips(sheet)] == [
        ("plate", ["plated", "plates"]),
        ("-ight", ["might", "night"]),
    ]
    [tip] = choose_tips(sheet_of("STO/XXP/XXX", ["stop", "pots"], ["stop"]))
    assert (tip.kind, list(tip.words), tip.path) == (Kind.BACKWARDS, ["pots"], (5, 2, 1, 0))


def test_two_letters_on_one_tile_are_one_step():
    leads = find_leads(parse_board("QuIT/XXX/XXX"), ["it", "quit", "tiqu"])
    assert {(lead.kind, lead.source, *lead.paths) for lead in leads} == {
        (Kind.LONGER, "it", "quit"),
        (Kind.BACKWARDS, "quit", "tiqu"),
        (Kind.BACKWARDS, "tiqu", "quit"),
    }


def test_a_guessers_word_strikes_nothing():
    entries, lexicon = [Entry(1, "cat"), Entry(2, "cats")], Lexicon.from_words(["cat", "cats"])
    table = tally(entries, Mode.CLASSIC, ROUND.scoring, {2: 1}, guessers=[2])
    assert Sheet(ROUND, table, 1, lexicon.words, lexicon).worth("cats") == (1, 0, [])


def test_a_family_is_never_named_by_an_offensive_stem():
    round_ = replace(ROUND, board=parse_board("SPIC/XSEY/XXXX"))
    sheet = Sheet(round_, [], 1, ["spice", "spices", "spicy"], EN.lexicon)
    assert any(lead.source == "spic-" for lead in sheet.leads)
    assert {tip.source for tip in choose_tips(sheet)} == {""}
