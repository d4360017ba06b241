"""Whoever has had a word tool's help with an open game plays it unranked, and is told why."""

import pytest

from bot.games.puzzle.queries import add_stock
from bot.games.rounds.starting import dealer
from bot.games.shared import days
from core.board.notation import parse_board
from tests.support.chat.dailies import (
    DAY,
    delete_data,
    hunt_column,
    join_hunt,
    play_board,
    play_hunt,
    targets,
)
from tests.support.chat.world import labels, text_of, words_in
from tests.support.puzzles import KINDS, seeded

LIVE = "SNID/GAPF/VHEU/SOET"
WAIT = "my word tools wait until it ends"
WHY = "You asked my word tools about this game"


@pytest.fixture(autouse=True)
def known_tiles(monkeypatch):
    for module in (dealer, days):
        monkeypatch.setattr(module, "deal", lambda *_: parse_board(LIVE))
    monkeypatch.setattr(dealer, "deal_rack", lambda *_: tuple("tlrapte"))


def on_tables(world):
    tables = ("totals", "league_totals", "ratings")
    return {user for table in tables for (user,) in world.rows(f"SELECT user_id FROM {table}")}


async def test_a_board_inside_a_larger_one_is_withheld(world):
    await world.alice.slash(world.channel, "boggle start")
    larger = "SNIDER/GAPFST/VHEUAI/SOETNL/ESTRAI/ESNTRE"
    assert "in play" in text_of(await world.bob.slash(world.channel, "boggle solve", board=larger))


@pytest.mark.parametrize("mode", ["classic", "race", "friendly"])
async def test_a_board_that_was_solved_elsewhere_wins_nothing_and_strikes_nobody(world, mode):
    await world.alice.slash(world.channel, "boggle start", mode=mode, seconds=60)
    assert "shape" in words_in(await world.bob.user.slash("boggle solve", board=LIVE))
    await delete_data(world, world.bob)
    await world.restart()
    assert WHY in text_of(await world.bob.slash(world.channel, "w", words="shape snap heap pain"))
    await world.restart()
    assert "✅ **shape**" in text_of(await world.alice.slash(world.channel, "w", words="shape"))
    assert WHY not in text_of(await world.cara.slash(world.channel, "w", words="nap"))
    await world.env.advance_time(71)
    results = world.public()[-1]
    assert "Alice wins!" in text_of(results)
    assert "~~" not in text_of(results).partition("Bob")[0]
    assert "used my word tools" in text_of(results)
    assert on_tables(world) == {world.alice.id, world.cara.id}
    await world.screenshot(f"helped-{mode}", results)


@pytest.mark.parametrize(
    "asking", [("rack", {"letters": "snidgapfvheusoet"}), ("boggle start", {"board": LIVE})]
)
async def test_the_daily_board_cannot_be_studied_first(world, asking):
    await play_board(world, world.alice, 1)
    await world.bob.user.slash(asking[0], **asking[1])
    await play_board(world, world.bob, 5)
    assert on_tables(world) == {world.alice.id}
    await world.restart(down_for=DAY)
    await play_board(world, world.bob, 5)
    assert world.bob.id in on_tables(world)


async def test_deleting_ones_data_does_not_buy_the_hunt(world):
    await join_hunt(world, world.bob)
    await delete_data(world, world.bob)
    await world.bob.user.slash("boggle solve", board=hunt_column(world, "board"))
    assert WHY in text_of(await play_hunt(world, world.bob, targets(world)))
    assert not on_tables(world)


@pytest.mark.parametrize("pattern", ["pla....s", "pl......", "pla...", "p.....r"])
async def test_a_pattern_that_narrows_a_scramble_down_counts_as_help(world, pattern):
    await world.alice.slash(world.channel, "scramble")
    await world.bob.slash(world.channel, "rack", pattern=pattern)
    await world.cara.slash(world.channel, "rack", pattern="c..ck")
    assert WHY in text_of(await world.bob.slash(world.channel, "w", words="platter"))
    assert WHY not in text_of(await world.cara.slash(world.channel, "w", words="platter"))


