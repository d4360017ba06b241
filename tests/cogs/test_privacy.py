"""/privacy, and what happens to a server's data when it removes the bot."""

import json

from bot.games.rounds.queries.standings import finished_rounds
from core.venue import Asker, Player, Venue
from tests.support.chat.dailies import play_board
from tests.support.chat.world import DAY, labels, remove_the_bot, text_of


async def play_everything(world):
    await world.mod.slash(world.channel, "settings", penalty=1, allow="catso")
    board = (await world.alice.slash(world.channel, "boggle start")).response
    first, second, third, *_ = world.familiar_words()
    await world.alice.click(board, label="Type in DMs")
    await world.enter(world.alice, board, f"{first} {second} zzzq")
    await world.enter(world.bob, board, f"{second} {third}")
    quiz = (await world.alice.slash(world.channel, "realorfake")).response
    await world.alice.click(quiz, label=labels(quiz)[0])
    await world.env.advance_time(200)
    return first, second, third


def tables_mentioning(world, value):
    tables = [name for (name,) in world.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {t for t in tables if any(value in row for row in world.rows(f"SELECT * FROM {t}"))}


async def privacy(world, *presses):
    shown = await world.alice.slash(world.channel, "privacy")
    await world.screenshot("privacy", shown.response)
    for label in presses:
        shown = await world.alice.click(shown.response, label=label)
    assert shown.response.ephemeral
    return shown


async def test_the_download_holds_your_data_and_nobody_elses(world):
    first, second, _ = await play_everything(world)
    [file] = (await privacy(world, "Download my data")).response.attachments
    exported = json.loads(await file.read())
    assert tables_mentioning(world, world.alice.id) - exported.keys() == {"rounds"}
    assert exported["rounds_started"] == [1]
    assert {row[1] for row in exported["entries"]["rows"]} == {first, second}


async def test_deleting_removes_every_trace_and_leaves_others_alone(world):
    await play_everything(world)
    bobs = world.rows("SELECT * FROM standings WHERE user_id = ?", world.bob.id)
    await privacy(world, "Delete my data", "Keep it")
    assert len(tables_mentioning(world, world.alice.id)) >= 8
    assert "deleted" in text_of(await privacy(world, "Delete my data", "Delete it all"))
    assert tables_mentioning(world, world.alice.id) == tables_mentioning(world, "Alice") == set()
    assert world.rows("SELECT * FROM standings") == bobs


async def test_deleting_waits_for_a_round_in_play(world):
    await world.alice.slash(world.channel, "boggle start")
    assert "in a round" in text_of(await privacy(world, "Delete my data", "Delete it all"))


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(world):
    await play_everything(world)
    other = world.env.create_guild("Staying")
    channel = other.create_text_channel("games")
    await other.add_member(world.env.create_user("Dan")).slash(channel, "boggle start")
    remove_the_bot(world)
    await world.restart(down_for=29 * DAY)
    assert "rounds" in tables_mentioning(world, world.guild.id)
    await world.restart(down_for=2 * DAY)
    assert tables_mentioning(world, world.guild.id) == set()
    assert tables_mentioning(world, world.alice.id) == set()
    assert world.rows("SELECT guild_id FROM rounds") == [(other.id,)]


async def test_removal_while_the_bot_is_off_is_noticed_and_a_return_keeps_the_data(world):
    await play_everything(world)
    away = world.env.backend.guilds.pop(world.guild.id)
    await world.restart()
    assert world.rows("SELECT guild_id FROM departures") == [(world.guild.id,)]
    world.env.backend.guilds[world.guild.id] = away
    await world.restart(down_for=40 * DAY)
    assert world.rows("SELECT * FROM departures") == []
    assert "entries" in tables_mentioning(world, world.alice.id)


async def test_a_download_holds_only_the_stages_of_a_hint_that_were_shown(stocked):
    world = stocked
    post = (await world.alice.slash(world.channel, "puzzle new", size=3, level="hard")).response
    grid = await world.alice.click(post, label="Play")
    await world.alice.click(grid.response, label="Hint")
    asker = Asker(Player(world.alice.id, "Alice"), Venue.server(world.guild.id))
    exported = await world.bot.app.privacy.export(asker)
    assert "inferences" in world.rows("SELECT advice FROM puzzle_attempts")[0][0]
    assert "inferences" not in exported
    [[shown]] = json.loads(exported)["hints_shown"].values()
    assert shown


async def test_export_leaves_out_a_daily_board_until_it_closes(world):
    await play_board(world, world.alice, 2)
    database, clock = world.bot.app.database, world.bot.app.clock
    assert not [round_ async for round_ in finished_rounds(database, clock())]
    assert [round_ async for round_ in finished_rounds(database, clock() + DAY)]
