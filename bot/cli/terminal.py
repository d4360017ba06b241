"""A round in the terminal, on the same engine and database as the bot."""

import asyncio
import threading
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from bot.app import App
from bot.games.rounds.events import ROUND_CLOSED, ROUND_SCORED
from bot.games.rounds.finished.results import Results
from bot.games.rounds.playing.engine import TOO_LATE
from bot.games.rounds.playing.live import GRACE_SECONDS
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.storage.database import open_database
from bot.storage.unavailable import DatabaseUnavailable
from core.board.letters import Tiles
from core.errors import Refusal
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import Round
from core.games.shared.wording import say_points, say_words
from core.language import Language
from core.venue import COMPUTER_ID, Asker, Player, Venue

YOU = Player(0, "You")
_AT_THE_KEYBOARD = Asker(YOU, Venue.terminal())
STOP = "/stop"
MISSED_SHOWN = 10

Lines = asyncio.Queue[str | None]


async def play(database_path: Path, request: Request) -> None:
    console = Console(highlight=False, markup=False)
    async with open_database(database_path) as database:
        app = App(database)
        round_ = await app.games[Rounds].start(_AT_THE_KEYBOARD, request)
        scored, lines = asyncio.Event(), _read_lines()
        app.listeners.add(ROUND_SCORED, lambda _: scored.set())
        app.listeners.add(ROUND_CLOSED, lambda _: lines.put_nowait(None))
        console.print(
            f"Make words of {round_.scoring.min_length}+ letters from touching tiles."
            f" Enter sends a line; {STOP} ends early."
        )
        with suppress(asyncio.CancelledError):  # Ctrl+C ends the round, like /stop.
            await _take_words(console, app.games[Rounds], round_, lines)
        if app.games[Rounds].scene(round_.id):
            try:
                await app.games[Rounds].stop(_AT_THE_KEYBOARD, round_.id)
            except DatabaseUnavailable as error:
                raise Refusal(f"The end of the round was not saved: {error}.") from None
        await scored.wait()
        _print_results(console, await app.games[Rounds].archive.read(round_.id))


async def _take_words(console: Console, door: Rounds, round_: Round, lines: Lines) -> None:
    while (scene := door.scene(round_.id)) and (left := scene.seconds_left) > 0:
        console.print(_table(round_.board))
        for runner in scene.runners:
            if runner.id == COMPUTER_ID:
                console.print(f"The computer has {say_words(runner.words)}.")
        console.print(f"{left // 60:.0f}:{int(left % 60):02} left > ", end="")
        try:
            line = await asyncio.wait_for(lines.get(), left)
        except TimeoutError:
            console.print("\nTime! Press Enter to send what you have typed.", style="bold")
            try:
                line = await asyncio.wait_for(lines.get(), GRACE_SECONDS - 0.5)
            except TimeoutError:
                return
        if line is None or line.strip().lower() == STOP:
            return
        if line.strip():
            try:
                _print_receipt(
                    console, await door.enter(_AT_THE_KEYBOARD, round_.id, line, with_grace=True)
                )
            except Refusal as refusal:
                console.print(str(refusal), style="red")


def _read_lines() -> Lines:
    """Standard input, then None. Unbuffered, as a thread that holds the buffer blocks exit."""
    lines, loop = Lines(), asyncio.get_running_loop()

    def read() -> None:
        with suppress(RuntimeError), FileIO(0, closefd=False) as keyboard:
            for line in keyboard:
                loop.call_soon_threadsafe(lines.put_nowait, line.decode(errors="replace"))
            loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return lines


def _table(board: Tiles) -> Table:
    table = Table(show_header=False, show_lines=True, box=box.ROUNDED)
    for _ in range(board.width):
        table.add_column(width=2, style="bold")
    for row in board.rows:
        table.add_row(*map(str.capitalize, row))
    return table


def _spelt(words: Iterable[str], language: Language) -> str:
    return ", ".join(map(language.spelling, words))


def _print_receipt(console: Console, receipt: RoundReceipt) -> None:
    if receipt.is_late:
        console.print(TOO_LATE, style="red")
    elif receipt.accepted:
        counted = _spelt(receipt.accepted, receipt.language)
        console.print(f"Counted: {counted} ({say_points(receipt.points)})", style="green")
    for _, reason, words, penalty in receipt.uncounted:
        cost = f" (−{penalty} for each new one)" if penalty else ""
        console.print(f"{reason}{cost}: {', '.join(words)}" if words else reason, style="red")
    for notice in receipt.notices:
        console.print(notice, style="red")


def _print_results(console: Console, results: Results) -> None:
    language = results.round.language
    standings = {standing.player: standing for standing in results.standings}
    mine, its = standings.get(YOU.id), standings.get(COMPUTER_ID)
    words = mine.words if mine else []
    found = f"{len(results.listed.intersection(words))} of {say_words(len(results.listed))}"
    points = say_points(mine.points if mine else 0)
    console.print(f"\nYou scored {points}, with {found}.", style="bold")
    if words:
        console.print(f"Your words: {_spelt(words, language)}")
    if mine and its:
        outcome = "you win" if mine.place < its.place else "you lose" if mine.place > 1 else "a tie"
        console.print(f"The computer scored {say_points(its.points)}: {outcome}.", style="bold")
        if mine.struck:
            console.print(f"You both had, for no points: {_spelt(mine.struck, language)}")
        if its.scored:
            console.print(f"Only it found: {_spelt(its.scored, language)}")
    if results.missed:
        console.print(f"You missed: {_spelt(results.missed[:MISSED_SHOWN], language)}")
