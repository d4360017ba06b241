"""Planning a server's game night, and coming to it."""

from dataclasses import replace
from datetime import datetime
from typing import ClassVar
from zoneinfo import ZoneInfo

from bot.games.night import queries as stored
from bot.games.night.events import INVITATION_CHANGED, INVITATION_CLOSED, Closing, NightView
from bot.games.night.runner import FURTHEST_WEEKLY_SECONDS, NightRunner
from bot.games.night.steps import OWN_STEPS, USUAL_PROGRAMME, read_programme, steps_of
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Game, Shared
from core.errors import Refusal
from core.games.night.night import Night, Stage
from core.games.night.when import read_when
from core.i18n import mark, tr
from core.venue import Asker

MANAGERS_ONLY = mark("Only someone with the Manage Server permission can plan a game night.")


class Nights(Game):
    stores = mark("For a game night, I keep who is coming and their points until it ends.")
    steps: ClassVar = OWN_STEPS
    help: ClassVar = {"night": mark("a game night that runs by itself")}

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self.runner = NightRunner(shared)

    async def coming(self, venue_id: int) -> NightView | None:
        night = await stored.read_night(self._database, venue_id)
        return await self.runner.view(night) if night else None

    async def plan(
        self,
        asker: Asker,
        when: str | None,
        is_weekly: bool | None,
        channel_id: int | None,
        programme: str | None,
    ) -> NightView:
        """What is None stays as it was. Those who are coming stay on the list."""
        asker.check_manages(MANAGERS_ONLY)
        guild_id, known = asker.venue.id, steps_of(self._shared.games)
        async with self.runner.locks[guild_id]:
            old = await stored.read_night(self._database, guild_id)
            if old and old.has_begun:
                raise Refusal(tr("The night is under way: change it afterwards, or cancel it."))
            night = await self._timed(asker, old, when)
            night = replace(
                night,
                is_weekly=night.is_weekly if is_weekly is None else is_weekly,
                channel_id=channel_id or night.channel_id,
                programme=read_programme(programme, known) if programme else night.programme,
            )
            if night.is_weekly and night.starts_at - self._clock() > FURTHEST_WEEKLY_SECONDS:
                raise Refusal(tr("A weekly night must begin within two weeks."))
            # An edit would tell nobody of a new time.
            is_moved = not old or (old.starts_at, old.channel_id) != (
                night.starts_at,
                night.channel_id,
            )
            if is_moved:
                night = replace(night, stage=Stage.PLANNED, due_at=0, message_id=None)
            async with self._database.transaction() as transaction:
                night = await stored.save_night(transaction, night)
            if old and is_moved:
                self._listeners.tell(INVITATION_CLOSED, old, Closing.MOVED)
            self._listeners.tell(INVITATION_CHANGED, night)
            self.runner.watch(guild_id)
            return await self.runner.view(night)

    async def cancel(self, asker: Asker, night_id: int) -> None:
        """Also the weeks after it. A game that is in play is played out."""
        asker.check_manages(MANAGERS_ONLY)
        async with self.runner.locks[asker.venue.id]:
            night = await self._find(asker, night_id)
            await stored.end_night(self._database, night)
            self._listeners.tell(INVITATION_CLOSED, night, Closing.CANCELLED)
            self.runner.watch(asker.venue.id)

    async def answer(self, asker: Asker, night_id: int | None, *, is_coming: bool) -> NightView:
        """With no id, it is for the server's next night."""
        night = await self._find(asker, night_id)
        if is_coming:
            self._roster.check(asker.venue.id, asker.id)
            await stored.add_guest(self._database, night, asker.player)
        else:
            await stored.remove_guest(self._database, night, asker.id)
        return await self.runner.view(night)

    async def _find(self, asker: Asker, night_id: int | None) -> Night:
        night = await stored.read_night(self._database, asker.venue.id)
        if night is None or night_id not in (None, night.id):
            raise Refusal(tr("That game night is over or cancelled: /night shows the next."))
        return night

    async def _timed(self, asker: Asker, old: Night | None, when: str | None) -> Night:
        if when is None:
            if old is None:
                raise Refusal(tr("Say when it is, as in /night when:Friday 20:00."))
            return old
        zone = ZoneInfo((await read_settings(self._database, asker.venue.id)).timezone)
        local, is_weekly = read_when(when, datetime.fromtimestamp(self._clock(), zone))
        starts_at = local.replace(tzinfo=zone).timestamp()
        if old:
            is_weekly |= old.is_weekly
            return replace(old, local=local, starts_at=starts_at, is_weekly=is_weekly)
        return Night(
            guild_id=asker.venue.id,
            channel_id=asker.channel_id or 0,
            programme=USUAL_PROGRAMME,
            local=local,
            is_weekly=is_weekly,
            starts_at=starts_at,
            due_at=0,
        )
