"""The database is full, locked, or wanted by another process."""

import json

import pytest

from tests.support.loopback.faults import Hold
from tests.support.loopback.marks import each_fault
from tests.support.loopback.process import Bot, locked
from tests.support.loopback.table import closed
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


@each_fault
async def test_players_are_told_that_their_words_were_not_saved(table, fault):
    board = await table.play()
    box = await table.discord.open_box(table.bob, board)
    with fault(table.bot):
        entries = [table.send("cat"), table.discord.submit(box, words="old")]
        for entry in entries:
            refusal = await entry.answer()
            assert refusal.private
            assert "not saved" in refusal.text
    assert table.saved_words() == ["stone"]
    assert "✅ **cat**" in (await table.enter("cat")).text


@each_fault
async def test_a_round_that_cannot_be_saved_does_not_start(table, fault):
    with fault(table.bot):
        assert "not saved" in (await table.ask_to_start().answer()).text
    await table.play()


@each_fault
async def test_a_board_that_is_shown_is_played_though_its_id_cannot_be_saved(table, fault):
    hold = table.fail("callback", Hold(), applied=True)
    start = table.ask_to_start()
    [round_id] = await until(table.rounds)
    with fault(table.bot):
        hold.release()
        board = await start.answer()
        await table.logged(f"message of round {round_id} was not saved")
    assert "✅ **stone**" in (await table.enter("stone")).text
    await table.stop()
    await closed(board)
    assert start.answers == [board]


@each_fault
async def test_a_stop_that_cannot_be_saved_is_not_confirmed(table, fault):
    await table.play()
    with fault(table.bot):
        assert "not saved" in (await table.stop()).text
    assert "✅ **cat**" in (await table.enter("cat")).text


@each_fault
async def test_scoring_waits_for_the_database(table, fault):
    box = await table.discord.open_box(table.bob, await table.play())
    await table.stop()  # It waits for Bob's list.
    with fault(table.bot):
        assert "not saved" in (await table.discord.submit(box, words="old").answer()).text
        await table.stop()
        assert "Time is up" in (await table.enter("cat")).text
        assert not table.channel.results
    assert "Alice scores 2" in (await table.results()).text
    await table.start()


@each_fault
async def test_posted_results_are_noted_once_the_database_is_back(table, fault):
    await table.play()
    hold = table.fail("post", Hold())
    await table.stop()
    await until(lambda: hold.reached)
    with fault(table.bot):
        earlier = len(table.bot.log)
        hold.release()
        await until(lambda: "will be tried again" in table.bot.log[earlier:])
    await table.announced()
    assert len(table.sent("post")) == 1


async def test_leaving_and_returning_are_noted_once_the_database_is_back(table):
    async def while_locked(move):
        with locked(table.bot):
            earlier = len(table.bot.log)
            move(table.channel.guild)
            await until(lambda: "will be tried again" in table.bot.log[earlier:])

    def departed():
        return table.bot.rows("SELECT 1 FROM departures WHERE guild_id = ?", table.channel.guild.id)

    await table.play()
    await table.logged("Ready")
    await while_locked(table.discord.remove_bot)
    await until(departed)
    await while_locked(table.discord.invite_bot)
    await until(lambda: not departed())


async def test_export_reads_finished_rounds_while_others_are_played(table):
    await table.play()
    await table.stop()
    await table.results()
    await table.play()
    exported = map(json.loads, (await table.bot.command("export")).splitlines())
    [ours] = [round_ for round_ in exported if round_["guild_id"] == table.channel.guild.id]
    [alice] = ours["players"]
    assert (alice["user_id"], alice["points"], alice["words"]) == (table.alice.id, 2, ["stone"])
    assert "✅ **cat**" in (await table.enter("cat")).text


async def test_a_second_bot_on_the_same_database_is_refused(table):
    await table.play()
    logins = len(table.discord.sent("login"))
    async with Bot(table.discord, table.bot.folder) as second:
        await second.launch()
        assert await second.exit_code() == 2
    [sentence] = second.log.splitlines()
    assert "Another Tumbleword is using" in sentence
    assert len(table.discord.sent("login")) == logins
    assert "Your 2 words" in (await table.enter("cat")).text
