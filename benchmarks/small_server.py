"""A small server's bot: its memory after trying each command, and its answers after a lull.

The bot is a process of its own, on the loopback Discord.
"""

import asyncio
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from core.games.quiz.rules import SECONDS as QUIZ_SECONDS
from tests.support.loopback.process import Bot, workers_of
from tests.support.loopback.server import loopback_discord
from tests.support.loopback.table import Table
from tests.support.waiting import until

Command = tuple[str, dict[str, Any]]

FIRSTS: list[Command] = [
    ("rack", {"letters": "retain?"}),
    ("invent", {}),
    ("puzzle new", {}),
    ("realorfake", {}),
]
TOUR: list[Command] = [
    ("help", {}),
    *FIRSTS,
    ("define", {"word": "stone"}),
    ("invent", {"blend": "breakfast lunch"}),
    ("invent", {"kind": "place", "about": "sea"}),
    ("puzzle set", {"words": "stone tones"}),
    ("puzzle solve", {"words": "act ape ate cop end old"}),
    ("puzzle facts", {}),
    ("boggle solve", {"board": "CATSE/RENOT/AIDLS/MPEBA/TRESN"}),
    ("boggle start", {"rich": True}),
    ("boggle duel", {}),
    ("scramble", {}),
    ("bluff", {}),
    ("daily", {}),
    ("night", {}),
    ("leaderboard", {}),
    ("stats", {}),
    ("settings", {}),
    ("moderate", {}),
    ("privacy", {}),
]
PAUSE_SECONDS = 2
"""Between commands, as someone reads the answer."""
SAMPLE_SECONDS = 0.05


class Memory(NamedTuple):
    """In megabytes, of a process with its children."""

    proportional: float
    alone: float
    """The proportional size if no other program mapped the same files, as this one does."""
    unique: float
    resident: float

    def show(self, name: str) -> None:
        print(f"{name:34}{''.join(f'{size:14.0f}' for size in self)}", flush=True)


def family(bot: Bot) -> list[psutil.Process]:
    return [bot.process, *bot.process.children(recursive=True)]


def cpu_seconds(bot: Bot) -> float:
    """With its children: running, killed or long gone."""
    total = 0.0
    for process in family(bot):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def memory(processes: list[psutil.Process]) -> Memory:
    proportional = anonymous = unique = resident = 0
    files: dict[str, int] = defaultdict(int)
    for process in processes:
        with suppress(psutil.Error):  # It has just ended.
            for part in process.memory_maps():
                proportional += part.pss
                anonymous += part.anonymous
                unique += part.private_clean + part.private_dirty
                resident += part.rss
                files[part.path] = max(files[part.path], part.rss - part.anonymous)
    sizes = proportional, anonymous + sum(files.values()), unique, resident
    return Memory(*(size / 1e6 for size in sizes))


async def watch(bot: Bot, peaks: list[Memory]) -> None:
    """A full reading is slow, so one is taken only when the resident size is at a new high."""
    highest = 0
    while True:
        with suppress(psutil.Error):
            processes = family(bot)
            if (resident := sum(each.memory_info().rss for each in processes)) > highest:
                highest = resident
                peaks.append(memory(processes))
        await asyncio.sleep(SAMPLE_SECONDS)


def knows(bot: Bot, line: str, options: dict[str, Any]) -> bool:
    """An older checkout lacks some commands and options."""
    offered = bot.discord.commands
    for name in line.split():
        if not (command := next((each for each in offered if each["name"] == name), None)):
            return False
        offered = command.get("options", [])
    return options.keys() <= {each["name"] for each in offered}


async def ask(table: Table, line: str, options: dict[str, Any]) -> float:
    """Seconds until the answer itself. A new player asks in a new channel, to meet no limit."""
    discord = table.discord
    user, channel = (
        discord.add_user("Player", moderator=True),
        discord.add_channel(table.channel.guild),
    )
    asked = discord.slash(user, channel, line, **options)
    await asked.answer()
    return float(asked.answered_at - asked.sent_at)


