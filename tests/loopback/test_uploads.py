"""Discord refuses a picture, as where a server's uploads are limited: the card goes as text."""

import pytest

from tests.support.loopback.faults import error
from tests.support.loopback.marks import each

pytestmark = pytest.mark.asyncio(loop_scope="module")

REFUSALS = {"uploads limited": error(403, 400001), "invalid body": error(400, 50035)}


@each(REFUSALS)
async def test_a_board_is_shown_as_text(table, fault):
    table.fail("callback", fault)
    board = await table.play()
    assert (board.files, "C  A  T  S" in board.text) == (0, True)


@each(REFUSALS)
async def test_results_that_follow_the_command_are_shown_as_text(table, fault):
    await table.play()
    table.channel.may_send = False
    table.fail("followup", fault)
    await table.stop()
    results = await table.results()
    assert (results.files, "C  A  T  S" in results.text) == (0, True)


async def test_text_is_tried_only_once(table):
    table.fail("callback", error(403, 400001), times=2)
    assert (await table.ask_to_start().answer()).private
    assert [request.status for request in table.sent("callback")] == [403, 403, 204]
    assert not table.rounds()
