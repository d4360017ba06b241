"""What those who read about a round expect: their venue's words, and their own sentences."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.chat.client import Tumbleword
from core.games.rounds.round import Round
from core.i18n import current_locale
from core.language import DEFAULT_LANGUAGE, Language
from core.venue import Venue


async def usual_language(bot: Tumbleword, venue_id: int) -> Language:
    return await bot.app.venue_settings.chosen_language(venue_id) or DEFAULT_LANGUAGE


@asynccontextmanager
async def for_dm_player(bot: Tumbleword, user_id: int, round_: Round) -> AsyncIterator[None]:
    """A restart forgets people's locales, and then that of the round's venue is the best guess."""
    async with (
        bot.audience.for_venue(round_.guild_id),
        bot.audience.for_venue(Venue.direct(user_id).id, current_locale()),
    ):
        yield
