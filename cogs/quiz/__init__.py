"""The quiz's command, buttons and cards."""

from bot.chat.client import Tumbleword
from cogs.quiz.commands import RealOrFake


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(RealOrFake(bot))
