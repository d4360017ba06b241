"""The coach's button and card."""

from bot.chat.client import Tumbleword
from cogs.coach.buttons import CoachButton


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(CoachButton(bot))
