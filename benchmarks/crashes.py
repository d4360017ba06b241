"""kill -9 at seeded random moments of play, and an audit of what was lost or repeated."""

import asyncio
from argparse import ArgumentParser
from random import Random
from tempfile import TemporaryDirectory

from tests.support.loopback.crashes import Crashes
from tests.support.loopback.process import Bot
from tests.support.loopback.server import loopback_discord

PLAYED = {
    "rounds": "SELECT count(*) FROM rounds WHERE duel_id IS NULL",
    "duels": "SELECT count(*) FROM duels WHERE announced",
    "nights": "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'nights'",
    "words of Bluff": "SELECT count(*) FROM bluffs",
}


async def run(kills: int, seed: int) -> bool:
    with TemporaryDirectory() as folder:
        async with loopback_discord() as discord, Bot(discord, folder, "--brief-games") as bot:
            crashes = Crashes(await bot.start(), Random(seed), every_game=True)
            for _ in range(kills):
                await crashes.play_until_killed()
            await crashes.finish()
            played = [f"{bot.rows(sql)[0][0]:,} {name}" for name, sql in PLAYED.items()]
            faults = crashes.audit()
            if bot.errors:
                print(bot.log[bot.log.index(bot.errors[0]) :][:3000])
    print(f"{kills} kills in {', '.join(played)}")
    print(
        f"Acknowledged: {len(crashes.acknowledged):,} words,"
        f" {len(crashes.acknowledged_meanings):,} meanings,"
        f" {len(crashes.acknowledged_votes):,} votes"
    )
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
