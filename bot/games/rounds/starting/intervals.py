"""The pause between two rounds of a match, during which it keeps its channel."""

from typing import NamedTuple

from bot.games.rounds.finished.archive import Archive
from bot.games.rounds.queries import seats
from bot.games.rounds.queries.rounds import last_in_channel
from bot.games.shared.game import Service, Shared
from core.games.rounds.round import Round
from core.venue import Asker

HELD_SECONDS = 120


class Interval(NamedTuple):
    last: Round
    ends_at: float
    is_playing: bool
    """Whether the asker is in the match."""


class Intervals(Service):
    def __init__(self, shared: Shared, archive: Archive) -> None:
        super().__init__(shared)
        self._archive = archive

    async def here(self, asker: Asker) -> Interval | None:
        """None too if the match is nobody's but the asker's, and so theirs to abandon."""
        last = await last_in_channel(self._database, asker, self._clock() - HELD_SECONDS)
        if last is None or last.scored_at is None or last.ends_match:
            return None
        players = {last.started_by, *await seats.read_players(self._database, last.id)}
        if players == {asker.id}:
            return None
        return Interval(last, last.scored_at + HELD_SECONDS, asker.id in players)

    async def join(self, asker: Asker, round_id: int) -> None:
        """They are in the match from the round after this one."""
        self._roster.check(asker.venue.id, asker.id)
        await seats.add_player(
            self._database, await self._archive.round(asker, round_id), asker.player
        )
