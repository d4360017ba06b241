"""Everyday word tools, which also work in direct messages and as a user-installed app."""

from bot.chat.client import Tumbleword
from cogs.tools.define import Define
from cogs.tools.invent import Invent
from cogs.tools.rack import RackFinder


async def setup(bot: Tumbleword) -> None:
    for cog in (RackFinder(bot), Invent(bot), Define(bot)):
        await bot.add_cog(cog)
