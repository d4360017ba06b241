"""/help: each game with a button that starts it, the rules, and every command."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot.chat.cards import text
from bot.chat.cards.actions import action, button, main_button
from bot.chat.cards.card import Card, Picture
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import show
from bot.games.catalogue import GAMES
from bot.pictures.board import draw_board
from core.board.notation import parse_board
from core.errors import Refusal
from core.i18n import mark, tr

PITCHES = [pitch for game in GAMES for pitch in game.pitches]
EXAMPLE_ROWS, EXAMPLE_WORD = "TWOLI/SARDE/NPYSK", "words"

HOW_TO_PLAY = mark("""\
**1.** `/boggle start` deals a board: a grid of letter tiles.
**2.** Find words of 3+ letters in touching tiles, diagonals too. Use no tile twice in a word.
**3.** Send them in secret: press **Enter words**, or use `/w`.
**4.** Longer words score more:
```
letters 3-4 5  6  7  8+
points  1   2  3  5  11
```
In the classic mode, a word that someone else also found scores nothing.
Each board states its mode's rule.
-# Qu is one tile and two letters.""")

BESIDES_GAMES = mark("""\
### Look up
`/rack` what your letters spell
`/define` what a word means
`/invent` made-up words
`/boggle solve` a board's words
`/puzzle solve` and `/puzzle facts` the logic of puzzles
### This server
`/leaderboard` `/stats` `/settings` `/moderate` `/privacy`
`/settings` picks the language of the words; a command's `language` option changes it once
-# To play alone, use any game in a direct message with me.""")


class Help(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot

    @app_commands.command(description=mark("How to play"))
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help(self, interaction: discord.Interaction) -> None:
        await self.games(interaction)

    @action("help_games")
    async def games(self, interaction: discord.Interaction) -> None:
        await show(interaction, _games())

    @action("help_rules")
    async def rules(self, interaction: discord.Interaction) -> None:
        await show(interaction, await _rules())

    @action("help_more")
    async def more(self, interaction: discord.Interaction) -> None:
        await show(interaction, Card(_everything_else(), [button(tr("All games"), "help_games")]))

    @action("play")
    async def play(self, interaction: discord.Interaction, name: str) -> None:
        """As if they had typed the game's command."""
        known = {each.qualified_name: each for each in self.bot.tree.walk_commands()}
        command = known.get(name) if any(name == each.command for each in PITCHES) else None
        if not isinstance(command, app_commands.Command):
            raise Refusal(tr("That button is out of date: run the command again."))
        interaction.extras.update(command.extras)
        start: Callable[..., Awaitable[None]] = command.callback
        await start(command.binding, interaction)


def _games() -> Card:
    games: list[ui.Section[Any]] = [
        ui.Section(
            f"**{tr(name)}** `/{command}`\n{tr(line)}",
            accessory=main_button(tr("Play"), "play", command),
        )
        for command, name, line in PITCHES
    ]
    return Card(
        f"## {tr('All games')}",
        *games,
        [
            button(tr("How to play"), "help_rules"),
            button(tr("More games and commands"), "help_more"),
        ],
    )


def _everything_else() -> str:
    lines = {each.command: each.line for each in PITCHES}
    lines |= {command: line for game in GAMES for command, line in game.help.items()}
    games = [f"`/{command}` {tr(line)}" for command, line in lines.items()]
    # Translators: a heading over the commands that start a game.
    return "\n".join([tr("### Play"), *games, tr(BESIDES_GAMES)])


async def _rules() -> Card:
    board = parse_board(EXAMPLE_ROWS)
    png = await asyncio.to_thread(draw_board, board, board.trace(EXAMPLE_WORD) or ())
    alt = tr("Arrows run through touching tiles to spell {word}.", word=EXAMPLE_WORD.upper())
    dare = tr("Can you find {word}?", word=EXAMPLE_WORD.upper())
    return Card(
        f"## {tr('How to play')}",
        Picture(png, alt, f"{text.grid(board)}\n{dare}"),
        tr(HOW_TO_PLAY),
        [
            main_button(tr("Start a game"), "play", PITCHES[0].command),
            button(tr("All games"), "help_games"),
        ],
    )


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Help(bot))
