"""Finished rounds, for those who may see them."""

import asyncio

from cachetools import LRUCache

from bot.games.rounds.finished.results import Results, read_results
from bot.games.rounds.queries import seats
from bot.games.rounds.queries.rounds import read_round
from bot.games.rounds.queries.standings import read_standings
from bot.games.shared.game import ERASED, Service, Shared
from core.errors import Refusal
from core.games.rounds.modes import Standing
from core.games.rounds.round import Round
from core.i18n import current_locale, mark, spoken, tr
from core.venue import Asker

OUT_OF_DATE = mark("That button is out of date: its round is no longer on record.")
_KEPT = 16


class Archive(Service):
    """A crowd presses the buttons under its results, so the latest are read once and kept."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._latest: LRUCache[tuple[int, str | None], asyncio.Future[Results]] = LRUCache(_KEPT)
        """By locale too, since a player whose name is not known is named in it."""
        self._listeners.add(ERASED, lambda _: self.forget())

    async def round(self, asker: Asker, round_id: int) -> Round:
        """If the host starts a new database, old buttons carry the ids of other people's rounds."""
        round_ = await read_round(self._database, round_id)
        if round_.is_visible_to(asker):
            return round_
        if asker.is_alone and round_.channel_id:
            players = await seats.read_players(self._database, round_id)
            if asker.id in players or asker.id in await self.dm_players(round_):
                return round_
        raise Refusal(tr(OUT_OF_DATE))

    async def results(self, asker: Asker, round_id: int) -> Results:
        """Not of an attempt, whose missed words are secret while others may play its board."""
        if (await self.round(asker, round_id)).channel_id is None:
            raise Refusal(tr(OUT_OF_DATE))
        return await self.read(round_id)

    async def attempt(self, asker: Asker, round_id: int) -> Results:
        """Of their own. The caller shows no word that they missed."""
        await self.check_is_attempt(asker, round_id)
        return await self.read(round_id)

    async def check_is_attempt(self, asker: Asker, round_id: int) -> None:
        if not (await self.round(asker, round_id)).is_attempt:
            raise Refusal(tr(OUT_OF_DATE))

    async def standings(self, round_id: int) -> list[Standing]:
        return await read_standings(self._database, round_id)

    async def dm_players(self, round_: Round) -> list[int]:
        return list(await seats.read_match_seats(self._database, round_))

    async def stored(self, round_id: int) -> Round:
        """For the bot's own use: nobody's right to it is checked."""
        return await read_round(self._database, round_id)

    async def to_announce(self, round_id: int) -> Round | None:
        """The round, unless it is private or its results are out already."""
        round_ = await read_round(self._database, round_id)
        return round_ if round_.channel_id and not round_.announced else None

    async def read(self, round_id: int) -> Results:
        """For the bot's own use: nobody's right to them is checked."""
        key = round_id, spoken(current_locale())
        reading = self._latest.get(key)
        if reading is None or (reading.done() and (reading.cancelled() or reading.exception())):
            reading = self._latest[key] = asyncio.create_task(
                read_results(self._database, round_id)
            )
        return await asyncio.shield(reading)

    def forget(self) -> None:
        """After a deletion or a ruling, which may have changed any of them."""
        self._latest.clear()
