"""Bluff's command, buttons and cards."""

from bot.chat.client import Tumbleword
from cogs.bluff.commands import BluffCommands


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(BluffCommands(bot))
