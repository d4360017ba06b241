"""What a server's managers can do about a player, and starting a season."""

from typing import NamedTuple

from bot.games.league.seasons import current_season, end_season
from bot.games.league.totals import clear_totals
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Service
from bot.games.shared.names import read_names
from bot.games.shared.roster import moderated_venue
from core.errors import Refusal
from core.i18n import tr
from core.venue import Asker


class Overview(NamedTuple):
    season: int
    barred: dict[int, str]


class Moderation(Service):
    async def overview(self, asker: Asker) -> Overview:
        guild_id = moderated_venue(asker)
        barred = await read_names(self._database, guild_id, self._roster.barred_in(guild_id))
        return Overview(await current_season(self._database, guild_id), barred)

    async def name_and_bar(self, asker: Asker, user_id: int) -> tuple[str, bool]:
        names = await read_names(self._database, moderated_venue(asker), [user_id])
        return names[user_id], user_id in self._roster.barred_in(asker.venue.id)

    async def set_bar(self, asker: Asker, user_id: int, *, barred: bool) -> None:
        await self._roster.set_bar(moderated_venue(asker), user_id, barred=barred)

    async def clear(self, asker: Asker, user_id: int) -> None:
        """Take a player off the table. If it is cut off, doing it again finishes it."""
        guild_id = moderated_venue(asker)
        today = (await read_settings(self._database, guild_id)).day(self._clock())
        for game in self._shared.games:
            await game.unrank(guild_id, user_id, today)
        async with self._database.transaction() as transaction:
            await clear_totals(transaction, guild_id, user_id, today)

    async def new_season(self, asker: Asker, ending: int) -> None:
        """`ending` is the season that the asker saw, so that a double press starts only one."""
        guild_id = moderated_venue(asker)
        async with self._database.transaction() as transaction:
            if ending != await current_season(transaction, guild_id):
                raise Refusal(tr("Season {number} has already ended.", number=ending))
            now = self._clock()
            today = (await read_settings(transaction, guild_id)).day(now)
            await end_season(transaction, guild_id, ending, now, today)
