"""Changing a venue's settings and its own words."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cachetools import LRUCache

from bot.games.settings import queries as servers
from bot.games.shared.game import ERASED, Service, Shared
from bot.runtime.languages import opened
from core.errors import Refusal
from core.games.settings import ServerSettings
from core.games.shared.referee import HouseRules
from core.i18n import mark
from core.language import DEFAULT_LANGUAGE, Language
from core.lexicon.house_words import amended
from core.venue import Asker, Venue

NO_WORDS: frozenset[str] = frozenset()
_VENUES_REMEMBERED = 10_000


class SettingsInUse(NamedTuple):
    settings: ServerSettings
    house: HouseRules
    """With the venue's words in one language: its usual one, unless another was asked for."""
    listed: list[Language]
    """Every language in which it has words of its own."""


class VenueSettings(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._chosen: LRUCache[int, Language | None] = LRUCache(_VENUES_REMEMBERED)
        self._listeners.add(ERASED, lambda user_id: self.forget(Venue.direct(user_id).id))

    async def resume(self) -> None:
        """Open the languages that venues play in, so that no game waits while a pack is copied."""
        for language in {DEFAULT_LANGUAGE, *await servers.chosen_languages(self._database)}:
            with suppress(Refusal):  # Whoever plays in it will be told.
                await opened(language)

    def check(self, asker: Asker) -> None:
        """Here as well as in Discord, since a server can override who sees a command."""
        asker.check_manages(
            mark("Only someone with the Manage Server permission can use settings.")
        )

    async def chosen_language(self, venue_id: int) -> Language | None:
        """From memory after the first time, since every redraw and direct message asks."""
        if venue_id not in self._chosen:
            settings = await servers.read_settings(self._database, venue_id)
            # A change that was saved meanwhile is the newer.
            self._chosen.setdefault(venue_id, settings.chosen_language)
        return self._chosen[venue_id]

    def forget(self, venue_id: int) -> None:
        """After its settings have been deleted."""
        self._chosen.pop(venue_id, None)

    async def language(self, asker: Asker, override: Language | None = None) -> Language:
        """That of a command's words: the one asked for, or else the venue's."""
        return override or (await servers.read_settings(self._database, asker.venue.id)).language

    async def read(self, asker: Asker, language: Language | None = None) -> SettingsInUse:
        self.check(asker)
        settings = await servers.read_settings(self._database, asker.venue.id)
        house = await servers.read_house_rules(self._database, settings, language)
        return SettingsInUse(
            settings, house, await servers.house_languages(self._database, asker.venue.id)
        )

    async def change(
        self,
        asker: Asker,
        changes: dict[str, Any],
        allow: frozenset[str] = NO_WORDS,
        ban: frozenset[str] = NO_WORDS,
        remove: frozenset[str] = NO_WORDS,
        language: Language | None = None,
    ) -> SettingsInUse:
        """All of it, or none. The words are in `language`, by default the venue's."""
        if not (changes or allow or ban or remove):
            return await self.read(asker, language)
        self.check(asker)
        async with self._database.transaction() as transaction:
            settings = replace(await servers.read_settings(transaction, asker.venue.id), **changes)
            language = language or settings.language
            house = await servers.read_house_rules(transaction, settings, language)
            if changes:
                await servers.save_settings(transaction, settings)
            if allow or ban or remove:
                house = amended(house, allow, ban, remove, language)
                await servers.save_house_words(transaction, asker.venue.id, house, language)
            listed = await servers.house_languages(transaction, asker.venue.id)
        self._chosen[asker.venue.id] = settings.chosen_language
        return SettingsInUse(settings, house, listed)
