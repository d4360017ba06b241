"""/daily, the daily post and reminders."""

from bot.chat.client import Tumbleword
from cogs.daily.commands import DailyCommands
from cogs.daily.post import DailyPost
from cogs.daily.reminders import DailyReminders


async def setup(bot: Tumbleword) -> None:
    for cog in (DailyCommands, DailyPost, DailyReminders):
        await bot.add_cog(cog(bot))
