"""The gateway drops, and the bot comes back without losing or repeating anything."""

import pytest

from tests.support.loopback.gateway import INVALID_SESSION, RECONNECT
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("drop", ["cut", "asked", 1001, 4000, 4009])
async def test_words_sent_while_the_gateway_is_down_arrive_on_resuming(table, drop):
    gateway = table.discord.gateway
    session, identifies = gateway.sessions[0], gateway.identifies
    await table.play()
    gateway.greeting.clear()
    if drop == "cut":
        session.cut()
    elif drop == "asked":
        session.connection.send(RECONNECT)
    else:
        await session.close(drop)
    await until(lambda: session.connection is None)
    missed = table.send("cat")
    gateway.greeting.set()

    assert "Your 2 words" in (await missed.answer()).text
    assert gateway.identifies == identifies
    assert [request.status for request in table.sent("callback")] == [200] * 3


async def test_a_start_that_is_replayed_too_late_leaves_the_channel_free(table):
    gateway = table.discord.gateway
    gateway.greeting.clear()
    gateway.sessions[0].cut()
    late = table.ask_to_start()
    late.expired = True
    gateway.greeting.set()
    await table.logged(f"{late.id} could no longer")
    await table.play()


async def test_a_round_outlives_its_gateway_session(table):
    gateway = table.discord.gateway
    board, session = await table.play(), gateway.sessions[0]
    session.connection.send(INVALID_SESSION, False)
    await until(lambda: gateway.sessions[0] is not session)
    box = await table.discord.open_box(table.alice, board)
    assert "Your 2 words" in (await table.discord.submit(box, words="cat").answer()).text
    await table.stop()
    assert "Alice scores 3" in (await table.results()).text
    assert len(table.discord.sent("sync")) == 1
