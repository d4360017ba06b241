"""SIGTERM and Ctrl+C: what is under way is finished, and nothing is left behind."""

import asyncio
import signal
import sys

import psutil
import pytest

from tests.support.loopback.faults import Hold
from tests.support.loopback.process import suspended, workers_of
from tests.support.loopback.table import Table
from tests.support.waiting import until

CLUES = "stone crane react plant grand brain mound sound light night"
ENDLESS_SEARCH = """
import asyncio, time
from bot.runtime.workers import Workers
asyncio.run(Workers().run(time.sleep, 300, seconds=300))
"""


async def frozen_worker(table):
    """A search that stays under way, since its process is suspended."""
    options = {"words": CLUES, "size": 5, "seconds": 20}
    search = table.discord.slash(table.bob, table.channel, "puzzle solve", **options)
    [worker] = await until(lambda: workers_of(table.bot.process))
    worker.suspend()
    return search, worker


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "SIGINT"])
async def test_a_signal_stops_the_bot_and_its_workers(discord, bot, number):
    table = Table(bot)
    await table.play()
    search, worker = await frozen_worker(table)
    bot.signal(number)
    assert await bot.exit_code() == 0
    assert is_gone(worker)
    assert "interrupted" in (await search.answer()).text
    assert await until(lambda: discord.gateway.close_codes) == [1000]
    assert not list(bot.folder.glob("*-wal")), "The database should be whole in one file"
    assert table.saved_words() == ["stone"]


async def test_workers_end_with_a_parent_that_is_killed():
    parent = psutil.Popen([sys.executable, "-c", ENDLESS_SEARCH])
    try:
        [worker] = await until(lambda: workers_of(parent))
        await until(lambda: worker.nice() > parent.nice() or parent.nice() == 19)
    finally:
        parent.kill()
        parent.wait()
    await until(lambda: is_gone(worker))


async def test_stopping_finishes_what_is_under_way_and_turns_the_rest_away(discord, bot):
    ending, playing = Table(bot), Table(bot)
    await ending.play()
    await playing.start()
    posting = ending.fail("post", Hold(), applied=True)
    await ending.stop()
    answering = playing.fail("callback", Hold())
    entry = playing.send("stone")
    await until(lambda: posting.reached and answering.reached)

    bot.signal(signal.SIGTERM)
    await until(lambda: "Stopping" in bot.log)
    bot.signal(signal.SIGTERM)
    assert "restarting" in (await playing.enter("cat", playing.bob)).text
    posting.release()
    answering.release()
    assert await bot.exit_code() == 0
    assert "✅ **stone**" in (await entry.answer()).text
    assert ending.rounds("announced"), "Or it is posted again once Discord forgets the nonce"

    await bot.start()
    assert "Your 2 words" in (await playing.enter("cat")).text


async def test_stopping_does_not_wait_for_ever_on_discord(new_bot):
    bot = await new_bot(hurry=False).start()
    table = Table(bot)
    await table.play()
    hold = table.fail("post", Hold())
    await table.stop()
    await until(lambda: hold.reached)
    assert await bot.stop() == 0
    await bot.start()
    await table.results()


async def test_sigterm_is_heard_while_the_gateway_reconnects(discord, bot):
    discord.gateway.greeting.clear()
    discord.gateway.sessions[0].cut()
    await until(lambda: discord.gateway.connections == 2)
    assert await bot.stop() == 0


async def test_sigterm_is_heard_while_logging_in(discord, new_bot):
    hold, bot = discord.fail("login", None, Hold()), new_bot()
    await bot.launch()
    await until(lambda: hold.reached)
    assert await bot.stop() == 0


async def test_stopping_answers_those_that_were_still_waiting_their_turn(discord, bot):
    table = Table(bot)
    await table.start()
    with suspended(bot):
        entries = [table.send("stone", discord.add_user(f"P{seat}")) for seat in range(400)]
        await asyncio.sleep(0.1)  # For them to be written to its socket.
    await entries[0].answer()
    assert await bot.stop() == 0
    assert all(entry.answers for entry in entries)
    assert len(table.saved_words()) == sum("✅" in entry.answers[0].text for entry in entries)
