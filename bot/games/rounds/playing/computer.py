"""Entering a computer opponent's words as their seconds come."""

import asyncio
from functools import partial

from bot.games.rounds.events import ROUND_CHANGED
from bot.games.rounds.playing.live import LiveRound
from bot.games.rounds.queries.rounds import add_finds
from bot.games.shared.game import Service, Shared
from bot.storage.retry import until_saved
from core.games.rounds.computer import Find
from core.games.rounds.modes import Entry
from core.venue import COMPUTER_ID


class Computers(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._playing: dict[int, asyncio.Task[None]] = {}

    def play(self, live: LiveRound) -> None:
        async def find_words() -> None:
            # A round that is stopped stays for its grace, but the later seconds never come.
            while live.to_find and (at := _due_at(live, live.to_find[0])) <= live.round.ends_at:
                await self._clock.sleep_until(at)
                await until_saved(partial(self.catch_up, live))

        if live.to_find:
            name = f"the computer in round {live.round.id}"
            self._playing[live.round.id] = self._background.spawn(find_words(), name)

    def stop(self, round_id: int) -> None:
        if task := self._playing.pop(round_id, None):
            task.cancel()

    async def catch_up(self, live: LiveRound) -> None:
        """Enter all that it has found by now, as it would have had the bot never been down."""
        now = min(self._clock(), live.round.ends_at)
        if due := [find for find in live.to_find if _due_at(live, find) <= now]:
            position = live.next_position
            live.next_position += len(due)
            await add_finds(self._database, live.round.id, due, position)
            live.to_find = live.to_find[len(due) :]
            live.record(Entry(COMPUTER_ID, find.word) for find in due)
            if not live.closed:
                self._listeners.tell(ROUND_CHANGED, live.round)


def _due_at(live: LiveRound, find: Find) -> float:
    return live.round.started_at + find.second
