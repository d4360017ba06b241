"""Every round is scored exactly once, whatever ends it."""

import asyncio
import re
import time
from random import Random

from bot.games.rounds.playing.live import GRACE_SECONDS
from tests.support.loopback.crashes import Crashes
from tests.support.loopback.process import Bot, suspended
from tests.support.loopback.table import Table, closed


async def test_kills_through_entry_scoring_and_posting_lose_nothing(bot):
    crashes = Crashes(bot, Random(6))
    for _ in range(6):
        await crashes.play_until_killed()
    await crashes.finish()
    assert crashes.acknowledged
    assert not any(crashes.audit().values()), crashes.audit()


async def test_stops_and_entries_that_race_the_timer(discord, bot):
    async def sit_down():
        table = Table(bot)
        board = await table.play()
        return table, board, await discord.open_box(table.alice, board)

    async def race(offset, table, board, box):
        await asyncio.sleep(due + offset - time.time())
        last_words = discord.submit(box, words="cat")
        for stop in [table.ask_to_stop(), table.ask_to_stop()]:
            assert re.match("Stopped|There is no round", (await stop.answer()).text)
        points = 3 if "✅" in (await last_words.answer()).text else 2
        await closed(board)
        assert f"Alice scores {points}" in (await table.results()).text
        assert len(table.sent("post")) == 1

    seats = await asyncio.gather(*(sit_down() for _ in range(20)))
    await bot.stop()
    due = time.time() + 4  # Sooner than the shortest round, which with its grace takes 20 s.
    bot.rows("UPDATE rounds SET ends_at = ?", due - GRACE_SECONDS)
    await bot.start()
    await asyncio.gather(*(race((n - 14) / 500, *seat) for n, seat in enumerate(seats)))


async def test_a_round_that_can_never_be_scored_frees_its_channel(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        table = Table(await bot.start())
        await table.play()
        bot.rows(
            "CREATE TRIGGER bug BEFORE INSERT ON standings BEGIN SELECT raise(ABORT, 'a bug'); END"
        )
        await table.stop()
        await table.start()
        assert "a bug" in bot.log
        assert table.saved_words() == ["stone"]
        assert not table.channel.results


async def test_a_list_sent_in_time_is_scored_though_it_waits_behind_a_crowd(discord, bot):
    table = Table(bot)
    crowded = await Table(bot, discord.add_channel(table.channel.guild)).start()
    box = await discord.open_box(table.bob, await table.play())
    await table.stop()
    [(ends_at,)] = bot.rows("SELECT ends_at FROM rounds WHERE channel_id = ?", table.channel.id)
    with suspended(bot):
        for seat in range(1000):
            discord.press(discord.add_user(f"P{seat}"), crowded, "Enter words")
        last_words = discord.submit(box, words="cat")
        await asyncio.sleep(ends_at + GRACE_SECONDS - time.time())
    assert "✅ **cat**" in (await last_words.answer()).text
    assert "Bob" in (await table.results()).text
