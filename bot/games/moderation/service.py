"""What a server's managers can do about a player, and starting a season."""

from typing import NamedTuple

from bot.games.league.results import withdraw_some
from bot.games.league.seasons import current_season, end_season
from bot.games.league.totals import clear_totals
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Service
from bot.games.shared.moderation_log import LogEntry, ModeratorAction, add_to_log, read_log
from bot.games.shared.names import read_names
from bot.games.shared.roster import moderated_venue
from core.errors import Refusal
from core.i18n import tr
from core.venue import Asker

_A_PAGE = 10


class Overview(NamedTuple):
    season: int
    barred: list[tuple[str, float]]
    """Names, each with when the bar ends."""


class LogPage(NamedTuple):
    entries: list[LogEntry]
    names: dict[int, str]
    has_more: bool


class Moderation(Service):
    async def overview(self, asker: Asker) -> Overview:
        guild_id = moderated_venue(asker)
        bars = self._roster.barred_in(guild_id)
        names = await read_names(self._database, guild_id, bars)
        barred = [(names[user_id], until) for user_id, until in bars.items()]
        return Overview(await current_season(self._database, guild_id), barred)

    async def log(self, asker: Asker, page: int) -> LogPage:
        guild_id = moderated_venue(asker)
        entries = await read_log(self._database, guild_id, page * _A_PAGE, _A_PAGE + 1)
        people = [user_id for each in entries for user_id in (each.moderator_id, each.subject)]
        names = await read_names(self._database, guild_id, people)
        return LogPage(entries[:_A_PAGE], names, len(entries) > _A_PAGE)

    async def name_and_bar(self, asker: Asker, user_id: int) -> tuple[str, bool]:
        names = await read_names(self._database, moderated_venue(asker), [user_id])
        return names[user_id], self._roster.is_barred(asker.venue.id, user_id)

    async def clear(self, asker: Asker, user_id: int) -> None:
        """Take a player off the table. If it is cut off, doing it again finishes it."""
        guild_id = moderated_venue(asker)
        today = (await read_settings(self._database, guild_id)).day(self._clock())
        for game in self._shared.games:
            await game.unrank(guild_id, user_id, today)
        has_more = True
        while has_more:  # A batch at a time, so that a long history holds up nobody.
            async with self._database.transaction() as transaction:
                if not (has_more := await withdraw_some(transaction, guild_id, user_id)):
                    await clear_totals(transaction, guild_id, user_id, today)
                    entry = LogEntry(self._clock(), asker.id, ModeratorAction.CLEAR, user_id)
                    await add_to_log(transaction, asker, entry)

    async def new_season(self, asker: Asker, ending: int) -> None:
        """`ending` is the season that the asker saw, so that a double press starts only one."""
        guild_id = moderated_venue(asker)
        async with self._database.transaction() as transaction:
            if ending != await current_season(transaction, guild_id):
                raise Refusal(tr("Season {number} has already ended.", number=ending))
            now = self._clock()
            today = (await read_settings(transaction, guild_id)).day(now)
            await end_season(transaction, guild_id, ending, now, today)
            await add_to_log(
                transaction, asker, LogEntry(now, asker.id, ModeratorAction.SEASON, ending + 1)
            )
