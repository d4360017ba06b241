"""Handing people their data, and deleting it."""

import asyncio
from dataclasses import asdict
from pathlib import Path

from bot.games.privacy import queries as erasure
from bot.games.rounds.archive import Archive
from bot.games.rounds.engine import Rounds
from bot.games.settings.queries import house_languages, read_house_rules, read_settings
from bot.games.settings.service import VenueSettings
from bot.games.shared.open_games import keep_tries_spent
from bot.games.shared.roster import Roster
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.retry import retry
from bot.storage.database import Database, read_database
from bot.storage.retry import DatabaseTrouble, until_saved
from core.errors import Refusal
from core.games.shared.referee import HouseRules
from core.i18n import tr
from core.language import EN
from core.venue import Asker, Venue

_WIPE_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 0.8, 0.8)
"""Long enough for a download, or a backup of most databases, to end."""


def _lists(house: HouseRules) -> dict[str, list[str]]:
    return {"allowed": sorted(house.allowed), "banned": sorted(house.banned)}


class Privacy:
    """These cover the asker's data in every venue of this database, wherever they ask."""

    def __init__(
        self,
        database: Database,
        path: Path,
        clock: Clock,
        background: Background,
        rounds: Rounds,
        archive: Archive,
        roster: Roster,
        settings: VenueSettings,
    ) -> None:
        self._database = database
        self._path = path
        self._clock = clock
        self._background = background
        self._wiping_later: asyncio.Task[None] | None = None
        self._rounds = rounds
        self._archive = archive
        self._roster = roster
        self._settings = settings

    async def export(self, asker: Asker) -> str:
        """As JSON."""
        # Its own connection, so that scanning every table holds up no game.
        async with read_database(self._path) as reader:
            settings = await read_settings(reader, Venue.direct(asker.id).id)
            own_words = {
                language.code: _lists(await read_house_rules(reader, settings, language))
                for language in {EN, *await house_languages(reader, settings.guild_id)}
            }
            english = own_words.pop(EN.code)
            more = {
                "own_settings": asdict(settings) | english | {"other_languages": own_words},
                "barred_in": self._roster.servers_barring(asker.id),
            }
            return await erasure._export_json(reader, asker.id, more)

    async def delete(self, asker: Asker) -> None:
        for live in self._rounds.in_play():
            if asker.id in live.players or asker.id == live.round.started_by:
                raise Refusal(tr("You are in a round: press this again when it has ended."))
        with self._roster.erasing(asker.id):
            async with self._database.transaction() as transaction:
                await keep_tries_spent(transaction, asker.id, self._clock())
            try:
                await erasure.delete_user(self._database, asker.id)
                await erasure.delete_server(self._database, Venue.direct(asker.id).id)
            finally:
                self._settings.forget(Venue.direct(asker.id).id)
                self._archive.forget()
        await self._wipe()

    async def _wipe(self) -> None:
        try:
            await retry(
                self._database.wipe,
                _WIPE_PAUSES,
                may_pass=lambda error: isinstance(error, DatabaseTrouble),
                what="Wiping deleted data",
            )
        except DatabaseTrouble:
            if self._wiping_later:
                self._wiping_later.cancel()
            self._wiping_later = self._background.spawn(until_saved(self._database.wipe), "wipe")
            raise Refusal(
                tr(
                    "The database is busy or full, so traces of your data are still on my disk:"
                    " I will keep trying, and you can press this again to check."
                )
            ) from None
