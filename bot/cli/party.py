"""`tumbleword party`."""

import asyncio
import logging
from typing import Annotated

import typer

from bot.cli.hosting import quickest_loop
from bot.cli.languages import check_before_serving
from bot.cli.options import chosen_lexicon

app = typer.Typer()


@app.command()
def party(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8642 by default; 0 takes any free one.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    browser: Annotated[bool, typer.Option(help="Open the room in this computer's browser.")] = True,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The words' language, until a leader picks another."),
    ] = None,
) -> None:
    """Swipe words in the browser, alone or with a room of phones. Needs no token."""
    from bot.host.party import host_party
    from bot.settings import load_settings

    chosen = None if language is None else chosen_lexicon(None, language).language
    settings = load_settings()
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    port = settings.web_port if port is None else port
    check_before_serving()
    with asyncio.Runner(loop_factory=quickest_loop) as runner:
        runner.run(host_party(settings, port, lan=lan, browser=browser, language=chosen))
