"""/daily, and the daily post."""

from bot.chat.client import Tumbleword
from cogs.daily.commands import DailyCommands
from cogs.daily.post import DailyPost


async def setup(bot: Tumbleword) -> None:
    for cog in (DailyCommands, DailyPost):
        await bot.add_cog(cog(bot))
