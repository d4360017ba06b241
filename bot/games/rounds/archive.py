"""Finished rounds, for those who may see them."""

import asyncio
from collections import OrderedDict

from bot.games.rounds.queries import seats
from bot.games.rounds.queries.rounds import read_round
from bot.games.rounds.results import Results, read_results
from bot.storage.database import Database
from core.errors import Refusal
from core.games.rounds.round import Round
from core.i18n import mark, tr
from core.lexicon import Lexicon
from core.venue import Asker

OUT_OF_DATE = mark("That button is out of date: its round is no longer on record.")
_KEPT = 16


class Archive:
    """A crowd presses the buttons under its results, so the latest are read once and kept."""

    def __init__(self, database: Database, lexicon: Lexicon) -> None:
        self._database = database
        self._lexicon = lexicon
        self._latest: OrderedDict[int, asyncio.Future[Results]] = OrderedDict()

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
        """Not of a daily attempt, whose missed words are secret until the day ends."""
        if (await self.round(asker, round_id)).channel_id is None:
            raise Refusal(tr(OUT_OF_DATE))
        return await self.read(round_id)

    async def dm_players(self, round_: Round) -> list[int]:
        return list(await seats.read_match_seats(self._database, round_))

    async def to_announce(self, round_id: int) -> Round | None:
        """The round, unless it is private or its results are out already."""
        round_ = await read_round(self._database, round_id)
        return round_ if round_.channel_id and not round_.announced else None

    async def read(self, round_id: int) -> Results:
        """For the bot's own use: nobody's right to them is checked."""
        if (reading := self._latest.get(round_id)) is None:
            reading = asyncio.ensure_future(read_results(self._database, round_id, self._lexicon))
            reading.add_done_callback(lambda done: self._drop_if_failed(round_id, done))
            self._latest[round_id] = reading
            if len(self._latest) > _KEPT:
                self._latest.popitem(last=False)
        self._latest.move_to_end(round_id)
        return await asyncio.shield(reading)

    def forget(self) -> None:
        """After a deletion or a ruling, which may have changed any of them."""
        self._latest.clear()

    def _drop_if_failed(self, round_id: int, reading: asyncio.Future[Results]) -> None:
        if reading.cancelled() or reading.exception():
            self._latest.pop(round_id, None)
