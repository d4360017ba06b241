"""/daily, and the daily post."""

from bot.client import Tumbleword
from bot.games.dailies import Dailies
from cogs.daily.commands import DailyGames
from cogs.daily.post import DailyPost


async def setup(bot: Tumbleword) -> None:
    dailies = Dailies(bot.database, bot.dealer, bot.lexicon, bot.clock)
    for cog in (DailyGames(bot, dailies), DailyPost(bot, dailies)):
        await bot.add_cog(cog)