async def test_autocomplete_does_not_narrow_a_scramble_down(world):
    await world.alice.slash(world.channel, "scramble")
    for typed in ("plat", "tral", "platte"):
        assert await world.bob.autocomplete(world.channel, "define", "word", typed) == []
    assert await world.bob.autocomplete(world.channel, "define", "word", "chic")
    assert WHY not in text_of(await world.bob.slash(world.channel, "w", words="plate"))
    far = world.env.create_guild("Elsewhere")
    cara = far.add_member(world.cara.user)
    channel = far.create_text_channel("c")
    offered = {}
    for typed in ("pe", "plat", "platt"):
        offered[typed] = [
            c["name"] for c in await cara.autocomplete(channel, "define", "word", typed)
        ]
    assert offered["pe"]
    assert "plate" in offered["plat"]
    assert "platter" not in offered["platt"]
    assert await world.cara.autocomplete(world.channel, "define", "word", "pe")
    assert WHY not in text_of(await world.cara.slash(world.channel, "w", words="platter"))
    assert await world.cara.autocomplete(world.channel, "define", "word", "chic") == []


async def test_the_tools_wait_for_a_player_who_so_cannot_dodge_a_loss(world):
    await world.alice.slash(world.channel, "scramble")
    await world.alice.slash(world.channel, "w", words="platter plate later")
    await world.bob.slash(world.channel, "w", words="rat")
    for options in ({"pattern": "ta..e"}, {"pattern": "pla....s"}, {"letters": "plate?"}):
        assert WAIT in text_of(await world.bob.slash(world.channel, "rack", **options))
        assert WAIT in text_of(await world.bob.user.slash("rack", **options))
    await world.env.advance_time(200)
    earned = dict(world.rows("SELECT user_id, points FROM league_results"))
    assert earned == {world.alice.id: 10, world.bob.id: 5}
    assert "plate" in words_in(await world.bob.slash(world.channel, "rack", letters="plate"))


async def test_the_tools_wait_for_a_voter_and_a_daily_clock_but_not_an_unranked_round(world):
    quiz = (await world.alice.slash(world.channel, "realorfake")).response
    await world.alice.click(quiz, label=labels(quiz)[0])
    hub = await world.bob.slash(world.channel, "daily")
    await world.bob.click(hub.response, label="Play the board")
    await world.cara.user.slash("boggle start", board="CAT/XXX/XXX")
    await world.cara.user.slash("w", words="cat")
    for player in (world.alice, world.bob, world.cara):
        said = text_of(await player.user.slash("define", word="ox"))
        assert (WAIT in said) == (player is not world.cara)


@pytest.mark.parametrize(
    ("game", "racks"),
    [
        ("scramble", ["plate?", "tlrap?", "ratte?", "lraptesin"]),
        ("boggle start", ["aphe", "sngavh", "snigapvhe"]),
    ],
)
async def test_a_small_rack_of_a_games_tiles_is_withheld_or_counts_as_help(world, game, racks):
    await world.alice.slash(world.channel, game)
    for letters in racks:
        player = world.member(letters)
        assert "in play" in text_of(await player.slash(world.channel, "rack", letters=letters))
        await player.user.slash("rack", letters=letters)
        assert WHY in text_of(await player.slash(world.channel, "w", words="ape"))


async def test_a_quiz_cannot_be_looked_up_elsewhere(world):
    quiz = (await world.alice.slash(world.channel, "realorfake")).response
    [(answer,)] = world.rows("SELECT answer FROM quizzes")
    choices = ", ".join(labels(quiz)).lower()
    await world.cara.user.slash("boggle start", board="CAT/XXX/XXX")
    assert f"Not on the board: {choices}\n" in text_of(
        await world.cara.user.slash("w", words=choices)
    )
    await world.bob.user.slash("define", word=answer)
    assert WHY in text_of(await world.bob.click(quiz, label=answer.upper()))
    await world.alice.click(quiz, label=answer.upper())
    await world.env.advance_time(21)
    assert on_tables(world) == {world.alice.id}


async def test_a_puzzle_that_was_solved_elsewhere_earns_nothing_and_leaves_the_win(world):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 8)
    post = (await world.alice.slash(world.channel, "puzzle new", size=3, level="hard")).response
    proved = seeded(3, "hard")
    question = {"words": " ".join(proved.puzzle.words), "tiles": " ".join(proved.solution.tiles)}
    assert "One board" in text_of(await world.bob.user.slash("puzzle solve", **question))
    for player in (world.bob, world.alice):
        grid = await player.click(post, custom_id="puzzle_open:1")
        assert (WHY in text_of(grid)) == (player is world.bob)
        box = await player.click(grid.response, label="Type")
        assert "Solved" in text_of(await player.submit_modal(box, {"board": str(proved.solution)}))
    assert on_tables(world) == {world.alice.id}
    assert world.rows("SELECT DISTINCT wins FROM totals") == [(1,)]
