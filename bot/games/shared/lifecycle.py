"""The life that every game has: started, shown or undone, due, scored, announced once."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Hashable
from functools import partial
from typing import ClassVar, TypeVar

from bot.games.shared.game import Service, Shared
from bot.runtime.clock import SMALLEST_JUMP_SECONDS
from bot.runtime.listeners import Event
from bot.runtime.retry import retry
from bot.storage.retry import if_possible, until_saved
from bot.storage.unavailable import DatabaseUnavailable
from core.venue import Venue

log = logging.getLogger(__name__)

T = TypeVar("T")

OUTAGE_SECONDS = (120, 600, 3600, 6 * 3600)
"""Pauses before an announcement is tried again."""

Present = Callable[[], Awaitable[int | None]]
"""A front end's way to show a game. It gives the id of the message that does, if there is one."""

Ended = Event[[int], Awaitable[None]]
"""A front end is to tell how the game with that id ended. It may raise `AnnouncementFailed`."""
CATCH_UP = Event[[Collection[Venue], float], Awaitable[None]]()
"""A front end is to hand over the moves that were made in those venues by that time."""


class AnnouncementFailed(Exception):
    """An announcement could not be made, and a later try may work."""


class Announcements(Service, ABC):
    """The last step of a life: telling how a game ended, once, through any outage."""

    noun: ClassVar[str]
    ended: ClassVar[Ended]

    @abstractmethod
    async def _save_announced(self, game_id: int) -> None: ...

    def _announce(self, game_id: int) -> asyncio.Task[None] | None:
        if not (announcers := self._listeners.of(self.ended)):
            return None
        name = f"announcing {self.noun} {game_id}"

        async def tell() -> None:
            for announcer in announcers:
                await announcer(game_id)
            await until_saved(partial(self._save_announced, game_id))

        async def attempt() -> None:
            # A task of its own, which shutdown may be asked to wait for, without the pauses.
            if failure := await asyncio.shield(self._background.spawn(_caught(tell), name)):
                raise failure

        async def persist() -> None:
            try:
                await retry(
                    attempt,
                    OUTAGE_SECONDS,
                    may_pass=_is_failed_announcement,
                    what=name.capitalize(),
                )
            except AnnouncementFailed:
                log.warning("The end of %s %d will be posted at the next start", self.noun, game_id)

        return self._background.spawn(persist(), name)


