"""Every kind of place, with a second player who installed nothing and so only presses buttons."""

import asyncio
import json
import re

import pytest
import pytest_asyncio

from tests.support.loopback.model import COMPONENT, Interaction
from tests.support.loopback.table import PLACES, closed, table_in
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

WITH_EVERY_GAME = [place for place in PLACES if not place.startswith("user install")]


async def press(table, player, message, label):
    return await table.discord.press(player, message, label).answer()


async def type_in(table, player, message, label="Enter words", **fields):
    pressed = table.discord.press(player, message, label)
    await until(lambda: pressed.modal or pressed.answers)
    assert pressed.modal, pressed.answers[0].text
    return await table.discord.submit(pressed, **fields).answer()


async def slash(table, line, player=None, **options):
    return await table.discord.slash(player or table.alice, table.channel, line, **options).answer()


async def start_from_a_lobby(table):
    """Bob joins it and starts it. Gives the board, once it takes words."""
    card = await slash(table, "boggle start", lobby=True, seconds=600)
    assert not card.private, card.text
    assert "Bob" in (await press(table, table.bob, card, "Join")).text
    assert await press(table, table.bob, card, "Start") is card
    await until(lambda: card.files)
    return card


def legal_words(table):
    [(legal,)] = table.bot.rows("SELECT legal FROM round_words WHERE round_id = ?", *table.rounds())
    return legal.split()


async def stop(table):
    """Bob started it, but where the app is Alice's own, only she has the command."""
    stopped = await slash(table, "boggle stop", table.channel.installer or table.bob)
    assert "stopped" in stopped.text.lower()
    return await table.results()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def starting(shared_bot):
    """Every place at once, so that their countdowns are sat out together."""
    tables = {place: table_in(shared_bot, place) for place in PLACES}
    starts = {place: asyncio.create_task(start_from_a_lobby(t)) for place, t in tables.items()}
    await asyncio.wait(starts.values())
    return {place: (tables[place], starts[place]) for place in PLACES}


@pytest.mark.usefixtures("table")
@pytest.mark.parametrize("place", PLACES)
async def test_a_lobby_a_round_and_its_results(starting, place):
    table, start = starting[place]
    board = start.result()
    first, *others = legal_words(table)[:3]
    await type_in(table, table.alice, board, words=first)
    assert (await type_in(table, table.bob, board, words=" ".join(others))).private
    assert table.saved_words() == sorted([first, *others])
    results = await stop(table)
    assert "Bob" in results.text
    await closed(board)
    assert others[0] in (await press(table, table.bob, results, "My list")).text
    more = await press(table, table.bob, results, "More")
    assert "underlined" in (await press(table, table.bob, more, "All words")).text
    assert "Bob" in (await press(table, table.bob, board, "Results")).text
    again = await press(table, table.bob, results, "Play again")
    assert again.button("Enter words")
    assert not again.private
    # Earlier releases stored scores under these same ids.
    channel = table.channel
    outside = -(table.alice if place == "direct message" else channel).id
    venue = channel.guild.id if channel.guild and not channel.installer else outside
    sql = "SELECT guild_id FROM rounds WHERE channel_id = ?"
    assert table.bot.rows(sql, channel.id) == [(venue,)] * 2


async def test_another_installer_cannot_stop_the_round(table):
    table = table_in(table.bot, "user install in a server")
    await table.start()
    assert "Only whoever started" in (await slash(table, "boggle stop", table.bob)).text


async def test_results_are_public_though_the_server_hides_the_apps_of_whoever_started(table):
    table = table_in(table.bot, "user install in a server")
    table.bob.may_use_external_apps = False
    board = await start_from_a_lobby(table)
    for player, word in zip((table.alice, table.bob), legal_words(table), strict=False):
        await type_in(table, player, board, words=word)
    results = await stop(table)
    assert "Only you would see" in (await press(table, table.bob, results, "Play again")).text
    assert len(table.rounds()) == 1


@pytest.mark.parametrize("place", WITH_EVERY_GAME)
async def test_a_quiz_is_revealed_and_asked_again(table, place):
    table = table_in(table.bot, place)
    card = await slash(table, "realorfake")
    # By its id, since a hurried quiz may lose its buttons before they can be read.
    [(quiz_id,)] = table.bot.rows("SELECT id FROM quizzes WHERE channel_id = ?", table.channel.id)
    choice = {"custom_id": f"vote:{quiz_id}:0", "component_type": 2}
    vote = table.discord.deliver(Interaction(COMPONENT, table.bob, table.channel, choice, card))
    assert re.search("Your vote|is real", (await vote.answer()).text)
    await until(lambda: card.button("Another"))
    assert not (await press(table, table.bob, card, "Another")).private


@pytest.mark.parametrize("place", WITH_EVERY_GAME)
async def test_a_puzzles_post_names_its_solver(table, place):
    table = table_in(table.bot, place)
    post = await slash(table, "puzzle new")
    sql = "SELECT body FROM puzzles WHERE message_id = ?"
    [(body,)] = await until(lambda: table.bot.rows(sql, post.id))
    grid = await press(table, table.bob, post, "Play")
    await type_in(table, table.bob, grid, "Type", board=" ".join(json.loads(body)["solution"]))
    await until(lambda: "Bob" in post.text)


@pytest.mark.parametrize("place", WITH_EVERY_GAME)
async def test_the_daily_board_is_played_and_shared(table, place):
    table = table_in(table.bot, place)
    card = await slash(table, "daily")
    await press(table, table.alice, card, "Play the board")
    sql = "SELECT legal FROM round_words WHERE round_id = ?"
    [(legal,)] = table.bot.rows(sql, card.round_of("Enter words"))
    await type_in(table, table.alice, card, words=legal.split()[0])
    await press(table, table.alice, card, "Finish now")
    shared = await press(table, table.alice, card, "Share")
    assert not shared.private
    theirs = await press(table, table.bob, shared, "Play today's games")
    assert (await press(table, table.bob, theirs, "Play the hunt")).button("Enter words")


@pytest.mark.parametrize(
    ("place", "answer"), [("commands only", "add the bot"), ("server", "Settings saved")]
)
async def test_a_daily_post_needs_the_bot(table, place, answer):
    table = table_in(table.bot, place)
    table.alice.moderator = True
    assert answer in (await slash(table, "settings", daily_channel=table.channel)).text
