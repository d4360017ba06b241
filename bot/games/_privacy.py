"""Handing people their data, and deleting it."""

from dataclasses import asdict
from pathlib import Path

from bot.background import Clock
from bot.games._archive import Archive
from bot.games._roster import Roster
from bot.games._setups import Setups
from bot.games.rounds import Rounds
from bot.storage import erasure
from bot.storage._open_games import keep_tries_spent
from bot.storage.database import Database, read_database
from bot.storage.servers import _house_languages, read_house_rules, read_settings
from core._speech import tr
from core._venue import Asker, Venue
from core.errors import Refusal
from core.language import EN
from core.referee import HouseRules


def _lists(house: HouseRules) -> dict[str, list[str]]:
    return {"allowed": sorted(house.allowed), "banned": sorted(house.banned)}


class Privacy:
    """These cover the asker's data in every venue, wherever they ask."""

    def __init__(
        self,
        database: Database,
        path: Path,
        clock: Clock,
        rounds: Rounds,
        archive: Archive,
        roster: Roster,
        setups: Setups,
    ) -> None:
        self._database = database
        self._path = path
        self._clock = clock
        self._rounds = rounds
        self._archive = archive
        self._roster = roster
        self._setups = setups

    async def export(self, asker: Asker) -> str:
        """As JSON."""
        # Its own connection, so that scanning every table holds up no game.
        async with read_database(self._path) as reader:
            settings = await read_settings(reader, Venue.direct(asker.id).id)
            own_words = {
                language.code: _lists(await read_house_rules(reader, settings, language))
                for language in {EN, *await _house_languages(reader, settings.guild_id)}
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
            await erasure.delete_user(self._database, asker.id)
            await erasure.delete_server(self._database, Venue.direct(asker.id).id)
        self._setups.forget(Venue.direct(asker.id).id)
        self._archive.forget()
