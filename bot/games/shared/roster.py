"""Who may play."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.storage.database import Database
from core.errors import Refusal
from core.i18n import mark, tr
from core.venue import Asker


class Roster:
    """Bars are few, and checked for every word, so all of them are held in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._bars: set[tuple[int, int]] = set()
        self._being_erased: Counter[int] = Counter()

    async def resume(self) -> None:
        self._bars = {(row[0], row[1]) for row in await self._database.all("SELECT * FROM bars")}

    def check(self, guild_id: int, user_id: int) -> None:
        if (guild_id, user_id) in self._bars:
            raise Refusal(tr("A moderator has barred you from this server's games."))
        if user_id in self._being_erased:
            raise Refusal(tr("Your data is being deleted, so that was not saved: send it again."))

    def barred_in(self, guild_id: int) -> list[int]:
        return sorted(user_id for venue, user_id in self._bars if venue == guild_id)

    def servers_barring(self, user_id: int) -> list[int]:
        return sorted(guild_id for guild_id, barred in self._bars if barred == user_id)

    async def set_bar(self, guild_id: int, user_id: int, *, barred: bool) -> None:
        add = "INSERT OR IGNORE INTO bars VALUES (?, ?)"
        remove = "DELETE FROM bars WHERE guild_id = ? AND player_id = ?"
        await self._database.write(add if barred else remove, (guild_id, user_id))
        (self._bars.add if barred else self._bars.discard)((guild_id, user_id))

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
