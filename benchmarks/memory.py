"""Start-up time beside a bot that only acknowledges, and whether memory grows with play."""

import asyncio
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.support.loopback.process import Bot
from tests.support.loopback.server import loopback_discord
from tests.support.loopback.table import Table, closed
from tests.support.waiting import until

STARTS = 5
CHANNELS = 20
RESUMED_ROUNDS = 300
SAMPLES = 10

random = Random(1)


def megabytes(bot: Bot, size: str = "rss") -> float:
    """With every process that it started. `pss` counts a page that they share only once."""
    total = 0
    for process in (bot.process, *bot.process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            sizes = process.memory_info() if size == "rss" else process.memory_full_info()
            total += getattr(sizes, size, sizes.rss)
    return total / 1e6


async def seconds_to_ready(bot: Bot) -> float:
    """From launch to the answer to a command. The last start is left running."""
    table, times = Table(bot), []
    for _ in range(STARTS):
        if times:
            await bot.stop()
        began = time.monotonic()
        await bot.start()
        entry = table.send("stone")
        times.append(await until(lambda entry=entry: entry.acknowledged_at) - began)
    return median(times)


async def play(table: Table, numbers: Iterator[int]) -> None:
    """Whole rounds, each with three people whom the bot has never seen."""
    bot, discord = table.bot, table.discord
    for _ in numbers:
        board = await table.ask_to_start(board=None).answer()
        legal = bot.legal_words(board.round_of("Enter words"))
        for player in map(discord.add_user, "ABC"):
            box = await discord.open_box(player, board)
            await discord.submit(box, words=" ".join(random.sample(legal, 10))).answer()
        await table.stop()
        await closed(board)
        table.channel.messages.clear()


async def measure(bot: Bot, bare: Bot, rounds: int) -> None:
    theirs, their_size = await seconds_to_ready(bare), megabytes(bare)
    await bare.stop()
    ours = await seconds_to_ready(bot)
    print(f"Ready in {ours:.2f} s; the bare bot in {theirs:.2f} s ({ours / theirs:.1f}x)")
    size = megabytes(bot)
    print(
        f"Just started: {size:.0f} MB; the bare bot {their_size:.0f} MB ({size / their_size:.1f}x)"
    )

    tables, step = [Table(bot) for _ in range(CHANNELS)], rounds // SAMPLES
    for played in range(step, rounds + 1, step):
        numbers = iter(range(step))
        await asyncio.gather(*(play(table, numbers) for table in tables))
        print(f"{played:7,} rounds: {megabytes(bot):6.1f} MB", flush=True)
        bot.discord.requests.clear()
        bot.discord.interactions.clear()

    for _ in range(RESUMED_ROUNDS // CHANNELS):
        await asyncio.gather(*(Table(bot).play() for _ in range(CHANNELS)))
    await bot.stop()
    print(f"Database: {bot.database.stat().st_size / 1e6:.1f} MB")
    print(f"Ready in {await seconds_to_ready(bot):.2f} s with {RESUMED_ROUNDS} rounds to resume")
    print(f"Errors in the log: {len(bot.errors)}")


async def run(rounds: int) -> None:
    with TemporaryDirectory() as folder:
        async with (
            loopback_discord() as discord,
            Bot(discord, folder) as bot,
            Bot(discord, folder, "--bare") as bare,
        ):
            await measure(bot, bare, rounds)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    asyncio.run(run(parser.parse_args().rounds))


if __name__ == "__main__":
    main()
