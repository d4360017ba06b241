"""Changing a venue's settings and its own words."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.storage import servers
from bot.storage.database import Database
from core._settings import ServerSettings
from core._venue import Asker
from core.house_words import amended
from core.language import EN, Language
from core.referee import HouseRules

NO_WORDS: frozenset[str] = frozenset()


class Setup(NamedTuple):
    settings: ServerSettings
    house: HouseRules


class Setups:
    def __init__(self, database: Database) -> None:
        self._database = database

    def check(self, asker: Asker) -> None:
        """Here as well as in Discord, since a server can override who sees a command."""
        asker.check_manages("use settings")

    async def chosen_language(self, venue_id: int) -> Language | None:
        return (await servers.read_settings(self._database, venue_id)).chosen_language

    async def language(self, asker: Asker, override: Language | None = None) -> Language:
        """That of a command's words: the one asked for, or else the venue's."""
        return override or await self.chosen_language(asker.venue.id) or EN

    async def read(self, asker: Asker) -> Setup:
        self.check(asker)
        settings = await servers.read_settings(self._database, asker.venue.id)
        return Setup(settings, await servers.read_house_rules(self._database, settings))

    async def change(
        self,
        asker: Asker,
        changes: dict[str, Any],
        allow: frozenset[str] = NO_WORDS,
        ban: frozenset[str] = NO_WORDS,
        remove: frozenset[str] = NO_WORDS,
    ) -> Setup:
        """All of it, or none."""
        if not (changes or allow or ban or remove):
            return await self.read(asker)
        self.check(asker)
        async with self._database.transaction() as transaction:
            settings = replace(await servers.read_settings(transaction, asker.venue.id), **changes)
            house = await servers.read_house_rules(transaction, settings)
            if changes:
                await servers.save_settings(transaction, settings)
            if allow or ban or remove:
                house = amended(house, allow, ban, remove)
                await servers.save_house_words(transaction, asker.venue.id, house)
        return Setup(settings, house)
