"""Looking back on a week or a month."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.games.league import tables
from bot.games.shared.names import read_names
from bot.storage.database import Reader
from core.games.league.periods import Period, Span, Title, week_of
from core.games.shared.places import places

_PODIUM = 3


class Champion(NamedTuple):
    title: Title
    names: list[str]
    points: int


class Recap(NamedTuple):
    monday: date
    podium: list[tuple[int, str, int]]
    """Places, names and points. All who share the title are on it."""
    most_improved: tuple[str, int] | None
    """Of those who played both weeks, with their gain."""
    best_word: tuple[str, str] | None
    """The finder's name, and the word."""
    newcomers: list[str]


async def read_champion(
    reader: Reader, guild_id: int, period: Period, span: Span
) -> Champion | None:
    if not (won := await tables.read_champions(reader, guild_id, span)):
        return None
    names = await read_names(reader, guild_id, won)
    return Champion(Title(period, span.first), list(names.values()), max(won.values()))


async def read_recap(reader: Reader, guild_id: int, day: date) -> Recap | None:
    """Of the week that holds the day. None if nobody played."""
    week = week_of(day)
    if not (points := await tables.read_table(reader, guild_id, week)):
        return None
    before = await tables.read_table(reader, guild_id, week_of(day - timedelta(7)))
    gains = {user: points[user] - before[user] for user in points.keys() & before.keys()}
    improver = max(gains, key=lambda user: (gains[user], -user), default=0)
    best = await tables.read_best_word(reader, guild_id, week)
    names = await read_names(reader, guild_id, [*points, *([best[0]] if best else [])])
    return Recap(
        week.first,
        [
            (place, names[user], points[user])
            for row, (user, place) in enumerate(places(points).items())
            if row < _PODIUM or place == 1
        ],
        (names[improver], gains[improver]) if gains.get(improver, 0) > 0 else None,
        (names[best[0]], best[1]) if best else None,
        [names[user] for user in await tables.read_newcomers(reader, guild_id, week)],
    )
