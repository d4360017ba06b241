"""Do leaderboards and stats stay quick as a server's history grows a thousandfold?"""

import asyncio
import time
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.app import App
from bot.games.rounds.finished.recording import score_round
from bot.games.rounds.queries import rounds
from bot.runtime.clock import Clock
from bot.storage.database import Database, open_database
from core.board.notation import parse_board
from core.games.rounds.computer import ComputerLevel
from core.games.rounds.modes import Mode
from core.games.rounds.round import Origin, Round, RoundKind
from core.games.shared.referee import Solution
from core.lexicon import FAMILIAR, shipped_lexicon
from core.solver import solve
from core.venue import COMPUTER_ID, Asker, Player, Venue

SERVER, PLAYERS, PLAYERS_A_ROUND = 1, 500, 8
COMPUTER_EVERY = 10
NOW = 1_800_000_000.0


async def play(database: Database, count: int, words_each: int, random: Random) -> None:
    """Rounds spread over a year, stored and scored as the bot does it."""
    lexicon, board = shipped_lexicon(), parse_board("REIB/WETS/HRIT/MFAR")
    words = [word for word in solve(board, lexicon) if lexicon.offers(word, FAMILIAR)]
    for number in range(count):
        against = None if number % COMPUTER_EVERY else random.choice(list(ComputerLevel))
        at = NOW - random.uniform(0, 365 * 86400)
        planned = Round(
            guild_id=SERVER,
            channel_id=1,
            started_by=0,
            game=RoundKind.BOGGLE,
            mode=Mode.CLASSIC,
            dice="new",
            origin=Origin.DEALT,
            board=board,
            familiar=len(words),
            penalty=0,
            seconds=180,
            started_at=at,
            ends_at=at,
            against=against,
        )
        async with database.transaction() as transaction:
            round_ = await rounds.add_round(
                transaction, planned, Solution(frozenset(words), frozenset()), {}
            )
        assert round_
        # Player 0 is in every round, the worst case for /stats.
        seated = [0, *random.sample(range(1, PLAYERS), PLAYERS_A_ROUND - 1)]
        if against:
            seated[-1] = COMPUTER_ID
        lists = {Player(user, "name"): random.sample(words, words_each) for user in seated}
        await asyncio.gather(
            *(
                rounds.add_entries(database, round_, who, found, 0, 0, {})
                for who, found in lists.items()
            )
        )
        await score_round(database, round_, at, lambda _: False, {})


async def milliseconds(query: Callable[[], Awaitable[object]]) -> float:
    """Of CPU, in all threads, which other programs disturb less than they do the clock."""
    times: list[float] = []
    while len(times) < 51 and sum(times) < 1:
        started = time.process_time()
        await query()
        times.append(time.process_time() - started)
    return 1000 * median(times)


async def measure(path: Path, sizes: list[int], words_each: int) -> None:
    random, timings = Random(1), {}
    async with open_database(path) as database:
        app = App(database, clock=Clock(lambda: NOW))
        league, asker = app.league, Asker(Player(0, "name"), Venue.server(SERVER))
        queries: dict[str, Callable[[], Awaitable[object]]] = {
            "league, all time": lambda: league.table(asker, "all"),
            "league, last month": lambda: league.table(asker, "last_month"),
            "Boggle, all time": lambda: league.by_points(asker, "all", "boggle"),
            "skill ratings": lambda: league.by_skill(asker, "all"),
            "champions": lambda: league.champions(asker),
            "stats": lambda: league.stats(asker, 0, "all"),
            "a scan of all entries": lambda: database.value("SELECT sum(struck) FROM entries"),
        }
        for size in sizes:
            missing = size - await database.value("SELECT count(*) FROM rounds")
            await play(database, missing, words_each, random)
            timings[size] = {name: await milliseconds(query) for name, query in queries.items()}
    print(f"{'CPU ms, by rounds':24}{''.join(f'{size:11,}' for size in sizes)}  ratio")
    for name in queries:
        times = [timings[size][name] for size in sizes]
        print(f"{name:24}{''.join(f'{each:11.2f}' for each in times)}{times[-1] / times[0]:7.1f}")
    print(f"database: {path.stat().st_size / 1e6:.0f} MB")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, nargs="+", default=[5, 500, 5000])
    parser.add_argument("--words", type=int, default=25, help="of each player in a round")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        asyncio.run(
            measure(Path(folder, "standings.sqlite3"), sorted(options.rounds), options.words)
        )


if __name__ == "__main__":
    main()
