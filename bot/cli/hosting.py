"""Commands for whoever hosts the bot."""

from typing import Annotated

import typer

from core.notation import EXAMPLE, parse_board

NO_TOKEN = """\
No DISCORD_TOKEN yet. Make an application at https://discord.com/developers/applications
On its Bot page press Reset Token, then save DISCORD_TOKEN=<the token> in a file named .env here.
Run this again to start the bot. Until then, here is a round in the terminal.
"""

app = typer.Typer()


@app.command()
def run() -> None:
    """Run the bot. Without a token, play a round in the terminal."""
    import asyncio

    from bot.settings import load_settings

    settings = load_settings()
    if settings.token is None:
        print(NO_TOKEN)
        play()
    else:
        from bot.serve import serve

        asyncio.run(serve(settings, settings.token.get_secret_value()))


@app.command()
def play(
    seconds: Annotated[int | None, typer.Option(help="From 10 to 600.")] = None,
    board: Annotated[str | None, typer.Option(help=f"Your own, such as {EXAMPLE}.")] = None,
    dice: Annotated[str | None, typer.Option(help="new, classic, master or super_big.")] = None,
) -> None:
    """Play a timed round in the terminal."""
    import asyncio

    from bot import terminal
    from bot.games.dealer import Request
    from bot.settings import load_settings
    from bot.storage.rounds import Origin

    request = Request(
        guild_id=terminal.TERMINAL_GUILD,
        channel_id=None,
        user_id=terminal.YOU.id,
        origin=Origin.DEALT if board is None else Origin.TYPED,
        board=None if board is None else parse_board(board),
        dice=dice,
        seconds=seconds,
    )
    asyncio.run(terminal.play(load_settings().database, request))


@app.command()
def export() -> None:
    """Print one JSON line for each finished round. Safe while the bot runs."""
    import asyncio

    from bot.export import export_lines
    from bot.settings import load_settings
    from bot.storage.database import read_database

    async def print_lines() -> None:
        async with read_database(load_settings().database) as reader:
            async for line in export_lines(reader):
                print(line)

    asyncio.run(print_lines())
