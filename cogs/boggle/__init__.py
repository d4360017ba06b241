"""Rounds in a channel: starting them, entering words, and their results."""

from bot.client import Tumbleword
from cogs.boggle._lobby import LobbyButtons
from cogs.boggle.announcer import Announcer
from cogs.boggle.commands import Boggle
from cogs.boggle.entry import WordEntry
from cogs.boggle.review import Review


async def setup(bot: Tumbleword) -> None:
    announcer = Announcer(bot)
    lobbies = LobbyButtons(bot, announcer)
    with_boards = Boggle(bot, announcer, lobbies), WordEntry(bot, announcer), lobbies
    for cog in (announcer, *with_boards, Review(bot)):
        await bot.add_cog(cog)
