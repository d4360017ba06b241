"""How long a player waits for a new puzzle, with the stock empty and with it filled."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.app import App
from bot.games.puzzle.queries import add_stock
from bot.games.puzzle.service import Puzzles
from bot.storage.database import open_database
from core.games.puzzle.model import Level
from core.venue import Asker, Player, Venue

TRIES = 5


async def waits(size: int, level: Level, path: Path) -> list[float]:
    """Seconds on the wall clock for a puzzle from a fresh worker, and then for one from stock."""
    seconds, asker = [], Asker(Player(1, "Ann"), Venue.server(1), channel_id=1)
    async with open_database(path) as database:
        app = App(database)
        for _ in range(2):
            started = time.perf_counter()
            made = await app.games[Puzzles].start(asker, size, level)
            seconds.append(time.perf_counter() - started)
            await app.background.close()  # Stop the refill, so that every try starts alike.
            await add_stock(database, [made.proved])
        await app.close()
    return seconds


def main() -> None:
    print(f"Median and worst of {TRIES}, in seconds")
    for size, level in ((3, Level.EASY), (4, Level.HARD), (5, Level.HARD)):
        with TemporaryDirectory() as folder:
            runs = [asyncio.run(waits(size, level, Path(folder, str(n)))) for n in range(TRIES)]
        empty, filled = zip(*runs, strict=True)
        print(
            f"{size}x{size} {level:6} empty stock {median(empty):.2f} / {max(empty):.2f}"
            f"   from stock {median(filled):.3f} / {max(filled):.3f}"
        )


if __name__ == "__main__":
    main()
