"""Discord is away for longer than a retry or a resume can cover."""

import math
import re

import pytest

from tests.support.loopback.faults import ALWAYS, error
from tests.support.loopback.gateway import INVALID_SESSION
from tests.support.loopback.process import Bot
from tests.support.loopback.table import Table
from tests.support.waiting import until


@pytest.fixture
async def table(discord, tmp_path):
    """Its log is not checked, since discord.py logs a failed reconnection as an error."""
    async with Bot(discord, tmp_path, "--hurry") as bot:
        yield Table(await bot.start())


@pytest.mark.parametrize("outage", [["refused"], ["refused", "dropped"]], ids=" then ".join)
async def test_a_round_outlives_a_gateway_that_cannot_resume(table, outage):
    gateway = table.discord.gateway
    await table.play()
    gateway.outage += outage
    gateway.sessions[0].cut()
    missed = table.send("old")
    await until(lambda: gateway.identifies == 2 or not table.bot.running)
    assert table.bot.running

    assert "Your 2 words" in (await table.enter("cat")).text
    assert not missed.acknowledged_at
    await table.stop()
    assert "Alice scores 3" in (await table.results()).text
    assert table.bot.printed.count("Invite") == 1
    assert await table.bot.stop() == 0


async def test_a_gateway_that_keeps_refusing_is_tried_with_growing_pauses(table):
    table.discord.gateway.outage += ["refused", "dropped", *["refused"] * 100]
    table.discord.gateway.sessions[0].cut()
    await until(lambda: table.bot.log.count("afresh") >= 2 or not table.discord.gateway.outage)
    assert len(table.discord.gateway.outage) > 90
    assert await table.bot.stop() == 0


async def test_the_bot_waits_out_a_long_outage_and_can_be_stopped_meanwhile(table):
    table.discord.fail("login", None, error(503), ALWAYS)
    table.discord.gateway.outage += ["refused", "dropped"]
    table.discord.gateway.sessions[0].cut()
    await until(lambda: table.bot.log.count("afresh") >= 2 or not table.bot.running)
    assert await table.bot.stop() == 0


async def test_words_are_kept_when_retries_run_past_the_deadline_for_an_answer(discord, new_bot):
    table = Table(await new_bot(hurry=False).start())
    board = await table.start()
    discord.deadline = 3
    table.fail("callback", error(500), times=2)  # discord.py waits 1 s, then 3 s.
    entry = table.send("stone")
    await table.logged("Interaction", entry.id, "no longer")
    assert list(table.channel.messages.values()) == [board]
    discord.deadline = math.inf
    assert "Your 2 words" in (await table.enter("cat")).text


@pytest.mark.parametrize("trouble", ["hangs up", "invalid session"])
async def test_every_way_of_reconnecting_has_growing_pauses(table, trouble):
    gateway, session = table.discord.gateway, table.discord.gateway.sessions[0]
    await table.play()
    if trouble == "hangs up":
        gateway.outage += ["dropped"] * 11
        session.cut()
    else:
        gateway.invalid = 11
        session.connection.send(INVALID_SESSION, False)
    await until(lambda: session.resumes or gateway.identifies == 2)
    pauses = [int(seconds) for seconds in re.findall(r"trying again in (\d+) s", table.bot.log)]
    assert pauses == [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]
    assert "Your 2 words" in (await table.enter("cat")).text
