"""Handing people their data, and deleting it."""

import asyncio
from dataclasses import asdict
from typing import Any

from bot.games.league.results import make_anonymous
from bot.games.league.tables import leave_titles_vacant
from bot.games.privacy import queries as erasure
from bot.games.settings.queries import house_languages, read_house_rules, read_settings
from bot.games.shared.game import ERASED, Service, Shared
from bot.games.shared.moderation_log import log_about
from bot.games.shared.spent_tries import keep_spent
from bot.runtime.rate_limit import RateLimit
from bot.runtime.retry import retry
from bot.storage.copies import COPY_DAYS
from bot.storage.database import read_database
from bot.storage.retry import until_saved
from bot.storage.unavailable import DatabaseUnavailable
from core.errors import Refusal
from core.games.shared.referee import HouseRules
from core.i18n import tr
from core.language import EN
from core.venue import Asker, Venue

_WIPE_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 0.8, 0.8)
"""Long enough for a download, or a backup of most databases, to end."""


def _lists(house: HouseRules) -> dict[str, list[str]]:
    return {"allowed": sorted(house.allowed), "banned": sorted(house.banned)}


class Privacy(Service):
    """These cover the asker's data in every venue of this database, wherever they ask."""

    copy_days = COPY_DAYS
    """How long deleted data may last in a copy that was made for an upgrade or a restore."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._scanning = RateLimit(3, 60)
        self._wiping_later: asyncio.Task[None] | None = None

    async def export(self, asker: Asker) -> str:
        """As JSON."""
        self._scanning.check(asker.id)
        # Its own connection, so that scanning every table holds up no game.
        async with read_database(self._database.path) as reader:
            settings = await read_settings(reader, Venue.direct(asker.id).id)
            own_words = {
                language.code: _lists(await read_house_rules(reader, settings, language))
                for language in {EN, *await house_languages(reader, settings.guild_id)}
            }
            english = own_words.pop(EN.code)
            more: dict[str, Any] = {
                "own_settings": asdict(settings) | english | {"other_languages": own_words},
                "barred_in": self._roster.servers_barring(asker.id),
                "moderation_record": await log_about(reader, asker.id),
            }
            withheld = {column for game in self._shared.games for column in game.secret_columns}
            for game in self._shared.games:
                more |= await game.export(reader, asker.id)
            return await erasure.export_json(reader, asker.id, more, withheld)

    async def delete(self, asker: Asker) -> None:
        self._scanning.check(asker.id)
        for game in self._shared.games:
            game.check_may_erase(asker.id)
        with self._roster.erasing(asker.id):
            # A transaction comes after every write so far, so the reads below see them all.
            async with self._database.transaction() as transaction:
                await leave_titles_vacant(transaction, asker.id, self._clock())
                await make_anonymous(transaction, asker.id)
                for game in self._shared.games:
                    await keep_spent(
                        transaction, asker.id, await game.open_tries(transaction, asker.id)
                    )
            try:
                for game in self._shared.games:
                    await game.erase(asker.id)
                await erasure.delete_user(self._database, asker.id)
                await erasure.delete_server(self._database, Venue.direct(asker.id).id)
            finally:
                self._listeners.tell(ERASED, asker.id)
        await self._wipe()

    async def _wipe(self) -> None:
        try:
            await retry(
                self._database.wipe,
                _WIPE_PAUSES,
                may_pass=lambda error: isinstance(error, DatabaseUnavailable),
                what="Wiping deleted data",
            )
        except DatabaseUnavailable:
            if self._wiping_later:
                self._wiping_later.cancel()
            self._wiping_later = self._background.spawn(until_saved(self._database.wipe), "wipe")
            raise Refusal(
                tr(
                    "The database is busy or full, so traces of your data are still on my disk:"
                    " I will keep trying, and you can press this again to check."
                )
            ) from None