async def settle(bot: Bot) -> None:
    """Wait for whatever it does in the background."""
    before = -1.0
    while (now := cpu_seconds(bot)) - before > 0.015:
        before = now
        await asyncio.sleep(1)


async def tour(table: Table, pause: float) -> list[float]:
    """Returns how long each of `FIRSTS` took, the first time that it was ever asked."""
    firsts = []
    await until(lambda: table.discord.commands)
    await table.play()
    await table.stop()
    for command in TOUR:
        if knows(table.bot, *command):
            seconds = await ask(table, *command)
            if command in FIRSTS:
                firsts.append(seconds)
            await asyncio.sleep(pause)
    await settle(table.bot)
    return firsts


async def cold_answer(table: Table, command: Command) -> tuple[float, float]:
    """Seconds on the clock and of CPU, with no worker left, as after the longest lull."""
    bot = table.bot
    await settle(bot)
    for worker in workers_of(bot.process):
        worker.kill()
    await asyncio.sleep(0.2)
    before = cpu_seconds(bot)
    return await ask(table, *command), cpu_seconds(bot) - before


async def measure(bot: Bot, options: Namespace) -> None:
    table, peaks = Table(bot), list[Memory]()
    await bot.start()
    await settle(bot)
    print(f"{'MB':34}{''.join(f'{name:>14}' for name in Memory._fields)}")
    memory(family(bot)).show("Just started")
    watching = asyncio.create_task(watch(bot, peaks))
    first_ever = await tour(table, PAUSE_SECONDS)
    watching.cancel()
    Memory(*map(max, zip(*peaks, strict=True))).show("Peak, while trying each command")
    await asyncio.sleep(options.quiet)
    memory(family(bot)).show(f"After {options.quiet} quiet seconds")
    for process in family(bot):
        kind = "worker" if process in workers_of(bot.process) else "helper"
        memory([process]).show(f"  {'the bot' if process == bot.process else f'a {kind}'}")

    in_turn = [await ask(table, *command) for command in FIRSTS]
    await asyncio.sleep(QUIZ_SECONDS)  # While it is open, a rack may be refused.
    print(f"{'Seconds':14}{'first ever':>12}{'after the lull':>16}{'with no worker':>24}{'CPU':>6}")
    for command, first, again in zip(FIRSTS, first_ever, in_turn, strict=True):
        colds = [await cold_answer(table, command) for _ in range(options.repeats)]
        clock, cpu = zip(*colds, strict=True)
        spread = f"{median(clock):.2f} ({min(clock):.2f} to {max(clock):.2f})"
        print(f"/{command[0]:13}{first:12.2f}{again:16.2f}{spread:>24}{median(cpu):6.2f}")
    print(f"Errors in the log: {len(bot.errors)}")


async def run(options: Namespace, folder: Path) -> None:
    # One after the other, or each would lower the other's proportional size.
    for number, checkout in enumerate([Path(__file__).parents[1], *options.beside]):
        print(f"\n{checkout}")
        settings = {
            "PYTHONPATH": str(checkout.resolve()),
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "TUMBLEWORD_PACKS": str(folder / f"packs-{number}"),
        }
        # A rehearsal compiles the source and builds the English pack, which a host does only once.
        async with (
            loopback_discord() as discord,
            Bot(discord, folder / f"rehearsal-{number}", **settings) as bot,
        ):
            await tour(Table(await bot.start()), pause=0)
        async with (
            loopback_discord() as discord,
            Bot(discord, folder / f"bot-{number}", **settings) as bot,
        ):
            await measure(bot, options)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, nargs="*", default=[], help="other checkouts")
    parser.add_argument("--quiet", type=int, default=300, help="seconds of the lull")
    parser.add_argument("--repeats", type=int, default=3, help="of each answer with no worker")
    options = parser.parse_args()
    if not psutil.LINUX:
        print("Skipped: only Linux tells how processes share their memory.")
        return
    with TemporaryDirectory() as folder:
        asyncio.run(run(options, Path(folder)))


if __name__ == "__main__":
    main()
