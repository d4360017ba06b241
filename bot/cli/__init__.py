"""The `tumbleword` command.

Each module imports what it needs inside its commands where that is heavy (discord.py, numba),
so that a solver command starts quickly. Every worker process imports this one, so it stays bare.
"""

import atexit
import gc
import os
import re
import sys
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

from bot.runtime.system_errors import describe
from core.errors import Refusal

if TYPE_CHECKING:
    import typer

BAD_INPUT = 2
_INTERRUPTED = 130
_FAMILIES = {
    "hosting": ("run", "play", "export", "backup", "restore", "doctor"),
    "party": (),
    "boards": ("solve", "deal"),
    "search": ("score", "best"),
    "rack": ("rack",),
    "words": ("invent", "blend", "tables", "define"),
}
"""Each module of commands, with those that run with no other module loaded."""


def build_app(command: str = "") -> "typer.Typer":
    """With every command, unless the one that is about to run can do without the rest."""
    import typer

    app = typer.Typer(
        help="Word games for Discord, and their solvers.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # Pretty tracebacks can show locals, such as the token.
    )
    alone = [family for family, commands in _FAMILIES.items() if command in commands]
    for family in alone or _FAMILIES:
        app.add_typer(import_module(f"bot.cli.{family}").app)
    if not alone:
        from bot.cli import hosting, languages, puzzles

        app.callback()(hosting._options)
        app.add_typer(puzzles.app, name="puzzle")
        app.add_typer(languages.app, name="language")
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


def _start_quickly() -> None:
    """Imports are most of a short command, and make no garbage worth looking for."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # numpy would start a thread for each core, and nothing here multiplies large matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _run() -> None:
    _share_pack_folder()
    command = "".join(sys.argv[1:2])
    if any(command in commands for commands in _FAMILIES.values()):
        _start_quickly()
    try:
        build_app(command)(prog_name="tumbleword")
    finally:
        try:
            print(end="", flush=True)
        except OSError:
            # Python would try again as it exits, and print a traceback of its own.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise
