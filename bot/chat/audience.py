"""Whose language a message is in: the reader's if it is private, and the venue's if public.

`Tumbleword.admit` speaks the user's language for the whole of an interaction, so only a public
card has to say otherwise, by being built inside `for_everyone` or `for_venue`.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

import discord
from cachetools import LRUCache

from bot.chat.askers import asker, is_barred, is_guest
from bot.games.settings.service import VenueSettings
from core.i18n import SOURCE, current_locale, speaking, spoken
from core.venue import Venue

_MOST_KNOWN = 10_000


class Audience:
    def __init__(
        self, settings: VenueSettings, get_guild: Callable[[int], discord.Guild | None]
    ) -> None:
        self._settings = settings
        self._get_guild = get_guild
        # Of venues that are no server. Discord tells none with a direct message, or for results.
        self._locales: LRUCache[int, str] = LRUCache(_MOST_KNOWN)

    def note(self, interaction: discord.Interaction) -> None:
        self._locales[Venue.direct(interaction.user.id).id] = interaction.locale.value
        if is_guest(interaction):  # The first to speak decides, or a board would keep changing.
            usual = interaction.guild_locale or interaction.locale
            self._locales.setdefault(asker(interaction).venue.id, usual.value)

    @asynccontextmanager
    async def for_venue(self, venue_id: int, otherwise: str = SOURCE) -> AsyncIterator[None]:
        """For a message that no interaction asked for, such as results or an answer to a DM."""
        chosen, guild = await self._settings.chosen_language(venue_id), self._get_guild(venue_id)
        locales = (
            self._locales.get(venue_id),
            chosen and chosen.code,
            guild and guild.preferred_locale.value,
        )
        with speaking(next((str(each) for each in locales if each and spoken(each)), otherwise)):
            yield

    def for_everyone(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[None]:
        """For a public answer, or a change to a public message."""
        pressed = interaction.message
        if is_barred(interaction) and (pressed is None or pressed.flags.ephemeral):
            return nullcontext()  # `reply` will make it private.
        usual = interaction.guild_locale.value if interaction.guild_locale else current_locale()
        return self.for_venue(asker(interaction).venue.id, usual)
