"""Posting fails: the channel is freed, and the results come once if they can."""

import asyncio
import time

import pytest

from tests.support.loopback.faults import (
    ALWAYS,
    PASSING_FAULTS,
    Hold,
    cloudflare,
    error,
    rate_limit,
    reset,
)
from tests.support.loopback.marks import each
from tests.support.loopback.table import Table, closed
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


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
    await table.logged(f"round {round_id} ", "at the next start")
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


async def test_results_that_must_follow_the_command_outlast_resets(table):
    await table.play()
    table.channel.may_send = False
    table.fail("followup", reset, times=2)
    await table.stop()
    await table.announced()
    assert table.channel.results == table.started.answers[1:] != []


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
    table.started.expired = True
    await table.stop()
    await table.logged(table.channel.id, 10008)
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
    table.started.expired = True
    table.fail("post", hold := Hold())
    await table.stop()
    thread.archived, thread.locked = True, locked
    hold.release()
    await until(lambda: [request for request in table.sent("edit") if request.status])
    assert len(table.sent("post")) == 1
    assert bool(thread.results) == bool(board.button("Results")) == (not locked)
    thread.archived = thread.locked = False
    await table.start()


async def test_a_retried_progress_edit_never_reopens_a_finished_board(table):
    board = await table.start(mode="coop")
    await table.enter("cat")
    await until(lambda: "**1 of" in board.text)
    hold = table.fail("edit_original", Hold(then=error(500)))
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
        one.started.expired = True
        one.fail("post", error(500), times=4)
        one.ask_to_stop()
    for board in boards:
        await closed(board)
    times = sorted(r.at for one in tables for r in one.sent("post") + one.sent("edit"))
    assert len(times) == 180
    assert times[-1] - began >= 180 / 50  # A lower bound, which a slow machine cannot break.
