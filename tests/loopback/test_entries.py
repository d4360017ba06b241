"""Words arrive three ways, twice over and all at once, and each counts once."""

import pytest

from tests.support.loopback.faults import error
from tests.support.loopback.table import closed
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_round_by_box_command_and_direct_message(table):
    discord, board = table.discord, await table.start()
    assert board.files == 1
    box = await discord.open_box(table.alice, board)
    receipt = await discord.submit(box, words="cat stone").answer()
    again = await discord.submit(await discord.open_box(table.alice, receipt), words="old").answer()
    assert again is receipt
    assert receipt.private
    assert (await table.enter("cat", table.bob)).private
    await discord.press(table.bob, board, "Type in DMs").answer()
    discord.send_dm(table.bob, "tend")
    await until(lambda: any("**tend**" in message.text for message in table.bob.dms.public))
    assert table.channel.public == [board]

    await table.stop()
    more = await discord.press(table.bob, await table.results(), "More").answer()
    lists = await discord.press(table.bob, more, "All lists").answer()
    assert "**Alice** · 3 points\nstone, old ~~cat~~" in lists.text
    await closed(board)
    assert board.files == 0


async def test_events_delivered_twice_are_handled_once(table):
    discord = table.discord
    board = await discord.deliver(table.ask_to_start()).answer()
    await discord.deliver(table.send("stone")).answer()
    box = discord.deliver(discord.press(table.bob, board, "Enter words"))
    await until(lambda: box.modal)
    await discord.deliver(discord.submit(box, words="cat")).answer()
    await discord.deliver(discord.press(table.bob, board, "Type in DMs")).answer()
    discord.send_dm(table.bob, "tend", times=2)
    await until(lambda: len(table.bob.dms.public) == 2)
    await discord.deliver(table.ask_to_stop()).answer()
    await closed(board)

    assert [request.status < 300 for request in table.sent("callback")] == [True] * 6
    await until(lambda: table.bob.dms.results)
    assert len(discord.sent("post", table.bob.dms)) == 3  # The board, one receipt, the results.
    assert len(table.channel.results) == len(table.rounds()) == 1
    assert table.saved_words() == ["cat", "stone", "tend"]


async def test_simultaneous_starts_make_one_round(table):
    answers = [await start.answer() for start in [table.ask_to_start() for _ in range(10)]]
    await until(lambda: len(table.channel.public) == 1)  # Once any loading messages are gone.
    assert len(table.rounds()) == 1
    assert sum("already running" in answer.text for answer in answers) == 9


async def test_simultaneous_players_in_a_race_have_one_winner_for_a_word(table):
    await table.start(mode="race")
    entries = [table.send("stone", table.discord.add_user(f"P{seat}")) for seat in range(30)]
    [first] = [entry for entry in entries if "✅" in (await entry.answer()).text]
    await table.stop()
    assert f"{first.user.name} wins!" in (await table.results()).text


async def test_closed_direct_messages_are_explained(table):
    board = await table.start()
    table.bob.dms.may_send = False
    answer = await table.discord.press(table.bob, board, "Type in DMs").answer()
    assert answer.private
    assert "closed to me" in answer.text


async def test_an_answer_to_a_direct_message_is_retried_and_sent_once(table):
    await table.discord.press(table.bob, await table.start(), "Type in DMs").answer()
    table.discord.fail("post", table.bob.dms, error(503), applied=True)
    table.discord.send_dm(table.bob, "stone")
    await until(lambda: [r.status for r in table.discord.sent("post", table.bob.dms)][2:] == [200])
    _, receipt = table.bob.dms.public
    assert "✅ **stone**" in receipt.text


async def test_only_a_new_receipt_that_will_be_tidied_is_echoed(table):
    await table.start()
    receipt = await table.enter("cat")
    box = await table.discord.open_box(table.alice, receipt)
    await table.discord.submit(box, words="old").answer()
    assert [request.wants_echo for request in table.sent("callback")] == [True, True, False, False]
    await table.enter("stone")
    await until(lambda: receipt.id not in table.channel.messages)
    assert not table.sent("get_original")


async def test_a_changed_name_is_remembered(table):
    await table.play()
    table.alice.payload["username"] = "Alicia"
    await table.enter("cat")
    sql = "SELECT name FROM members WHERE user_id = ?"
    assert table.bot.rows(sql, table.alice.id) == [("Alicia",)]
