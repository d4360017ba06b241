"""No command gives away a game in play, and none is refused for a stranger's."""

import re

import pytest

from bot.games.puzzle.queries import add_stock
from bot.games.rounds.starting import dealer
from bot.games.shared import days
from core.board.notation import parse_board
from tests.support.chat.world import labels, text_of, words_in
from tests.support.puzzles import KINDS, seeded

LIVE = "EMFR/RAEE/AEZS/RMTH"
DISGUISES = [
    "EMFR/RAEE/AEZS/RMTX",
    f"{LIVE}/####",
    "EMFR/RAEE/AEZS",
    "SEMFRT/NRAEEI/OAEZSL/DRMTHE/TISNOP",
]


@pytest.fixture(autouse=True)
def known_tiles(monkeypatch):
    for module in (dealer, days):
        monkeypatch.setattr(module, "deal", lambda *_: parse_board(LIVE))
    monkeypatch.setattr(dealer, "deal_rack", lambda *_: tuple("gnipalt"))


def elsewhere(world):
    other = world.env.create_guild("Elsewhere")
    return other.add_member(world.env.create_user("Dan")), other.create_text_channel("games")


@pytest.mark.parametrize("command", ["boggle start", "daily"])
async def test_a_board_is_withheld_however_it_is_disguised(world, command):
    await world.alice.slash(world.channel, command)
    lounge = world.guild.create_text_channel("lounge")
    for board in DISGUISES:
        for asking in ("boggle solve", "boggle start"):
            said = text_of(await world.member("M").slash(lounge, asking, board=board))
            assert "That would show the words" in said, (asking, board)
    said = text_of(await world.bob.slash(lounge, "rack", letters=LIVE.replace("/", "")))
    assert "That would show the words" in said
    innocent = await world.bob.slash(lounge, "boggle solve", board="CATS/RENO/QuIDL/MPEB")
    assert "minarets" in words_in(innocent)
    assert "niche" in words_in(await world.bob.slash(lounge, "rack", letters="chicken"))


async def test_a_scramble_is_withheld_however_it_is_disguised(world):
    await world.alice.slash(world.channel, "scramble")
    racks = [
        {"letters": "platingqqqq"},
        {"letters": "[pq][lq]ating"},
        {"letters": "platin"},
        {"letters": "lating?", "exact": True},
    ]
    for rack in racks:
        assert "scramble in play" in text_of(await world.bob.slash(world.channel, "rack", **rack))
    assert "plating" not in labels(await world.bob.slash(world.channel, "define", word="pltaing"))
    assert "niche" in words_in(await world.bob.slash(world.channel, "rack", letters="chicken"))


async def test_a_strangers_game_refuses_nobody_until_they_join_it(world):
    board = (await world.alice.slash(world.channel, "scramble")).response
    dan, far = elsewhere(world)
    assert "plating" in words_in(await dan.slash(far, "rack", letters="plating"))
    assert "plating" in words_in(await world.bob.user.slash("rack", letters="plating"))
    await world.bob.click(board, label="Enter words")
    assert "in play" in text_of(await world.bob.user.slash("rack", letters="plating"))


async def test_a_daily_follows_its_player_into_direct_messages(world):
    hub = await world.alice.slash(world.channel, "daily")
    board = await world.alice.click(hub.response, label="Play the board")
    await world.alice.click(board.response, label="Finish now")
    assert "daily board" in text_of(await world.alice.user.slash("boggle solve", board=LIVE))
    dan, far = elsewhere(world)
    assert "freeze" in words_in(await dan.slash(far, "boggle solve", board=LIVE))


async def test_nothing_tells_a_quizs_real_word_from_its_fakes(world):
    await world.alice.slash(world.channel, "boggle start", board="CAT/XXX/XXX")
    quiz = (await world.alice.slash(world.channel, "realorfake")).response
    choices = [word.lower() for word in labels(quiz)]
    lounge = world.guild.create_text_channel("lounge")
    for choice in choices:
        snake = choice.ljust(9, "x")
        rows = "/".join([snake[:3], snake[5:2:-1], snake[6:]])
        questions = [
            ("define", {"word": f"{choice}x"}),
            ("define", {"word": f"x{choice[1:]}"}),
            ("define", {"word": f"{choice}s"}),
            ("rack", {"letters": choice, "exact": True}),
            ("rack", {"letters": f"{choice[:-1]}s?"}),
            ("boggle solve", {"board": rows.replace("q", "[q]")}),
        ]
        for command, options in questions:
            said = text_of(await world.member("M").slash(lounge, command, **options))
            assert "running quiz" in said, (command, options)
        assert await world.bob.autocomplete(lounge, "define", "word", choice[:5]) == []
    receipt = text_of(await world.bob.slash(world.channel, "w", words=" ".join(choices)))
    assert f"❌ Not on the board: {', '.join(choices)}\n" in receipt


async def test_a_puzzle_is_withheld_with_its_letters_renamed(world):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 8)
    await world.alice.slash(world.channel, "puzzle new", size=3, level="hard")
    proved = seeded(3, "hard")
    clues, tiles = " ".join(proved.puzzle.words), " ".join(proved.solution.tiles)
    commonest = max(proved.solution.tiles, key=clues.count)
    others = dict(zip(sorted(set(re.findall("qu|[a-z]", tiles))), "zyxwvkjhg", strict=False))
    for renaming in ({commonest: "z"}, others):
        words, renamed = (
            re.sub("qu|[a-z]", lambda m, to=renaming: to.get(m[0], m[0]), text)
            for text in (clues, tiles)
        )
        answer = await world.bob.slash(world.channel, "puzzle solve", words=words, tiles=renamed)
        assert "still being played" in text_of(answer)
    dan, far = elsewhere(world)
    assert "One board" in text_of(await dan.slash(far, "puzzle solve", words=clues, tiles=tiles))


async def test_old_buttons_do_not_enter_a_new_databases_daily(world):
    board = (await world.alice.slash(world.channel, "boggle start")).response
    box = await world.alice.click(board, label="Enter words")
    world.path = world.path.with_name("new.sqlite3")
    await world.restart()
    hub = await world.bob.slash(world.channel, "daily")
    await world.bob.click(hub.response, label="Play the board")
    for label in ("Enter words", "Type in DMs"):
        assert "out of date" in text_of(await world.alice.click(board, label=label))
    assert "out of date" in text_of(await world.alice.submit_modal(box, {"words": "freeze"}))
    assert world.rows("SELECT * FROM entries") == []
