"""Acknowledgement times under load, beside a discord.py bot that only acknowledges.

Both bots are processes of their own, on the loopback Discord. Entries arrive at random moments
whether or not earlier ones have been answered, and each is timed from when it was due.
The bare bot has discord.py's defaults, with whatever of its optional speed-ups is installed.
"""

import asyncio
import gc
import math
import time
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from random import Random
from tempfile import TemporaryDirectory

from bot.cli.hosting import quickest_loop
from bot.games.rounds.playing.live import GRACE_SECONDS
from tests.support.loopback.model import Channel, Guild, Interaction, User
from tests.support.loopback.process import Bot
from tests.support.loopback.process import cpu_seconds as cpu_with_workers
from tests.support.loopback.scenes import HARD_PUZZLE as PUZZLE
from tests.support.loopback.server import Discord, loopback_discord
from tests.support.waiting import until

NETWORK_SECONDS = 0.05
TARGET_MS, DEADLINE_MS = 250, 3000
PLAYERS_A_ROUND, WORDS_AN_ENTRY, STARTS_A_SECOND = 8, 2, 30
PUZZLES_AT_ONCE = 2
QUIET_SECONDS = 3
HEADING = (
    f"{'':38}{'sent':>7}{'p50 ms':>8}{'p99 ms':>8}{'max ms':>8}{'late':>6}{'lost':>6}"
    f"{'CPU ms each':>13}"
)

random = Random(1)


@dataclass
class Seat:
    """A player in a round, with the words that they have yet to enter."""

    round_id: int
    box: Interaction
    legal: list[str]
    player: User
    words: list[str]


