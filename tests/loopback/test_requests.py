"""Whatever Discord answers: words are kept, the channel is freed, and secrets stay private."""

import asyncio
import time

import pytest

from tests.loopback.faults import ALWAYS, Hold, cloudflare, error, rate_limit, reset
from tests.loopback.table import Table
from tests.loopback.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

PASSING_FAULTS = {
    "429": rate_limit(0.1),
    "global 429": rate_limit(0.1, everywhere=True),
    "500": error(500),
    "503": error(503),
    "reset": reset,
}
LASTING_FAULTS = {
    "429": rate_limit(0.01),
    "500": error(500),
    "503": error(503),
    "reset": reset,
    "proxy 429": cloudflare(429),
    "proxy 403": cloudflare(403),
}


def each(faults):
    return pytest.mark.parametrize("fault", faults.values(), ids=faults)


async def closed(board):
    await until(lambda: board.button("Results"))


async def logged(table, *phrases):
    def lines():
        return table.bot.log.splitlines()

    await until(lambda: any(all(str(p) in line for p in phrases) for line in lines()))


async def slow_press(table, board):
    """A press that the bot has to defer, since the direct message that it sends is held up."""
    hold = table.discord.fail("post", table.bob.dms, Hold())
    press = table.discord.press(table.bob, board, "Type in DMs")
    await until(lambda: [r for r in table.sent("callback") if r.interaction is press])
    hold.release()
    return press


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
    assert "**Alice** · 3 points\nstone, old ~~cat~~" in (await table.results()).text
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

    assert [request.status for request in table.sent("callback")] == [200] * 6
    assert len(discord.sent("post", table.bob.dms)) == 2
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


@each(PASSING_FAULTS)
async def test_a_receipt_outlasts_a_passing_fault(table, fault):
    board = await table.start()
    table.fail("callback", fault)
    receipt = await table.enter("stone")
    assert "✅ **stone**" in receipt.text
    assert table.channel.public == [board]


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
    await logged(table, "Interaction", start.id, "answer")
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
    await logged(table, "Interaction", press.id, "no longer")
    table.discord.faults.clear()
    board = await table.discord.press(table.alice, results, "Next round").answer()
    assert "round 2 of 2" in board.text


@each(LASTING_FAULTS | {"too late": error(404, 10062)})
async def test_a_receipt_that_cannot_be_sent_never_goes_public(table, fault):
    board = await table.start()
    table.fail("callback", fault, ALWAYS)
    entry = table.send("stone")
    await logged(table, "Interaction", entry.id, "answer")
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
    await logged(table, "Interaction", press.id, "got no answer")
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
    await logged(table, "Interaction", press.id, "no longer")
    assert len([r for r in table.discord.requests if r.interaction is press]) == 1


async def test_a_private_apology_never_fills_a_public_loading_message(table):
    table.fail("edit_original", error(503), times=5)  # As often as discord.py tries the board.
    with table.bot.connect() as rival:
        rival.execute("BEGIN IMMEDIATE")
        # Each waits a second for the database in turn, so the start behind them is deferred.
        ahead = [Table(table.bot).ask_to_start() for _ in range(5)]
        await until(lambda: any(other.answers for other in ahead))
        start = table.ask_to_start()
        await until(lambda: start.acknowledged_at)
    await until(lambda: start.answers or f"{start.id} got no answer" in table.bot.log)
    assert all(answer.private for answer in start.answers)


async def test_a_refusal_after_a_public_deferral_leaves_nothing_in_the_channel(table):
    with table.bot.connect() as rival:
        rival.execute("BEGIN IMMEDIATE")
        answers = [await start.answer() for start in [table.ask_to_start() for _ in range(2)]]
    assert all(answer.private and "not saved" in answer.text for answer in answers)
    assert table.sent("followup")
    await until(lambda: not table.channel.public)


@each(PASSING_FAULTS | {"proxy 429": cloudflare(429), "proxy 403": cloudflare(403)})
async def test_results_outlast_a_passing_fault(table, fault):
    board = await table.play()
    table.fail("post", fault, times=3)
    await table.stop()
    await closed(board)
    assert len(table.sent("post")) == 4
    assert len(table.channel.results) == 1


async def test_a_rate_limit_is_waited_out(table):
    await table.play()
    table.fail("post", rate_limit(0.5))
    await table.stop()
    await table.results()
    refused, accepted = table.sent("post")
    assert accepted.at - refused.at >= 0.5


