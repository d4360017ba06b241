"""The daily post, for servers that have chosen a channel for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial

from bot.games.daily import queries as stored
from bot.games.daily.results import ClosedDay, DailyPost, DayResults, Posted
from bot.games.league.closing import first_open_day
from bot.games.league.recap import read_champion, read_recap
from bot.games.settings.queries import read_settings
from bot.games.shared.day_queries import latest_daily
from bot.games.shared.days import NoWordList
from bot.games.shared.game import Shared
from bot.games.shared.lifecycle import Announcements, Ended
from bot.runtime.listeners import Event
from bot.storage.retry import until_saved
from core.games.league.periods import Period, month_of, week_of
from core.games.shared.day import Daily

log = logging.getLogger(__name__)

POST_DUE = Ended()
POST_STALE = Event[[Posted], Awaitable[None]]()
"""A front end is to redraw it, and then call `redrawn` or `forget`, or it is asked again."""
_LOOK_SECONDS = 60


class DailyPosts(Announcements):
    """A day's post announces the day before, and goes by its server's id.

    The database is asked each minute who is owed one, which no restart or clock change upsets.
    It also says which posts are out of date, so each is edited at most once a minute.
    """

    noun = "day in server"
    ended = POST_DUE

    def __init__(
        self,
        shared: Shared,
        results: Callable[[Daily], Awaitable[DayResults]],
        closed_day: Callable[[Daily], Awaitable[ClosedDay | None]],
    ) -> None:
        super().__init__(shared)
        self._days = shared.days
        self._results, self._closed_day = results, closed_day
        self._redrawing: dict[int, asyncio.Task[None]] = {}
        self._messages: dict[int, tuple[int, int]] = {}
        self._watching: asyncio.Task[None] | None = None
        self._under_way: dict[int, asyncio.Task[None]] = {}
        self._composed: dict[int, Daily] = {}
        self._lacking_words: set[int] = set()
        self.channels: dict[int, int] = {}
        """Where each server wants its post."""

    def watch(self, is_present: Callable[[int], bool]) -> None:
        """Begin posting, in the servers where the bot is."""

        async def keep_looking() -> None:
            while True:
                await self._look_for_stale(is_present)
                await self._look(is_present)
                await self._clock.sleep(_LOOK_SECONDS)

        self._watching = self._watching or self._background.spawn(keep_looking(), "daily posts")

    async def compose(self, guild_id: int) -> DailyPost | None:
        """None if it would spoil the board of someone who began just before midnight,
        or crown a champion while a game of that week or month is still being played.

        Also if no board can be dealt, and then it is not tried again until one can.
        """
        try:
            today = await until_saved(partial(self._days.today, guild_id))
        except NoWordList:
            self._lacking_words.add(guild_id)
            log.warning(
                "Server %d gets no daily post until “tumbleword language add %s” has been run",
                guild_id,
                (await self._days.next_language(guild_id)).code,
            )
            return None
        if post := await self._post_of(today):
            self._composed[guild_id] = today
        return post

    def note_message(self, guild_id: int, channel_id: int, message_id: int) -> None:
        self._messages[guild_id] = channel_id, message_id

    async def recompose(self, posted: Posted) -> DailyPost | None:
        async def read() -> DailyPost | None:
            daily = await latest_daily(self._database, posted.guild_id, posted.day + timedelta(1))
            return await self._post_of(daily) if daily else None

        return await until_saved(read)

    async def redrawn(self, posted: Posted) -> None:
        await until_saved(partial(stored.set_redrawn, self._database, posted))

    async def forget(self, posted: Posted) -> None:
        """Whoever deleted it does not want it back, so the next post is tomorrow's."""
        await until_saved(partial(stored.forget_post, self._database, posted))

    async def _post_of(self, today: Daily) -> DailyPost | None:
        guild_id, last = today.guild_id, await self._days.before(today)
        yesterday = await self._closed_day(last) if last else None
        if last and not yesterday:
            return None
        recap, champion, eve = None, None, today.day - timedelta(1)
        ended_week, ended_month = eve == week_of(eve).last, eve == month_of(eve).last
        crowns = ended_week or ended_month
        if crowns and await first_open_day(self._shared, guild_id) < await self.day(guild_id):
            return None
        if ended_week:
            recap = await read_recap(self._database, guild_id, eve)
        if ended_month:
            champion = await read_champion(self._database, guild_id, Period.MONTH, month_of(eve))
        following = await self._days.next_language(guild_id)
        return DailyPost(await self._results(today), yesterday, following, recap, champion)

    async def day(self, guild_id: int) -> date:
        """The day that a post would be for, with no board dealt yet."""
        return (await read_settings(self._database, guild_id)).day(self._clock())

    async def _look_for_stale(self, is_present: Callable[[int], bool]) -> None:
        self._redrawing = {key: task for key, task in self._redrawing.items() if not task.done()}
        for posted in await until_saved(partial(stored.stale_posts, self._database)):
            if is_present(posted.guild_id) and posted.message_id not in self._redrawing:
                redrawing = self._background.spawn(self._redraw(posted), "redrawing a daily post")
                self._redrawing[posted.message_id] = redrawing

    async def _redraw(self, posted: Posted) -> None:
        for redraw in self._listeners.of(POST_STALE):
            await redraw(posted)

    async def _look(self, is_present: Callable[[int], bool]) -> None:
        # Read first: a post that ends during the query could still be listed as owed.
        self._under_way = {key: task for key, task in self._under_way.items() if not task.done()}
        owed = await until_saved(partial(stored.servers_owed_a_post, self._database, self._clock()))
        self.channels |= owed
        for guild_id in owed.keys() & self._lacking_words:
            language = await until_saved(partial(self._days.next_language, guild_id))
            if language.lexicon_or_empty:
                self._lacking_words.remove(guild_id)
        for guild_id in owed.keys() - self._under_way.keys() - self._lacking_words:
            if is_present(guild_id) and (task := self._announce(guild_id)):
                self._under_way[guild_id] = task

    async def _save_announced(self, game_id: int) -> None:
        if today := self._composed.get(game_id):
            await stored.set_posted(self._database, today, self._messages.get(game_id))
            self._messages.pop(game_id, None)
            del self._composed[game_id]
