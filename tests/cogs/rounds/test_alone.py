"""Playing alone, in a direct message with the bot."""

import json

import pytest

from bot.games.puzzle.queries import add_stock
from tests.support.chat.world import labels, text_of
from tests.support.puzzles import KINDS, seeded


@pytest.fixture
def me(world):
    return world.alice.user


async def play(world, me, how_many):
    await me.slash("boggle start", seconds=60)
    await me.send_dm(" ".join(world.familiar_words()[-how_many:]))
    await world.env.advance_time(71)
    return me.dm_channel.last_message


async def test_typed_messages_are_entries_and_set_personal_bests(world, me):
    board = (await me.slash("boggle start", seconds=60)).response
    await world.screenshot("alone-board", board, me, me.dm_channel)
    assert "Type your words right here" in text_of(board)
    assert "Type in DMs" not in labels(board)
    await world.restart()
    await me.send_dm(" ".join(world.familiar_words()[-3:]))
    assert "Your 3 words" in text_of(me.dm_channel.last_message)
    await world.env.advance_time(71)
    assert "Alice scores 3" in text_of(me.dm_channel.last_message)
    assert "Your best is 3." in text_of(await play(world, me, 2))
    results = await play(world, me, 5)
    await world.screenshot("alone-results", results, me, me.dm_channel)
    assert "**A personal best!** It was 3." in text_of(results)
    stats = await me.slash("stats")
    await world.screenshot("alone-stats", stats.response, me, me.dm_channel)
    assert "🏅 5 points · 4×4 in 60 s" in text_of(stats)
    assert "**Boggle:** 10 points · 3 plays" in text_of(stats)
    assert "No games on the leaderboard" in text_of(await world.alice.slash(world.channel, "stats"))
    assert "Enter words" in labels(await me.click(results, label="Play again"))


async def test_a_scramble_stops_at_once(world, me):
    await me.slash("scramble")
    await me.send_dm(world.rows("SELECT legal FROM round_words")[0][0][:200])
    await me.slash("boggle stop")
    assert "Alice scores" in text_of(me.dm_channel.last_message)


async def test_a_puzzle_is_ones_own(world, me):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 8)
    grid = await me.click((await me.slash("puzzle new")).response, label="Play")
    box = await me.click(grid.response, label="Type")
    solved = await me.submit_modal(box, {"board": str(seeded(3, "easy").solution)})
    assert "Solved!" in text_of(solved)
    assert "**Logic puzzles:** 5 points" in text_of(await me.slash("stats"))
    assert "No games on the leaderboard" in text_of(await world.bob.user.slash("stats"))


async def test_the_sweep_leaves_it_and_privacy_covers_it(world, me):
    await me.slash("settings", allow="catso")
    await play(world, me, 2)
    await world.restart(down_for=1)
    await world.restart(down_for=40 * 86400)
    assert world.rows("SELECT count(*) FROM entries") == [(2,)]
    assert world.rows("SELECT * FROM departures") == []
    shown = (await me.slash("privacy")).response
    [file] = (await me.click(shown, label="Download my data")).response.attachments
    exported = json.loads(await file.read())
    assert {"entries", "solo_totals", "personal_bests"} <= exported.keys()
    assert exported["own_settings"]["allowed"] == ["catso"]
    for label in ("Delete my data", "Delete it all"):
        shown = (await me.click(shown, label=label)).response
    tables = [name for (name,) in world.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    used = {table for table in tables if world.rows(f"SELECT 1 FROM {table}")}
    assert used <= {"meta", "sqlite_sequence"}