@dataclass
class Timing:
    milliseconds: list[float]
    lost: int
    cpu_ms: float

    def __add__(self, other: "Timing") -> "Timing":
        """Of two phases that were equally long."""
        times = sorted(self.milliseconds + other.milliseconds)
        return Timing(times, self.lost + other.lost, (self.cpu_ms + other.cpu_ms) / 2)

    @property
    def p99(self) -> float:
        return self.milliseconds[len(self.milliseconds) * 99 // 100]

    def show(self, name: str) -> None:
        times = self.milliseconds
        print(
            f"{name:38}{len(times):7}{times[len(times) // 2]:8.1f}{self.p99:8.1f}{times[-1]:8.0f}"
            f"{sum(each > DEADLINE_MS for each in times):6}{self.lost:6}{self.cpu_ms:13.2f}",
            flush=True,
        )


def cpu_seconds(bot: Bot) -> float:
    return sum(bot.process.cpu_times()[:2])


def timing(sent: Sequence[Interaction], lost: int, cpu: float) -> Timing:
    times = sorted(((each.acknowledged_at or float("inf")) - each.sent_at) * 1000 for each in sent)
    return Timing(times, lost, cpu * 1000 / len(sent))


async def start_rounds(bot: Bot, guild: Guild, rounds: int, ends: float) -> list[Seat]:
    """Dealt rounds, whose deadlines all fall within a second."""
    discord, host = bot.discord, bot.discord.add_user("Host")
    starts, cpu = [], cpu_seconds(bot)
    for _ in range(rounds):
        seconds = min(600, round(ends - time.monotonic()))
        channel = discord.add_channel(guild)
        starts.append(discord.slash(host, channel, "boggle start", seconds=seconds))
        await asyncio.sleep(1 / STARTS_A_SECOND)
    boards = [await start.answer() for start in starts]
    failed = sum(board.private for board in boards)
    timing(starts, failed, cpu_seconds(bot) - cpu).show(f"{STARTS_A_SECOND} starts a second")
    seats = []
    for box in await asyncio.gather(*(discord.open_box(host, board) for board in boards)):
        round_id = box.pressed.round_of("Enter words")
        legal = bot.legal_words(round_id)
        seats += [Seat(round_id, box, legal, host, []) for _ in range(PLAYERS_A_ROUND)]
    return seats


def next_words(discord: Discord, seat: Seat) -> list[str]:
    """New words, so that every entry is a write."""
    if len(seat.words) < WORDS_AN_ENTRY:
        seat.player = discord.add_user("Player")
        seat.words = random.sample(seat.legal, len(seat.legal))
    return [seat.words.pop() for _ in range(WORDS_AN_ENTRY)]


def enter(discord: Discord, seat: Seat, words: list[str], *, pressing: bool) -> list[Interaction]:
    """With one non-word; by /w or by the box. The entry is the last of its interactions."""
    text = " ".join([*words, "zzyx"])
    if not pressing and random.random() < 0.5:
        return [discord.slash(seat.player, seat.box.channel, "w", words=text)]
    presses = [discord.press(seat.player, seat.box.pressed, "Enter words")] if pressing else []
    return [*presses, discord.submit(replace(seat.box, user=seat.player), words=text)]


async def settle(discord: Discord, done: Callable[[], bool]) -> None:
    """Wait until all is answered, or the bot has gone quiet on the rest."""
    began = time.monotonic()

    def is_quiet() -> bool:
        times = (each.at for each in reversed(discord.requests) if each.kind == "callback")
        return time.monotonic() > max(next(times, 0), began) + QUIET_SECONDS

    await until(lambda: done() or is_quiet(), 300)


async def flood(
    bot: Bot,
    seats: Sequence[Seat],
    rate: int,
    over: Callable[[], bool],
    *,
    bare: bool = False,
    pressing: bool = False,
) -> Timing:
    """With `pressing`, every entry is from the box, and comes with a press that opens one."""
    discord, sent, promised = bot.discord, [], {}
    discord.requests[:-1] = [
        request for request in discord.requests[:-1] if not request.interaction
    ]
    cpu, due = cpu_seconds(bot), time.monotonic()
    while not over():
        while due <= time.monotonic() and not over():
            seat = random.choice(seats)
            words = next_words(discord, seat)
            for interaction in enter(discord, seat, words, pressing=pressing):
                interaction.sent_at = due
                sent.append(interaction)
            promised[sent[-1]] = {(seat.round_id, seat.player.id, word) for word in words}
            due += random.expovariate(rate)
        await asyncio.sleep(due - time.monotonic())
    await settle(
        discord,
        lambda: all(each.answered_at or (bare and each.acknowledged_at) for each in reversed(sent)),
    )
    cpu = cpu_seconds(bot) - cpu
    saved = set() if bare else set(bot.rows("SELECT round_id, user_id, word FROM entries"))
    lost = sum(
        not (words <= saved and any("✅" in receipt.text for receipt in entry.answers))
        for entry, words in promised.items()
        if entry.answers
    )
    return timing(sent, lost, cpu * len(sent) / len(promised))


async def overload(bot: Bot, seats: Sequence[Seat], rate: int, seconds: float) -> None:
    """One server sends more than can be answered, while another plays on."""
    discord = bot.discord
    others = await start_rounds(bot, discord.add_guild(), 2, time.monotonic() + 600)
    discord.deadline, ends = DEADLINE_MS / 1000, time.monotonic() + seconds
    heavy, light = await asyncio.gather(
        flood(bot, seats, rate, after(seconds)), flood(bot, others, 10, after(seconds))
    )
    discord.deadline = math.inf
    heavy.show(f"{rate}/s, overloaded")
    replace(light, cpu_ms=math.nan).show("  10/s in another server")
    in_time = sum(each <= DEADLINE_MS for each in heavy.milliseconds) / seconds
    cleared = max(each.answered_at or 0 for each in discord.interactions.values()) - ends
    print(f"  {in_time:.0f} a second answered in time; the last answer {cleared:.1f} s after")


def after(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() >= end


@asynccontextmanager
async def solving_puzzles(bot: Bot, channel: Channel) -> AsyncIterator[None]:
    """Keep every worker busy."""
    discord, going, solved = bot.discord, True, count()

    async def solve() -> None:
        while going:
            asker = discord.add_user("Puzzler")
            asked = discord.slash(asker, channel, "puzzle solve", words=PUZZLE, size=5, seconds=3)
            await asked.answer()
            next(solved)

    before = cpu_with_workers(bot.process) - cpu_seconds(bot)
    solvers = asyncio.gather(*(solve() for _ in range(PUZZLES_AT_ONCE)))
    yield
    going = False
    await solvers
    used = cpu_with_workers(bot.process) - cpu_seconds(bot) - before
    print(f"  {next(solved)} searches used {used:.1f} s of CPU")


async def end_together(bot: Bot, ending: Sequence[Seat], others: Sequence[Seat], rate: int) -> None:
    """Enter words in other rounds until every result is posted and every board closed."""
    discord, boards = bot.discord, {seat.box.pressed for seat in ending}
    waiting, give_up = list(boards), after(45)

    def over() -> bool:
        while waiting and waiting[-1].button("Results"):
            waiting.pop()
        return not waiting or give_up()

    (await flood(bot, others, rate, over)).show(f"{rate}/s, {len(boards)} rounds ending")
    posts = [request.at for request in discord.sent("post")]
    once = sum(len(board.channel.results) == 1 for board in boards)
    print(
        f"  {once} of {len(boards)} results posted once, over {posts[-1] - posts[0]:.1f} s;"
        f" at most {discord.busiest_second()} requests in a second (limit 50)"
    )


async def measure(bot: Bot, bare: Bot, options: Namespace) -> None:
    rounds, rate, seconds = options.rounds, options.rate, options.seconds
    guild = bot.discord.add_guild()
    bare.discord.guilds = [guild]
    await bot.start()
    print(HEADING)
    # Room for the starts, two floods, and the searches that outlast the second.
    ends = time.monotonic() + rounds / STARTS_A_SECOND + 2 * seconds + 10
    first = await start_rounds(bot, guild, rounds, ends)
    (await flood(bot, first, rate, after(seconds))).show(f"{rate}/s")
    async with solving_puzzles(bot, first[0].box.channel):
        (await flood(bot, first, rate, after(seconds))).show(f"{rate}/s, puzzles being solved")
    await asyncio.sleep(ends + GRACE_SECONDS - rounds / STARTS_A_SECOND - 3 - time.monotonic())
    second = await start_rounds(bot, guild, rounds, time.monotonic() + 600)
    await end_together(bot, first, second, rate)

    await bare.start()
    spare = [replace(seat, words=[]) for seat in second]

    async def compare(name: str, step: int, *, pressing: bool = False) -> Timing:
        """The bare bot runs just before and just after, since the machine's speed drifts."""
        half = partial(flood, bare, spare, step, bare=True, pressing=pressing)
        before = await half(after(seconds / 2))
        ours = await flood(bot, second, step, after(seconds), pressing=pressing)
        theirs = before + await half(after(seconds / 2))
        ours.show(name)
        theirs.show(f"  bare bot; ours takes {ours.cpu_ms / theirs.cpu_ms:.2f}x its CPU")
        return ours

    ceiling = rate
    for step in (rate, *options.steps):
        if (await compare(f"{step}/s", step)).p99 > TARGET_MS:
            break
        ceiling = step
    for step in (rate, *options.steps):
        if (await compare(f"{step}/s, each with its press", step, pressing=True)).p99 > TARGET_MS:
            break
    await overload(bot, second, 2 * ceiling, seconds)
    print(f"Errors in the log: {len(bot.errors)}")


async def run(options: Namespace) -> None:
    with TemporaryDirectory() as folder:
        async with (
            loopback_discord(NETWORK_SECONDS) as discord,
            loopback_discord(NETWORK_SECONDS) as other,
            Bot(discord, folder) as bot,
            Bot(other, folder, "--bare") as bare,
        ):
            await measure(bot, bare, options)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--rate", type=int, default=400, help="entries a second")
    parser.add_argument("--seconds", type=int, default=8, help="of each phase")
    parser.add_argument(
        "--steps",
        type=int,
        nargs="*",
        default=[600, 800, 1000, 1250, 1500, 2000],
        help=f"rates to try, until p99 is over {TARGET_MS} ms",
    )
    gc.disable()  # The generator's own pauses would count against the bots.
    with asyncio.Runner(loop_factory=quickest_loop) as runner:
        runner.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
