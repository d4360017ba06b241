"""The hunt's buttons and cards."""

from bot.chat.client import Tumbleword
from cogs.hunt.buttons import DailyHunt


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(DailyHunt(bot))
