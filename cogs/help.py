"""/help: the game in one screen, and everything else on a second."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.cards import text
from bot.chat.cards.actions import action, button
from bot.chat.cards.card import Card, Picture
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import reply, update
from bot.games.catalogue import GAMES
from bot.pictures.board import draw_board
from core.board.notation import parse_board
from core.i18n import mark, tr

EXAMPLE_ROWS, EXAMPLE_WORD = "TWOLI/SARDE/NPYSK", "words"

HOW_TO_PLAY = mark("""\
**1.** `/boggle start` deals a board.
**2.** Find words of 3+ letters in touching tiles, diagonals too. Use no tile twice in a word.
**3.** Send them in secret: press **Enter words**, or use `/w`.
**4.** When time is up, words that two players share are struck out. The rest score:
```
letters 3-4 5  6  7  8+
points  1   2  3  5  11
```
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
    @app_commands.command(description=mark("How to play"))
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help(self, interaction: discord.Interaction) -> None:
        await reply(interaction, await _rules(), private=True)

    @action("help_rules")
    async def rules(self, interaction: discord.Interaction) -> None:
        await update(interaction, await _rules())

    @action("help_more")
    async def more(self, interaction: discord.Interaction) -> None:
        await update(
            interaction, Card(_everything_else(), [button(tr("How to play"), "help_rules")])
        )


def _everything_else() -> str:
    games = [f"`/{command}` {tr(line)}" for game in GAMES for command, line in game.help.items()]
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
        [button(tr("More games and commands"), "help_more")],
    )


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Help())
