"""Commands for whoever hosts the bot."""

import asyncio
import sys
from contextlib import suppress
from io import UnsupportedOperation
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.languages import check_before_serving
from bot.cli.options import WordLanguage, checked_dice
from core.board.notation import EXAMPLE, parse_board_in
from core.games.rounds.computer import ComputerLevel
from core.language import language_named

NO_TOKEN = """\
No DISCORD_TOKEN yet. Make an application at https://discord.com/developers/applications
On its Bot page press Reset Token, then save DISCORD_TOKEN=<the token> in a file named .env here.
Then run this again. Until then, play here, or in a browser with `make party` or `tumbleword party`.
"""

app = typer.Typer()


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("tumbleword", version("tumbleword"))
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    pass


@app.command()
def run() -> None:
    """Run the bot. Without a token, play a round in the terminal."""
    from bot.settings import load_settings

    settings = load_settings()
    if settings.token is None:
        print(NO_TOKEN)
        play()
    else:
        from bot.host.serve import serve

        check_before_serving()
        with asyncio.Runner(loop_factory=quickest_loop) as runner:
            runner.run(serve(settings, settings.token.get_secret_value()))


def quickest_loop() -> asyncio.AbstractEventLoop:
    try:
        from uvloop import new_event_loop
    except ImportError:  # It is not made for every system.
        return asyncio.new_event_loop()
    return new_event_loop()


@app.command()
def play(
    seconds: Annotated[int | None, typer.Option(help="From 10 to 600.")] = None,
    board: Annotated[str | None, typer.Option(help=f"Your own, such as {EXAMPLE}.")] = None,
    dice: Annotated[str | None, typer.Option(help="new, classic, master or super_big.")] = None,
    language: WordLanguage = "en",
    against: Annotated[
        ComputerLevel | None, typer.Option(case_sensitive=False, help="Add a computer player.")
    ] = None,
) -> None:
    """Play a timed round in the terminal."""
    from bot.cli import terminal
    from bot.games.rounds.starting.request import Request
    from bot.settings import load_settings
    from core.games.rounds.round import Origin

    chosen = language_named(language).lexicon.language  # Which refuses one that has no pack.
    typed = None if board is None else parse_board_in(board, chosen)
    request = Request(
        origin=Origin.DEALT if board is None else Origin.TYPED,
        board=typed,
        dice=checked_dice(dice, typed),
        seconds=seconds,
        language=chosen,
        against=against,
    )
    asyncio.run(terminal.play(load_settings().database, request))


@app.command()
def export() -> None:
    """Print one JSON line for each finished round. Safe while the bot runs."""
    from bot.host.export import export_lines
    from bot.settings import load_settings
    from bot.storage.database import read_database
    from bot.storage.private_files import restrict

    async def print_lines() -> None:
        async with read_database(load_settings().database) as reader:
            with suppress(UnsupportedOperation):
                restrict(sys.stdout.fileno())  # The shell made the file, if there is one.
            async for line in export_lines(reader):
                print(line)

    asyncio.run(print_lines())


@app.command()
def backup(
    target: Annotated[Path | None, typer.Argument(help="A folder, or a new name.sqlite3.")] = None,
) -> None:
    """Copy the database. Safe while the bot runs."""
    from bot.settings import load_settings
    from bot.storage.backup import back_up
    from bot.storage.copies import stamped

    database = load_settings().database
    target = target or database.parent
    if target.is_dir() or not target.suffix:
        target /= stamped(database, "backup").name
    asyncio.run(back_up(database, target))
    print(target)


@app.command()
def restore(source: Annotated[Path, typer.Argument(help="A file made by backup.")]) -> None:
    """Put a backup in place of the database, which is kept for 30 days. Stop the bot first."""
    from bot.settings import load_settings
    from bot.storage import backup
    from bot.storage.copies import COPY_DAYS

    database = load_settings().database
    kept = asyncio.run(backup.restore(source, database))
    aside = f" The one it replaced is kept for {COPY_DAYS} days as {kept}." if kept else ""
    print(f"Restored {database}.{aside}")


@app.command()
def doctor(
    online: Annotated[
        bool,
        typer.Option("--online", help="Also ask Discord about the token, commands and servers."),
    ] = False,
) -> None:
    """Check the settings, word data and database. Exits 1 if anything is wrong."""
    from bot.host.doctor import examine

    async def print_findings() -> bool:
        wrong = False
        async for subject, status, detail in examine(online=online):
            print(f"{status:8} {subject:10} {detail}")
            wrong |= status == "problem"
        return wrong

    raise typer.Exit(int(asyncio.run(print_findings())))