@each({"500": error(500), "503": error(503), "reset": reset})
async def test_results_that_arrived_though_the_answer_was_lost_are_not_repeated(table, fault):
    board = await table.play()
    table.fail("post", fault, applied=True)
    await table.stop()
    await closed(board)
    assert len(table.sent("post")) == 2
    assert len(table.channel.results) == 1


async def test_results_are_posted_after_a_long_outage_without_a_restart(table):
    await table.play()
    table.fail("post", error(503), times=12)
    await table.stop()
    assert "Alice scores 2" in (await table.results()).text


@each({"503": error(503), "reset": reset})
async def test_retries_end_and_the_channel_is_free_meanwhile(table, fault):
    board = await table.play()
    [round_id] = table.rounds()
    table.fail("post", fault, ALWAYS)
    await table.stop()
    await table.start()
    await logged(table, f"round {round_id} ", "at the next start")
    assert len(table.sent("post")) == 25
    assert round_id in table.rounds("NOT announced")
    await closed(board)
    assert (
        "Alice scores 2" in (await table.discord.press(table.bob, board, "Results").answer()).text
    )


async def test_results_are_text_once_files_are_forbidden(table):
    await table.play()
    table.channel.may_attach = False
    await table.stop()
    results = await table.results()
    assert results.files == 0
    assert "C  A  T  S" in results.text


async def test_results_follow_the_command_once_posting_is_forbidden(table):
    await table.play()
    table.channel.may_send = False
    await table.stop()
    assert await table.results() in table.started.answers
    assert len(table.sent("post")) <= 2


async def test_results_stay_behind_a_button_when_the_command_has_expired_too(table):
    board = await table.play()
    table.channel.may_send, table.started.expired = False, True
    await table.stop()
    await closed(board)
    assert len(table.sent("followup")) == 1
    assert (
        "Alice scores 2" in (await table.discord.press(table.bob, board, "Results").answer()).text
    )
    await table.start()


async def test_a_round_outlives_its_board_message(table):
    (await table.play()).delete()
    await table.stop()
    await logged(table, table.channel.id, 10008)
    assert len(table.sent("edit")) == len(table.channel.results) == 1
    await table.start()


async def test_a_deleted_channel_is_given_up(table):
    await table.play()
    table.fail("post", hold := Hold())
    await table.stop()
    table.discord.delete_channel(table.channel)
    hold.release()
    await table.announced()
    assert len(table.sent("post")) == 1
    assert table.rounds("scored_at IS NOT NULL")


async def test_a_server_that_removed_the_bot_can_play_when_it_is_back(table):
    await table.play()
    table.fail("post", hold := Hold())
    await table.stop()
    table.discord.remove_bot(table.channel.guild)
    hold.release()
    await table.announced()
    assert len(table.sent("post")) == 1
    table.discord.invite_bot(table.channel.guild)
    await table.play()


@pytest.mark.parametrize("locked", [False, True])
async def test_a_thread_that_was_archived_during_the_round(table, locked):
    thread = table.discord.add_channel(table.channel.guild, thread_of=table.channel)
    table = Table(table.bot, thread)
    board = await table.play()
    table.fail("post", hold := Hold())
    await table.stop()
    thread.archived, thread.locked = True, locked
    hold.release()
    await until(lambda: [request for request in table.sent("edit") if request.status])
    assert len(table.sent("post")) == 1
    assert bool(thread.results) == bool(board.button("Results")) == (not locked)
    thread.archived = thread.locked = False
    await table.start()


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


async def test_a_retried_progress_edit_never_reopens_a_finished_board(table):
    board = await table.start(mode="coop")
    await table.enter("cat")
    await until(lambda: "**1 of" in board.text)
    hold = table.fail("edit", Hold(then=error(500)))
    await table.enter("stone")
    await until(lambda: hold.reached)
    await table.stop()
    await closed(board)
    hold.release()
    await table.play()  # Longer than the pause before a retry.
    await table.stop()
    await until(lambda: len(table.channel.results) == 2)
    assert board.button("Results")


async def test_results_keep_within_the_global_limit_retries_included(table):
    tables = [Table(table.bot, table.discord.add_channel(table.channel.guild)) for _ in range(30)]
    boards = await asyncio.gather(*(one.start() for one in tables))
    began = time.monotonic()
    for one in tables:
        one.fail("post", error(500), times=4)
        one.ask_to_stop()
    for board in boards:
        await closed(board)
    times = sorted(r.at for one in tables for r in one.sent("post") + one.sent("edit"))
    assert len(times) == 180
    assert times[-1] - began >= 3  # A lower bound, which a slow machine cannot break.
