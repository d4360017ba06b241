"""Rounds in a channel: starting them, entering words, and their results."""

from bot.client import Tumbleword
from cogs.boggle.announcer import Announcer
from cogs.boggle.commands import Boggle
from cogs.boggle.entry import Entry
from cogs.boggle.review import Review


async def setup(bot: Tumbleword) -> None:
    announcer = Announcer(bot)
    for cog in (announcer, Boggle(bot, announcer), Entry(bot, announcer), Review(bot)):
        await bot.add_cog(cog)
