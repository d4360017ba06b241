"""A venue's tables, and one player's record."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.games.league.ratings import read_all_skills, read_past_skills
from bot.games.league.seasons import current_season
from bot.games.league.stats import read_stats
from bot.games.league.totals import read_totals
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Service
from bot.games.shared.names import read_names
from core.games.league.scores import Period, Stats, Total
from core.games.league.skill import Skill
from core.games.rounds.modes import places
from core.venue import Asker

PLACES_SHOWN = 10


class Leader(NamedTuple):
    place: int
    name: str
    record: Total | Skill


class Leaderboards(Service):
    """A period is a `Period`, or the `season_key` of a finished season."""

    async def finished_seasons(self, asker: Asker) -> int:
        return await current_season(self._database, asker.venue.id) - 1

    async def by_points(self, asker: Asker, period: str, game: str | None) -> list[Leader]:
        if period in list(Period):
            today = (await read_settings(self._database, asker.venue.id)).day(self._clock())
            period = Period(period).key(today)
        totals = await read_totals(self._database, asker.venue.id, period, game)
        points = {total.user_id: total.points for total in totals}
        return await self._leaders(asker, points, {total.user_id: total for total in totals})

    async def by_skill(self, asker: Asker, period: str) -> list[Leader]:
        if period in list(Period):
            skills = await read_all_skills(self._database, asker.venue.id)
        else:
            skills = await read_past_skills(self._database, asker.venue.id, period)
        return await self._leaders(asker, {user: s.rating for user, s in skills.items()}, skills)

    async def stats(self, asker: Asker, user_id: int, period: Period) -> Stats:
        return await read_stats(self._database, asker.venue.id, user_id, period, self._clock())

    async def name(self, asker: Asker, user_id: int) -> str:
        return (await read_names(self._database, asker.venue.id, [user_id]))[user_id]

    async def _leaders(
        self, asker: Asker, values: Mapping[int, int], records: Mapping[int, Total | Skill]
    ) -> list[Leader]:
        """The top few, and the asker wherever they are."""
        shown = {
            user: place
            for row, (user, place) in enumerate(places(values).items())
            if row < PLACES_SHOWN or user == asker.id
        }
        names = await read_names(self._database, asker.venue.id, shown)
        return [Leader(place, names[user], records[user]) for user, place in shown.items()]
