"""The league's commands and cards."""

from bot.chat.client import Tumbleword
from cogs.league.commands import Tables


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Tables(bot))