class Lifecycle(Announcements):
    """A service for one kind of game fills in the abstract steps; the order is written here.

    Each step takes a game's id. The database is the truth, so `resume` picks up after a crash.
    """

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._timers: dict[int, asyncio.Task[None]] = {}
        self._due_at: dict[int, float] = {}
        self._unshown: set[Hashable] = set()
        self._showings: Counter[Hashable] = Counter()
        self._clock.when_set_back(self._on_set_back)

    @abstractmethod
    async def resume(self) -> None:
        """Call `_resume` for each game in play, and `_announce` for each that is owed it."""

    @abstractmethod
    async def _save_message(self, game_id: int, message_id: int) -> None: ...

    @abstractmethod
    async def _delete(self, game_id: int) -> None:
        """Remove a game that nobody has seen."""

    async def _score(self, game_id: int) -> None:
        """Once, however often it is called. A game that scores as it goes leaves this out."""

    def _may_undo(self, game_id: int) -> bool:
        return True

    def _on_closed(self, game_id: int) -> None:
        """It takes no more moves, and its scoring or undoing is about to be queued."""

    def _set_back(self, game_id: int, seconds: float) -> None:
        """Move its times back with the clock, so that it lasts no longer than was promised."""
        self._set_due(game_id, self._due_at[game_id] - seconds)

    def _on_set_back(self, seconds: float) -> None:
        for game_id in list(self._timers):
            self._set_back(game_id, seconds)

    async def _wait_until_due(self, game_id: int, due_at: float) -> None:
        await self._clock.sleep_until(due_at)
        if venues := self._played_in(game_id):
            for catch_up in self._listeners.of(CATCH_UP):
                await catch_up(venues, due_at)

    def _is_in_time(self, at: float | None, deadline: float) -> bool:
        """`at` is when a move was made, which may be earlier than now but not later."""
        now = self._clock()
        return min(at or now, now) <= deadline

    def _played_in(self, game_id: int) -> Collection[Venue]:
        """Where moves are made that count if they were sent in time."""
        return ()

    async def show(self, game_id: int, present: Present) -> None:
        """Show a game. If it has never been seen and this fails, the game is undone."""
        message_id = await self._shown_or_undone(game_id, present, partial(self._undo, game_id))
        if message_id:
            noting = self._save_message(game_id, message_id)
            await if_possible(noting, f"The message of {self.noun} {game_id}")

    def _begin(self, game_id: int, due_at: float) -> None:
        self._clock.check()  # Or this game would be set back for a jump that came before it.
        self._unshown.add(game_id)
        self._set_due(game_id, due_at)

    def _resume(self, game_id: int, due_at: float, longest: float) -> None:
        """More than `longest` seconds from its end, it began by a clock that has been set back.

        Nothing tells how much of its time is left, so it ends now, like one that is overdue.
        """
        self._clock.check()
        self._set_due(game_id, due_at)
        if (left := due_at - self._clock()) > longest + SMALLEST_JUMP_SECONDS:
            self._set_back(game_id, left)

    def _set_due(self, game_id: int, due_at: float) -> None:
        async def end_when_due() -> None:
            await self._wait_until_due(game_id, due_at)
            await self._end(game_id)

        self._stop_timer(game_id)
        self._due_at[game_id] = due_at
        name = f"timer of {self.noun} {game_id}"
        self._timers[game_id] = self._background.spawn(end_when_due(), name)

    def _stop_timer(self, game_id: int) -> bool:
        timer = self._timers.pop(game_id, None)
        self._due_at.pop(game_id, None)
        if timer and timer is not asyncio.current_task():
            timer.cancel()
        return timer is not None

    def _close(self, game_id: int) -> bool:
        """True for the first caller only."""
        if was_open := self._stop_timer(game_id):
            self._unshown.discard(game_id)
            self._on_closed(game_id)
        return was_open

    async def _shown_or_undone(
        self,
        key: Hashable,
        present: Callable[[], Awaitable[T]],
        undo: Callable[[], Awaitable[None]],
    ) -> T:
        """`key` is in `_unshown` until it has been seen. Of a double tap, either may show it."""
        self._showings[key] += 1
        try:
            shown = await present()
        except Exception:
            if key in self._unshown and self._showings[key] == 1:
                self._unshown.discard(key)
                await undo()
            raise
        finally:
            self._showings -= Counter([key])
        self._unshown.discard(key)
        return shown

    async def _undo(self, game_id: int) -> None:
        if self._may_undo(game_id) and self._close(game_id):
            await self._now_or_later(partial(self._delete, game_id), f"undoing {game_id}")

    async def _end(self, game_id: int) -> None:
        async def score_and_announce() -> None:
            await self._score(game_id)
            self._announce(game_id)

        if self._close(game_id):
            await self._now_or_later(score_and_announce, f"scoring {game_id}")

    async def _now_or_later(self, write: Callable[[], Awaitable[None]], what: str) -> None:
        """Whoever is waiting is not kept waiting for a full or locked database."""
        try:
            await write()
        except DatabaseUnavailable as error:
            log.warning("The database is holding up a %s (%s): %s", self.noun, what, error)
            self._background.spawn(until_saved(write), f"{self.noun}: {what}")


def _is_failed_announcement(error: Exception) -> bool:
    return isinstance(error, AnnouncementFailed)


async def _caught(tell: Callable[[], Awaitable[None]]) -> AnnouncementFailed | None:
    try:
        await tell()
    except AnnouncementFailed as failure:
        return failure
    return None
