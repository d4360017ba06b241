"""The daily post, for servers that have chosen a channel for it."""

import logging
import math

from discord.ext import commands, tasks

from bot.client import Tumbleword
from bot.games.dailies import Dailies
from bot.storage import dailies as stored
from bot.storage.retry import until_saved
from bot.ui.outbox import Undelivered
from cogs.daily.cards import post_card

log = logging.getLogger(__name__)

OUTAGE_SECONDS = 30 * 60
"""The pause before trying again, once the outbox has given up."""


class DailyPost(commands.Cog):
    """Asks the database each minute who is owed a post, which no restart or clock change upsets."""

    def __init__(self, bot: Tumbleword, dailies: Dailies) -> None:
        self.bot = bot
        self._dailies = dailies
        self._not_before: dict[int, float] = {}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.post_what_is_owed.is_running():
            self.post_what_is_owed.start()

    async def cog_unload(self) -> None:
        self.post_what_is_owed.cancel()

    @tasks.loop(minutes=1)
    async def post_what_is_owed(self) -> None:
        now = self.bot.clock()
        # Read first: a post that ends during the query could still be listed as owed.
        waiting = {guild_id for guild_id, due in self._not_before.items() if due > now}
        owed = await until_saved(lambda: stored.servers_owed_a_post(self.bot.database, now))
        for guild_id, channel_id in owed.items():
            if guild_id not in waiting and self.bot.get_guild(guild_id):
                self._not_before[guild_id] = math.inf
                # A task each, so that one server's retries hold up no other.
                posting = self._try_posting(guild_id, channel_id)
                self.bot.background.spawn(posting, f"daily post of server {guild_id}")

    async def _try_posting(self, guild_id: int, channel_id: int) -> None:
        pause = OUTAGE_SECONDS
        try:
            await self.bot.outbox.turn()
            await until_saved(lambda: self._post(guild_id, channel_id))
            pause = 0
        except Undelivered:
            log.warning("The daily post of server %d will be tried again later", guild_id)
        finally:
            self._not_before[guild_id] = self.bot.clock() + pause

    async def _post(self, guild_id: int, channel_id: int) -> None:
        today = await self._dailies.today(guild_id)
        last = await self._dailies.before(today)
        if last and await stored.has_attempts_in_play(self.bot.database, last):
            return  # Someone began just before midnight, and the post would spoil their board.
        card = post_card(
            today,
            await self._dailies.standings(last) if last else None,
            await self._dailies.best_words(last) if last else [],
        )
        # Discord soon forgets a nonce, so shutdown must not come between posting and noting it.
        self.bot.background.let_finish()
        await self.bot.outbox.post(channel_id, card, f"{guild_id:x}-{today.day.toordinal():x}")
        await until_saved(lambda: stored.set_posted(self.bot.database, today))
