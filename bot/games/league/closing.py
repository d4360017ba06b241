"""When a day's results are all in, and so a week or a month has its champion."""

from datetime import date

from bot.games.settings.queries import read_settings
from bot.games.shared.game import Shared


async def first_open_day(shared: Shared, venue_id: int) -> date:
    """Today, unless a game that counts for an earlier day is still being played."""
    since = min(shared.clock(), *(game.unscored_since(venue_id) for game in shared.games))
    return (await read_settings(shared.database, venue_id)).day(since)
