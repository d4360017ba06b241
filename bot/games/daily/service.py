"""Playing the daily games. Every front end comes in here, saying who asks and where."""

from datetime import date

from bot.games.daily import queries as stored
from bot.games.daily.dailies import Dailies, puzzle_kind
from bot.games.daily.results import ClosedDay, MyDay, Yesterday
from bot.games.puzzle.service import Puzzles
from bot.games.rounds.archive import OUT_OF_DATE, Archive
from bot.games.rounds.engine import Rounds
from bot.games.rounds.results import Results
from bot.games.settings.queries import read_settings
from bot.games.shared.roster import Roster
from bot.storage.database import Database
from core.errors import Refusal
from core.games.rounds.round import Round, RoundKind
from core.games.shared.day import Daily
from core.i18n import tr
from core.venue import Asker


class DailyPlay:
    """A press says which day it was offered on. If that day is over, it starts nothing."""

    def __init__(
        self,
        database: Database,
        dailies: Dailies,
        rounds: Rounds,
        puzzles: Puzzles,
        archive: Archive,
        roster: Roster,
    ) -> None:
        self._database = database
        self._dailies = dailies
        self._rounds = rounds
        self._puzzles = puzzles
        self._archive = archive
        self._roster = roster

    async def my_day(self, asker: Asker) -> MyDay:
        daily = await self._dailies.today(asker.venue.id)
        attempt = await stored.attempt_id(self._database, daily, asker.id)
        return MyDay(
            await self._dailies.standings(daily),
            await stored.read_streak(self._database, daily.guild_id, asker.id, daily.day),
            tried_board=bool(attempt),
            is_playing=bool(self._rounds.find(attempt)),
            words=await self._dailies.words_found(daily, asker.id),
            share=await stored.read_share(self._database, attempt),
            next_language=await self._dailies.next_language(daily.guild_id),
        )

    async def day_at(self, asker: Asker, at: float) -> date:
        return (await read_settings(self._database, asker.venue.id)).day(at)

    async def board(self, asker: Asker, day: date) -> Round | None:
        """Their attempt, in play or over. The first call starts its clock: pass it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        if live := self._rounds.private_to(asker.venue.id, asker.id):
            return live.round
        if not await self._open_day(asker, day):
            return None
        return (await self._dailies.attempt(asker.venue.id, asker.player))[0]

    async def finish(self, asker: Asker, round_id: int) -> bool:
        """False if scoring has to wait for the database."""
        await self._own_attempt(asker, round_id)
        if live := self._rounds.find(round_id):
            await self._rounds.stop(live, wait_for_typists=False)
        return self._rounds.find(round_id) is None

    async def result(self, asker: Asker, round_id: int) -> Results:
        await self._own_attempt(asker, round_id)
        return await self._archive.read(round_id)

    async def puzzle(self, asker: Asker, day: date) -> int | None:
        """The id of the day's puzzle."""
        self._roster.check(asker.venue.id, asker.id)
        if not (daily := await self._open_day(asker, day)):
            return None
        wanted = daily.guild_id, str(daily.day), *puzzle_kind(daily), daily.closes_at
        return (await self._puzzles.daily(*wanted, language=daily.language)).id

    async def yesterday(self, asker: Asker) -> Yesterday:
        last = await self._dailies.last_closed(asker.venue.id)
        if last is None:
            raise Refusal(tr("This is the first daily here, so there is no yesterday yet."))
        if await stored.has_attempts_in_play(self._database, last):
            raise Refusal(tr("Someone is still playing yesterday's board: try in a few minutes."))
        return await self._dailies.looking_back(last, asker.id)

    async def closed_day(self, daily: Daily) -> ClosedDay | None:
        """None while an attempt that began just before midnight is still running."""
        if await stored.has_attempts_in_play(self._database, daily):
            return None
        return ClosedDay(
            await self._dailies.standings(daily), await self._dailies.best_words(daily)
        )

    async def _open_day(self, asker: Asker, day: date) -> Daily | None:
        daily = await self._dailies.today(asker.venue.id)
        return daily if daily.day == day else None

    async def _own_attempt(self, asker: Asker, round_id: int) -> None:
        if (await self._archive.round(asker, round_id)).game is not RoundKind.DAILY:
            raise Refusal(tr(OUT_OF_DATE))
