"""kill -9 at seeded random moments of play, and an audit of what was lost or repeated."""

import asyncio
from argparse import ArgumentParser
from random import Random
from tempfile import TemporaryDirectory

from tests.support.loopback.crashes import Crashes
from tests.support.loopback.process import Bot
from tests.support.loopback.server import loopback_discord


async def run(kills: int, seed: int) -> bool:
    with TemporaryDirectory() as folder:
        async with loopback_discord() as discord, Bot(discord, folder) as bot:
            crashes = Crashes(await bot.start(), Random(seed))
            for _ in range(kills):
                await crashes.play_until_killed()
            await crashes.finish()
            [(rounds,)] = bot.rows("SELECT count(*) FROM rounds")
            faults = crashes.audit()
    print(f"{kills} kills, {rounds:,} rounds, {len(crashes.acknowledged):,} words acknowledged")
    for heading, counts in (("The kills left", crashes.interrupted), ("In the end", faults)):
        print(heading)
        for name, number in counts.items():
            print(f"{number:7,} {name}")
    return not any(faults.values())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not asyncio.run(run(options.kills, options.seed)):
        raise SystemExit("The audit failed.")


if __name__ == "__main__":
    main()
