"""A quiz is revealed, or frees its channel, whatever fails."""

import pytest
import pytest_asyncio

from tests.support.loopback.faults import ALWAYS, Hold, error, reset
from tests.support.loopback.marks import each
from tests.support.loopback.process import locked
from tests.support.loopback.table import Table
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


def ask(table):
    return table.discord.slash(table.alice, table.channel, "realorfake")


@pytest_asyncio.fixture(scope="module", loop_scope="module", autouse=True)
async def first_quiz(shared_bot):
    """The first builds the letter model, and so may be deferred, which these tests must not be."""
    await ask(Table(shared_bot)).answer()


def revealed(table):
    return table.bot.rows("SELECT revealed FROM quizzes WHERE channel_id = ?", table.channel.id)


async def test_a_quiz_that_cannot_be_shown_is_undone(table):
    asked = ask(table)
    asked.expired = True
    await table.logged("Interaction", asked.id, "no longer")
    await until(lambda: not revealed(table))
    assert not (await ask(table).answer()).private


@each({"reset": reset, "503": error(503), "expired": error(401, 50027)})
async def test_a_quiz_is_revealed_though_its_command_cannot_be_edited(table, fault):
    table.fail("edit_original", fault, ALWAYS)
    question = await ask(table).answer()
    await until(lambda: "is real" in question.text)


async def test_a_quiz_goes_on_though_its_message_cannot_be_noted(table):
    hold = table.fail("callback", Hold(), applied=True)
    asked = ask(table)
    await until(lambda: hold.reached)
    with locked(table.bot):
        hold.release()
        await table.logged("message of quiz", "not saved")
    await until(lambda: revealed(table) == [(1,)])
    [question] = table.channel.messages.values()
    assert question is asked.original
    assert "is real" in question.text
