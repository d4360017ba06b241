"""An answer to an interaction fails: words are kept, and secrets stay private."""

import pytest

from tests.support.loopback.faults import ALWAYS, LASTING_FAULTS, PASSING_FAULTS, Hold, error, reset
from tests.support.loopback.marks import each
from tests.support.loopback.process import locked
from tests.support.loopback.table import Table, closed
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def slow_press(table, board):
    """A press that the bot has to defer, since the direct message that it sends is held up."""
    hold = table.discord.fail("post", table.bob.dms, Hold())
    press = table.discord.press(table.bob, board, "Type in DMs")
    await until(lambda: [r for r in table.sent("callback") if r.interaction is press])
    hold.release()
    return press


@each(PASSING_FAULTS)
async def test_a_receipt_outlasts_a_passing_fault(table, fault):
    board = await table.start()
    table.fail("callback", fault)
    receipt = await table.enter("stone")
    assert "✅ **stone**" in receipt.text
    assert table.channel.public == [board]


async def test_a_board_that_hides_a_word_is_shown_after_a_reset_connection(table):
    table.fail("followup", reset)
    start = table.ask_to_start(board=None, hide="Anna")
    await until(lambda: len(start.answers) == 2)
    assert table.channel.public == start.answers[1:]
    assert "**anna**" in (await table.enter("anna")).text


async def test_a_puzzles_box_opens_after_a_reset_connection(table):
    posted = await table.discord.slash(table.alice, table.channel, "puzzle new").answer()
    grid = await table.discord.press(table.alice, posted, "Play").answer()
    table.fail("callback", reset)
    press = table.discord.press(table.alice, grid, "Type")
    await until(lambda: press.answered_at)
    assert press.modal


async def test_the_box_opens_after_a_reset_connection(table):
    board = await table.start()
    table.fail("callback", reset)
    press = table.discord.press(table.alice, board, "Enter words")
    await until(lambda: press.answered_at)
    assert press.modal


@each({"500": error(500), "reset": reset})
async def test_a_board_that_arrived_though_its_answer_was_lost_is_played(table, fault):
    table.fail("callback", fault, applied=True)
    board = await table.play()
    await table.stop()
    assert "Alice scores 2" in (await table.results()).text
    await closed(board)


@each(LASTING_FAULTS | {"too late": error(404, 10062)})
async def test_a_board_that_cannot_be_shown_frees_the_channel(table, fault):
    table.fail("callback", fault, ALWAYS)
    start = table.ask_to_start()
    await table.logged("Interaction", start.id, "answer")
    assert not table.rounds()
    assert len(table.sent("callback")) <= 15
    table.discord.faults.clear()
    board = await table.start()
    assert table.channel.public == [board]


async def test_a_match_goes_on_after_a_board_that_could_not_be_shown(table):
    await table.play(rounds=2)
    await table.stop()
    results = await table.results()
    table.fail("callback", error(404, 10062), ALWAYS)
    press = table.discord.press(table.alice, results, "Next round")
    await table.logged("Interaction", press.id, "no longer")
    table.discord.faults.clear()
    board = await table.discord.press(table.alice, results, "Next round").answer()
    assert "round 2 of 2" in board.text


@each(LASTING_FAULTS | {"too late": error(404, 10062)})
async def test_a_receipt_that_cannot_be_sent_never_goes_public(table, fault):
    board = await table.start()
    table.fail("callback", fault, ALWAYS)
    entry = table.send("stone")
    await table.logged("Interaction", entry.id, "answer")
    assert table.saved_words() == ["stone"]
    assert list(table.channel.messages.values()) == [board]
    assert not table.sent("post")


@each({"500": error(500), "reset": reset})
async def test_a_deferral_that_arrived_though_its_answer_was_lost_is_filled(table, fault):
    board = await table.start()
    table.fail("callback", fault, applied=True)
    press = await slow_press(table, board)
    assert await press.answer() is press.original
    assert press.original.private


async def test_a_deferral_that_only_seemed_to_fail_is_filled(table):
    board = await table.start()
    table.fail("callback", reset, times=2, applied=True)
    press = await slow_press(table, board)
    assert await press.answer() is press.original
    assert press.original.private


async def test_a_loading_message_that_is_deleted_is_no_error(table):
    board = await table.start()
    table.fail("edit_original", error(404, 10008), ALWAYS)
    press = await slow_press(table, board)
    await table.logged("Interaction", press.id, "got no answer")
    assert table.channel.public == [board]


async def test_a_receipt_is_updated_though_the_answer_was_lost(table):
    await table.start()
    receipt = await table.enter("cat")
    box = await table.discord.open_box(table.alice, receipt)
    table.fail("callback", error(500), applied=True)
    assert await table.discord.submit(box, words="stone").answer() is receipt
    await until(lambda: table.sent("edit_original"))
    assert "Your 2 words" in receipt.text
    assert not table.sent("followup")


async def test_an_expired_interaction_is_not_used_again(table):
    board = await table.start()
    table.fail("callback", error(404, 10062), ALWAYS)
    press = await slow_press(table, board)
    await table.logged("Interaction", press.id, "no longer")
    assert len([r for r in table.discord.requests if r.interaction is press]) == 1


async def test_a_private_apology_never_fills_a_public_loading_message(table):
    table.fail("edit_original", error(503), times=5)  # As often as discord.py tries the board.
    with locked(table.bot):
        # Each waits a second for the database in turn, so the start behind them is deferred.
        ahead = [Table(table.bot).ask_to_start() for _ in range(5)]
        await until(lambda: any(other.answers for other in ahead))
        start = table.ask_to_start()
        await until(lambda: start.acknowledged_at)
    await until(lambda: start.answers or f"{start.id} got no answer" in table.bot.log)
    assert all(answer.private for answer in start.answers)


async def test_a_refusal_after_a_public_deferral_leaves_nothing_in_the_channel(table):
    with locked(table.bot):
        answers = [await start.answer() for start in [table.ask_to_start() for _ in range(2)]]
    assert all(answer.private and "not saved" in answer.text for answer in answers)
    assert table.sent("followup")
    await until(lambda: not table.channel.public)
