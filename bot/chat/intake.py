"""Letting interactions in no faster than they can be answered, with venues taking turns.

Begun all at once, a flood would have each wait for all the others at every step, until none was
in time. Here it waits unread instead, where what is too late to answer costs almost nothing.
"""

import asyncio
import logging
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Collection
from contextvars import ContextVar
from typing import Any

from bot.chat.askers import stamp, venue_of
from core.venue import Venue

log = logging.getLogger(__name__)

AT_A_TIME = 30
"""How many are begun together. Going through the same code in a row, each costs less."""
_TURNS_APART = 5
"""Of the event loop, between groups in a flood. An entry takes some twenty turns."""
_GATHER_SECONDS = 0.025
"""Between groups otherwise. The first interaction after a lull does not wait."""
STALE_SECONDS = 2.0
"""Of Discord's three. The rest is for the work, and the network both ways."""
FLOOD = 200
"""While fewer wait, even stale ones are let in: their words are saved, if not acknowledged."""
_WARNING_SECONDS = 60
_RECHECK_SECONDS = 0.1
_PAUSE_SECONDS = 0.0005
_TRANSIT_SECONDS, _MOST_TRANSITS = 0.2, 10

arrival: ContextVar[float | None] = ContextVar("arrival", default=None)
"""When the interaction that the current task handles came."""


class Intake:
    def __init__(self, begin: Callable[[Any], None]) -> None:
        """`begin` is given an interaction's JSON, and starts the tasks that handle it."""
        self._begin = begin
        self._queues: OrderedDict[Venue, deque[tuple[float, Any]]] = OrderedDict()
        self._waiting = 0
        self._last_id = "0"
        self._is_idle = True
        self._quiet_until = 0.0

    def take(self, interaction: Any) -> None:
        queue = self._queues.setdefault(venue_of(interaction), deque())
        queue.append((time.monotonic(), interaction))
        self._waiting += 1
        self._last_id = interaction["id"]
        if self._is_idle:
            self._let_group_in()

    async def catch_up(self, venues: Collection[Venue], until: float) -> None:
        """Wait until what was sent in them by that time has been begun, or dropped."""
        # The gateway keeps Discord's order, so a later one or a lull means that all have come.
        for _ in range(_MOST_TRANSITS):
            last_id = self._last_id
            await asyncio.sleep(_TRANSIT_SECONDS)
            if self._last_id == last_id or stamp(int(self._last_id)) > until:
                break
        await self._wait_for(venues)

    async def drain(self) -> None:
        """Wait until all that have come have been begun, or dropped."""
        await self._wait_for(list(self._queues))

    async def _wait_for(self, venues: Collection[Venue]) -> None:
        """It ends even in a flood, since later ones do not count and stale ones are dropped."""
        now = time.monotonic()
        for venue in venues:
            while (queue := self._queues.get(venue)) and queue[0][0] <= now:  # noqa: ASYNC110
                await asyncio.sleep(_RECHECK_SECONDS)
        await asyncio.sleep(0)  # For the last group's tasks to take their first step.

    def _let_group_in(self) -> None:
        self._is_idle = not self._waiting
        if self._is_idle:
            return
        begun, now = 0, time.monotonic()
        while self._waiting and begun < AT_A_TIME:
            venue, queue = next(iter(self._queues.items()))
            arrived, interaction = queue.popleft()
            self._waiting -= 1
            if now - arrived > STALE_SECONDS and self._waiting >= FLOOD:
                self._warn(now)
            else:
                self._queues.move_to_end(venue)
                self._let_in(arrived, interaction)
                begun += 1
            if not queue:
                del self._queues[venue]
        loop = asyncio.get_running_loop()
        if self._waiting:
            loop.call_soon(self._pass_turns, _TURNS_APART)
        else:
            loop.call_later(_GATHER_SECONDS, self._let_group_in)

    def _pass_turns(self, turns: int) -> None:
        if turns > 1:
            asyncio.get_running_loop().call_soon(self._pass_turns, turns - 1)
            return
        # Without this pause, a flood keeps the interpreter from the database's thread, and so from
        # the commits that every server's entries wait for. `benchmarks.load` shows it, overloaded.
        time.sleep(_PAUSE_SECONDS)
        self._let_group_in()

    def _let_in(self, arrived: float, interaction: Any) -> None:
        before = arrival.set(arrived)
        try:
            self._begin(interaction)
        except Exception:
            log.exception("An interaction could not be read")
        finally:
            arrival.reset(before)

    def _warn(self, now: float) -> None:
        if now >= self._quiet_until:
            self._quiet_until = now + _WARNING_SECONDS
            log.warning("Overloaded: dropping commands that can no longer be answered in time")
