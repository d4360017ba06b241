"""/daily, and the daily post."""

from bot.chat.client import Tumbleword
from cogs.daily.commands import DailyGames
from cogs.daily.post import DailyPost
from cogs.hunt.buttons import DailyHunt


async def setup(bot: Tumbleword) -> None:
    for cog in (DailyGames, DailyPost):
        await bot.add_cog(cog(bot, bot.app.dailies))
    await bot.add_cog(DailyHunt(bot))
