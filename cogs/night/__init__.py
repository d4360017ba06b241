"""/night, and what a night posts."""

from bot.chat.client import Tumbleword
from cogs.night.commands import NightCommands
from cogs.night.posts import NightPosts


async def setup(bot: Tumbleword) -> None:
    for cog in (NightCommands, NightPosts):
        await bot.add_cog(cog(bot))
