"""A venue's tables, its champions, and one player's record."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from bot.games.league import tables
from bot.games.league.closing import first_open_day
from bot.games.league.ratings import read_all_skills, read_past_skills
from bot.games.league.recap import Champion, read_champion
from bot.games.league.results import settle_history
from bot.games.league.seasons import current_season
from bot.games.league.stats import read_stats
from bot.games.league.totals import read_totals
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Service
from bot.games.shared.names import read_names
from core.games.league.periods import Period, Span, month_of, span_of, week_of
from core.games.league.scores import Stats, Total
from core.games.league.skill import Skill
from core.games.shared.places import places
from core.venue import Asker

PLACES_SHOWN = 10
_WEEKS_SHOWN, _MONTHS_SHOWN = 8, 6


class Leader(NamedTuple):
    place: int
    name: str
    record: Total | Skill | int
    """A game's own points, a rating, or league points."""


class League(Service):
    """A `period` is as for `span_of`."""

    async def resume(self) -> None:
        await settle_history(self._database)

    async def finished_seasons(self, asker: Asker) -> int:
        return await current_season(self._database, asker.venue.id) - 1

    async def table(self, asker: Asker, period: str) -> list[Leader]:
        span, _ = await self._span(asker, period)
        shown = await tables.read_leaders(
            self._database, asker.venue.id, span, PLACES_SHOWN, asker.id
        )
        names = await read_names(self._database, asker.venue.id, shown)
        return [Leader(place, names[user], points) for user, (place, points) in shown.items()]

    async def by_points(self, asker: Asker, period: str, game: str) -> list[Leader]:
        span, _ = await self._span(asker, period)
        open_day = await first_open_day(self._shared, asker.venue.id)
        wins = await tables.count_daily_wins(self._database, asker.venue.id, span, open_day)
        totals = {
            total.user_id: total._replace(wins=total.wins + wins[total.user_id, game])
            for total in await read_totals(self._database, asker.venue.id, span.key, game)
        }
        return await self._leaders(asker, {user: t.points for user, t in totals.items()}, totals)

    async def by_skill(self, asker: Asker, period: str) -> list[Leader]:
        span, _ = await self._span(asker, period)
        if span.season and span.season <= await self.finished_seasons(asker):
            skills = await read_past_skills(self._database, asker.venue.id, span.key)
        else:
            skills = await read_all_skills(self._database, asker.venue.id)
        return await self._leaders(asker, {user: s.rating for user, s in skills.items()}, skills)

    async def champions(self, asker: Asker) -> list[Champion]:
        """Of the latest weeks, and then of the latest months."""
        open_day = await first_open_day(self._shared, asker.venue.id)
        champions = []
        for period, span_at, most in (
            (Period.WEEK, week_of, _WEEKS_SHOWN),
            (Period.MONTH, month_of, _MONTHS_SHOWN),
        ):
            span = span_at(open_day)
            for _ in range(most):
                span = span_at(span.first - timedelta(1))
                if champion := await read_champion(self._database, asker.venue.id, period, span):
                    champions.append(champion)
        return champions

    async def my_day(self, asker: Asker) -> list[tables.DayResult]:
        _, today = await self._span(asker, Period.ALL)
        return await tables.read_day(self._database, asker.venue.id, asker.id, today)

    async def stats(self, asker: Asker, user_id: int, period: str) -> Stats:
        who = self._database, asker.venue.id, user_id
        span, _ = await self._span(asker, period)
        stats = await read_stats(*who, span.key, self._clock())
        open_day = await first_open_day(self._shared, asker.venue.id)
        wins = await tables.count_daily_wins(self._database, asker.venue.id, span, open_day)
        feats: dict[str, int | str] = {}
        for game in self._shared.games:
            feats |= await game.feats(asker.venue.id, user_id)
        return replace(
            stats,
            totals={
                game: total._replace(wins=total.wins + wins[user_id, game])
                for game, total in stats.totals.items()
            },
            league_points=await tables.read_points(*who, span),
            titles=await tables.read_titles(*who, open_day),
            daily_wins=sum(count for (winner, _), count in wins.items() if winner == user_id),
            feats=feats,
        )

    async def name(self, asker: Asker, user_id: int) -> str:
        return (await read_names(self._database, asker.venue.id, [user_id]))[user_id]

    async def _span(self, asker: Asker, period: str) -> tuple[Span, date]:
        today = (await read_settings(self._database, asker.venue.id)).day(self._clock())
        return span_of(period, today, await current_season(self._database, asker.venue.id)), today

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
