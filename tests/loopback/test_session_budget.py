"""However the bot is restarted, it stays within the sessions that Discord allows a day."""

import signal

import pytest
from discord import SessionStartLimits

from bot.chat.internals.session_budget import seconds_to_wait
from tests.support.loopback.faults import ALWAYS, error
from tests.support.loopback.gateway import INVALID_SESSION
from tests.support.loopback.rest import Rest
from tests.support.loopback.table import Table
from tests.support.waiting import until

DAY = 86_400


@pytest.fixture(autouse=True)
def counted_sessions(discord, monkeypatch):
    def describe_gateway(rest, request):
        limit = discord.gateway.session_start_limit
        return {"url": discord.gateway_url, "shards": 1, "session_start_limit": limit}

    monkeypatch.setattr(Rest, "_gateway", describe_gateway)


async def waits(bot, times=1):
    """False if it identifies instead."""
    gateway, before = bot.discord.gateway, bot.discord.gateway.identifies
    await until(lambda: bot.log.count("so it waits") >= times or gateway.identifies > before)
    return gateway.identifies == before


@pytest.mark.parametrize(
    "shards", [{}, {"TUMBLEWORD_SHARD_COUNT": "2", "TUMBLEWORD_SHARD_IDS": "1"}], ids=["1", "2"]
)
async def test_a_crash_loop_on_a_fresh_disk_waits_for_discords_count(discord, new_bot, shards):
    discord.gateway.sessions_left = 901
    first = await new_bot("first", **shards).start()
    await first.kill()
    assert "so it waits" not in first.log
    assert len(discord.sent("gateway")) <= 1

    discord.gateway.sessions_left = 890
    second = new_bot("second", **shards)
    await second.launch()
    assert await waits(second, times=3)
    discord.gateway.seconds_to_reset -= 3600
    await until(lambda: discord.gateway.identifies == 2)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_ends_the_wait(discord, new_bot, number):
    discord.gateway.sessions_left = 1
    bot = new_bot(hurry=False)
    await bot.launch()
    assert await waits(bot)
    bot.signal(number)
    assert await bot.exit_code() == 0
    assert discord.gateway.connections == 0


async def test_a_running_bot_resumes_freely_but_waits_for_a_new_session(discord, bot):
    gateway, session, table = discord.gateway, discord.gateway.sessions[0], Table(bot)
    await table.play()
    gateway.sessions_left = 1
    session.cut()
    await until(lambda: session.resumes)
    session.connection.send(INVALID_SESSION, False)
    assert await waits(bot, times=3)
    gateway.sessions_left = 1000
    await until(lambda: gateway.identifies == 2)
    assert "Your 2 words" in (await table.enter("cat")).text


async def test_no_session_is_begun_while_the_count_is_unknown(discord, bot):
    gateway = discord.gateway
    discord.fail("gateway", None, error(503), ALWAYS)
    gateway.sessions[0].connection.send(INVALID_SESSION, False)
    await until(lambda: bot.log.count("connections are left") >= 3 or gateway.identifies == 2)
    assert gateway.identifies == 1
    discord.faults.clear()
    await until(lambda: gateway.identifies == 2)


async def test_a_token_that_is_reset_during_the_wait_gets_its_sentence(discord, new_bot):
    discord.gateway.sessions_left = 1
    bot = new_bot()
    await bot.launch()
    assert await waits(bot)
    discord.token = "after.the.reset"
    await until(lambda: "Discord rejected DISCORD_TOKEN" in bot.log)
    assert await bot.exit_code() == 2


@pytest.mark.parametrize("shard_count", [1, 16, 200])
@pytest.mark.parametrize("says_reset_after", [None, 0, DAY], ids=["truly", "0", "a day"])
def test_shards_that_all_crash_at_once_all_day_never_use_up_the_day(shard_count, says_reset_after):
    remaining, starts = 1000, []
    for now in range(0, DAY, 5):
        seconds = DAY - now if says_reset_after is None else says_reset_after
        limit = SessionStartLimits(
            total=1000, remaining=remaining, reset_after=seconds * 1000, max_concurrency=1
        )
        if not seconds_to_wait(limit, shard_count):
            remaining -= shard_count
            starts.append(now)
    assert remaining >= 50
    assert starts[:3] == [0, 5, 10]
    if says_reset_after is None and shard_count < 200:
        assert starts[-1] > DAY - 120 * shard_count  # A mended bot never waits long.
