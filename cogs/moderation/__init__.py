"""/moderate."""

from bot.chat.client import Tumbleword
from cogs.moderation.commands import Moderate


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Moderate(bot))
