"""Places where the bot may answer, but not write by itself."""

import pytest

from tests.support.loopback.faults import error
from tests.support.loopback.table import closed
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("hide", [None, "Anna"], ids=["original", "follow-up"])
async def test_a_round_in_a_channel_that_the_bot_cannot_see(table, hide):
    table.channel.may_view = False
    table.ask_to_start(**({"board": None, "hide": hide} if hide else {}))
    [board] = await until(lambda: [each for each in table.channel.public if each.text])
    await table.enter("zzz")
    await table.stop()
    await table.results()
    await closed(board)
    assert not table.sent("edit")


async def test_a_board_has_a_clock_that_needs_no_ticking(table):
    assert ":T>" in (await table.start()).text


@pytest.mark.parametrize(("code", "cause"), [(40003, "too fast"), (50278, "share a server")])
async def test_a_direct_message_that_cannot_be_opened_is_explained(table, code, cause):
    board = await table.start()
    table.discord.fail("open_dm", None, error(400, code))
    assert cause in (await table.discord.press(table.bob, board, "Type in DMs").answer()).text
