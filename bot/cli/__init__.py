"""The `tumbleword` command.

Each module imports what it needs inside its commands where that is heavy (discord.py, numba),
so that a solver command starts quickly. Every worker process imports this one, so it stays bare.
"""

import os
import re
import sys
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

from bot._system_errors import describe
from core.errors import Refusal

if TYPE_CHECKING:
    import typer

BAD_INPUT = 2
_INTERRUPTED = 130


def build_app() -> "typer.Typer":
    import typer

    from bot.cli import _languages, _party, boards, hosting, puzzles, search, words

    app = typer.Typer(
        help="Word games for Discord, and their solvers.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # Pretty tracebacks can show locals, such as the token.
    )
    app.callback()(hosting._options)
    for family in (hosting, _party, boards, search, words):
        app.add_typer(family.app)
    app.add_typer(puzzles.app, name="puzzle")
    app.add_typer(_languages.app, name="language")
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # On Windows a pipe cannot take every character.
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:  # Whoever was reading has had enough.
        sys.exit(1)
    except (Refusal, OSError) as fault:
        print(describe(fault) if isinstance(fault, OSError) else fault, file=sys.stderr)
        sys.exit(BAD_INPUT)


def _share_pack_folder() -> None:
    """Core and the workers read it from the environment, but a host may have put it in .env."""
    try:
        written = Path(".env").read_bytes()
    except OSError:
        return
    # Loading the settings takes longer than most commands do.
    if re.search(rb"(?im)^[^#\n]*TUMBLEWORD_PACKS", written):
        from bot.settings import load_settings

        with suppress(Refusal):  # The commands that need the settings will say what is wrong.
            if packs := load_settings().packs:
                os.environ["TUMBLEWORD_PACKS"] = str(packs.absolute())


def _run() -> None:
    _share_pack_folder()
    try:
        build_app()(prog_name="tumbleword")
    finally:
        try:
            print(end="", flush=True)
        except OSError:
            # Python would try again as it exits, and print a traceback of its own.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise
