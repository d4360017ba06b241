"""/privacy, and the data of servers that remove the bot."""

from bot.chat.client import Tumbleword
from cogs.privacy.commands import Privacy
from cogs.privacy.departures import Departures


async def setup(bot: Tumbleword) -> None:
    for cog in (Privacy, Departures):
        await bot.add_cog(cog(bot))
