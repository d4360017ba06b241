"""Deleting what is no longer needed: above all, the data of servers that have removed the bot."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.games.privacy import queries as erasure
from bot.games.shared.game import Service, Shared
from bot.games.shared.moderation_log import forget_old_entries
from bot.games.shared.spent_tries import forget_closed_tries
from bot.games.touch_board.link_queries import forget_expired
from bot.storage.copies import expire_copies
from bot.storage.database import read_database
from bot.storage.retry import until_saved
from bot.tools.button_states import forget_old_states

log = logging.getLogger(__name__)

KEEP_DAYS = 30
_DAY = 86400


class Sweeper(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._left_at: dict[int, float] = {}
        self._unwiped: list[int] = []
        self._watching: asyncio.Task[None] | None = None

    async def resume(self) -> None:
        self._left_at = await erasure.read_departures(self._database)

    def watch(self, is_present: Callable[[int], bool], is_ours: Callable[[int], bool]) -> None:
        """Sweep now and every day. A server that another machine runs is not ours to delete."""

        async def keep_sweeping() -> None:
            while True:
                await until_saved(partial(self._sweep, is_present, is_ours))
                await self._clock.sleep(_DAY)

        self._watching = self._watching or self._background.spawn(keep_sweeping(), "sweep")

    def has_left(self, guild_id: int) -> bool:
        return guild_id in self._left_at

    async def note_departure(self, guild_id: int) -> None:
        await until_saved(partial(self._note_departures, {guild_id}))

    async def welcome_back(self, guild_id: int) -> None:
        if self._left_at.pop(guild_id, None) is not None:
            await until_saved(partial(erasure.cancel_departure, self._database, guild_id))

    async def _sweep(
        self, is_present: Callable[[int], bool], is_ours: Callable[[int], bool]
    ) -> None:
        expire_copies(self._database.path, self._clock())
        async with read_database(self._database.path) as reader:
            known = set(filter(is_ours, await erasure.known_servers(reader)))
        # Those that left while the bot was off.
        await self._note_departures({guild_id for guild_id in known if not is_present(guild_id)})
        for guild_id, left_at in list(self._left_at.items()):
            if is_present(guild_id):
                await self.welcome_back(guild_id)
            elif guild_id in known and self._clock() - left_at >= KEEP_DAYS * _DAY:
                await erasure.delete_server(self._database, guild_id)
                self._left_at.pop(guild_id, None)
                self._unwiped.append(guild_id)
        async with self._database.transaction() as transaction:
            await forget_closed_tries(transaction, self._clock())
            await forget_old_entries(transaction, self._clock())
            for game in self._shared.games:
                await game.sweep(transaction)
            await forget_old_states(transaction, self._clock())
            await forget_expired(transaction, self._clock())
        # Every time, since a crash or an earlier release may have left a deletion unwiped.
        await self._database.wipe()
        while self._unwiped:
            log.info("Deleted the data of server %d, which removed the bot", self._unwiped.pop())

    async def _note_departures(self, guild_ids: set[int]) -> None:
        if new := guild_ids - self._left_at.keys():
            await erasure.add_departures(self._database, new, self._clock())
            self._left_at |= dict.fromkeys(new, self._clock())
