"""Who may play."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from bot.games.shared.moderation_log import LogEntry, ModeratorAction, add_to_log
from bot.runtime.clock import Clock
from bot.storage.database import Database
from core.errors import Refusal
from core.i18n import mark, tr
from core.venue import Asker


class Roster:
    """Bars are few, and checked for every word, so all of them are held in memory."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._bars: dict[tuple[int, int], float] = {}
        """When each ends."""
        self._being_erased: Counter[int] = Counter()

    async def resume(self) -> None:
        rows = await self._database.all("SELECT guild_id, player_id, until FROM bars")
        self._bars = {(guild_id, user_id): until or inf for guild_id, user_id, until in rows}

    def is_barred(self, guild_id: int, user_id: int) -> bool:
        until = self._bars.get((guild_id, user_id))
        return until is not None and self._clock() < until

    def check(self, guild_id: int, user_id: int) -> None:
        if self.is_barred(guild_id, user_id):
            raise Refusal(tr("A moderator has barred you from this server's games."))
        if user_id in self._being_erased:
            raise Refusal(tr("Your data is being deleted, so that was not saved: send it again."))

    def barred_in(self, guild_id: int) -> dict[int, float]:
        """With when each bar ends."""
        return {
            user_id: until
            for (venue, user_id), until in sorted(self._bars.items())
            if venue == guild_id and self.is_barred(venue, user_id)
        }

    def servers_barring(self, user_id: int) -> list[int]:
        return sorted({guild_id for guild_id, _ in self._bars if self.is_barred(guild_id, user_id)})

    async def bar(self, moderator: Asker, user_id: int, days: int = 0) -> None:
        """With no `days`, until it is lifted."""
        now, who = self._clock(), (moderated_venue(moderator), user_id)
        until = now + days * 86400 if days else None
        async with self._database.transaction() as transaction:
            await transaction.run("REPLACE INTO bars VALUES (?, ?, ?)", (*who, until))
            entry = LogEntry(now, moderator.id, ModeratorAction.BAR, user_id, until)
            await add_to_log(transaction, moderator, entry)
        self._bars[who] = until or inf

    async def unbar(self, moderator: Asker, user_id: int) -> None:
        who = moderated_venue(moderator), user_id
        async with self._database.transaction() as transaction:
            sql = "DELETE FROM bars WHERE guild_id = ? AND player_id = ? RETURNING 1"
            if await transaction.all(sql, who):
                entry = LogEntry(self._clock(), moderator.id, ModeratorAction.UNBAR, user_id)
                await add_to_log(transaction, moderator, entry)
        self._bars.pop(who, None)

    @contextmanager
    def erasing(self, user_id: int) -> Iterator[None]:
        """Meanwhile they cannot play, or a word could be acknowledged and then deleted."""
        self._being_erased[user_id] += 1
        try:
            yield
        finally:
            self._being_erased -= Counter([user_id])


def moderated_venue(asker: Asker) -> int:
    asker.check_manages(mark("Only someone with the Manage Server permission can moderate games."))
    return asker.venue.id
