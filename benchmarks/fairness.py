"""What another server feels while one person or server does its heaviest.

Each scene has a bot of its own, on the loopback Discord. The other server enters 20 words a
second. Each second it also uses /rack or /invent, and starts and stops a round; every two it asks
for a rich board or a daily puzzle. A time runs from the command until its answer reaches Discord.

Every scene begins at noon on a Sunday, by a clock that some move on to skip a wait.
"""

import asyncio
import gc
import math
import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Awaitable, Callable
from itertools import cycle
from tempfile import TemporaryDirectory

from benchmarks.load import NETWORK_SECONDS
from benchmarks.memory import megabytes
from tests.support.loopback import many_servers, scenes
from tests.support.loopback.clock import sunday_noon
from tests.support.loopback.model import Interaction
from tests.support.loopback.process import Bot
from tests.support.loopback.scenes import LONG_SECONDS
from tests.support.loopback.server import loopback_discord
from tests.support.loopback.table import Table
from tests.support.waiting import until

TARGET_MS = {
    "entry": 300,
    "small": 1000,
    "start": 1000,
    "results": 2000,
    "rich": 3000,
    "puzzle": 3000,
}
TARGET_MB = 400
LEAST_SECONDS = 10
SCENES = (
    *(scenes.word_list, scenes.puzzles, scenes.racks, scenes.crowd, scenes.direct_messages),
    *(scenes.erasure, scenes.empty_stock),
    *(many_servers.week, many_servers.nights, many_servers.reminders, many_servers.computers),
)


class Bystander:
    """A server that plays on. Each command is a new person's, so that no cooldown applies."""

    def __init__(self, bot: Bot) -> None:
        self.bot, self.discord = bot, bot.discord
        self.milliseconds: dict[str, list[float]] = defaultdict(list)
        self.peak = self.peak_shared = 0.0
        self._small = cycle([("rack", {"letters": "cat"}), ("invent", {})])

    async def arrive(self) -> None:
        self._table = Table(self.bot)
        board = await self._table.start(board=None)
        self._words = cycle(self.bot.legal_words(board.round_of("Enter words")))
        # The first of each builds an index, which is the same whoever else is about.
        await asyncio.gather(self._use_a_tool(), self._use_a_tool())
        self.milliseconds.clear()

    async def play_until(self, over: asyncio.Future[object]) -> None:
        async with asyncio.TaskGroup() as group:

            async def every(seconds: float, act: Callable[[], Awaitable[None]]) -> None:
                while not over.done():
                    group.create_task(act())
                    await asyncio.sleep(seconds)

            group.create_task(every(0.05, self._enter))
            group.create_task(every(0.2, self._weigh))
            group.create_task(every(1, self._use_a_tool))
            group.create_task(every(1, self._play_a_round))
            group.create_task(every(4, self._start_rich))
            await asyncio.sleep(2)
            group.create_task(every(4, self._open_the_puzzle))

    async def _timed(self, kind: str, asked: Interaction, proof: str) -> None:
        """A refusal, which lacks the text or button in `proof`, never counts as an answer."""
        [answer, *_] = await until(lambda: asked.answers, LONG_SECONDS)
        answered = proof in answer.text or answer.button(proof)
        if not answered:
            print(f"  Refused ({kind}): {answer.text}")
        took = asked.answered_at - asked.sent_at if answered else math.inf
        self.milliseconds[kind].append(1000 * took)

    def _new_table(self) -> Table:
        return Table(self.bot, self.discord.add_channel(self._table.channel.guild))

    async def _enter(self) -> None:
        entry = self._table.send(next(self._words), self.discord.add_user("Player"))
        await self._timed("entry", entry, "✅")

    async def _weigh(self) -> None:
        if (resident := megabytes(self.bot)) > self.peak + 1:
            self.peak_shared = max(self.peak_shared, megabytes(self.bot, "pss"))
        self.peak = max(self.peak, resident)

    async def _use_a_tool(self) -> None:
        line, options = next(self._small)
        asked = self.discord.slash(self.discord.add_user("A"), self._table.channel, line, **options)
        await self._timed("small", asked, "act" if line == "rack" else "More")

    async def _play_a_round(self) -> None:
        table = self._new_table()
        await self._timed("start", table.ask_to_start(board=None), "Enter words")
        await asyncio.sleep(2 * NETWORK_SECONDS)
        stop = table.ask_to_stop()
        await table.results()
        self.milliseconds["results"].append(1000 * (time.monotonic() - stop.sent_at))

    async def _start_rich(self) -> None:
        asked = self._new_table().ask_to_start(board=None, rich=True)
        await self._timed("rich", asked, "Enter words")

    async def _open_the_puzzle(self) -> None:
        """In a new server each time, since a server has one a day."""
        table = Table(self.bot)
        hub = await self.discord.slash(table.bob, table.channel, "daily").answer()
        await self._timed("puzzle", self.discord.press(table.bob, hub, "Play the puzzle"), "Hint")


async def measure(scene: Callable[[Bot], Awaitable[Callable[[], Awaitable[str]]]]) -> None:
    began = time.monotonic()
    with TemporaryDirectory() as folder, sunday_noon(folder) as clock:
        async with (
            loopback_discord(NETWORK_SECONDS) as discord,
            Bot(discord, folder, clock=clock) as bot,
        ):
            await bot.start()
            await until(lambda: discord.commands)
            play, bystander = await scene(bot), Bystander(bot)
            await bystander.arrive()
            playing = asyncio.gather(play(), asyncio.sleep(LEAST_SECONDS))
            await bystander.play_until(playing)
            how_it_went, _ = await playing
    cells = []
    for kind, target in TARGET_MS.items():
        times = sorted(bystander.milliseconds[kind])
        p99 = times[len(times) * 99 // 100]
        cells.append(f"{p99:8.0f}{'!' if p99 > target else ' '}")
    cells.append(f"{bystander.peak:8.0f}{'!' if bystander.peak > TARGET_MB else ' '}")
    cells.append(f"{bystander.peak_shared:8.0f}")
    print(f"{scene.__doc__:52}{''.join(cells)}")
    took = f"{time.monotonic() - began:.0f} s in all"
    print(f"  {how_it_went}; errors in the log: {len(bot.errors)}; {took}", flush=True)


def main() -> None:
    named = {scene.__name__: scene for scene in SCENES}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", nargs="+", choices=named, default=list(named))
    gc.disable()  # The generator's own pauses would count against the bot.
    print(
        f"{'p99 ms; ! misses its target':52}"
        + "".join(f"{k:>8} " for k in (*TARGET_MS, "MB", "PSS"))
    )
    for name in parser.parse_args().scenes:
        asyncio.run(measure(named[name]))


if __name__ == "__main__":
    main()
