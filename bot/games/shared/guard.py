"""The one guard on open games: no answer of a word tool wins anybody one of them.

While someone plays a ranked game against the clock, the tools wait for them. Otherwise an answer
that gives away a game of the asker's venue, or one that they have joined, is withheld.
Any other game is a stranger's, and must refuse nobody. So the answer is given, and the asker is
marked as helped: should they turn up in that game, they play it unranked.
Suggestions come unasked, so they mark nobody: what would help is left out of them.
"""

import asyncio
from collections.abc import Iterable
from itertools import chain
from math import inf
from typing import NamedTuple, Protocol

from cachetools import TLRUCache

from bot.games.shared.spent_tries import mark_of
from bot.runtime.clock import Clock
from bot.storage.database import Database
from bot.storage.unavailable import DatabaseUnavailable
from core.errors import Refusal
from core.games.shared.spoilers import Lookup, Secret
from core.i18n import tr
from core.venue import Asker

_KEPT_SECONDS = 86400
"""After a game closes, since the bot may be off then and score it later."""


class OpenGame(NamedTuple):
    key: str
    """Its name among all games, as for a spent try."""
    closes_at: float
    is_near: bool
    """Whether it is in the asker's venue, or they have joined it."""
    secret: Secret


class KeepsSecrets(Protocol):
    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]: ...

    def is_on_the_clock(self, user_id: int) -> bool: ...

    def is_hushed(self, asker: Asker, word: str) -> bool: ...


class Guard:
    def __init__(self, database: Database, clock: Clock, games: Iterable[KeepsSecrets]) -> None:
        self._database = database
        self._games = games
        self._marks: TLRUCache[str, float] = TLRUCache(inf, lambda _, until, now: until, clock)
        """Every entry is checked against these, so all of them are held in memory."""

    async def resume(self) -> None:
        rows = await self._database.all("SELECT mark, expires_at FROM help_marks")
        self._marks.update((row["mark"], row["expires_at"]) for row in rows)

    async def check(self, asker: Asker, lookup: Lookup) -> None:
        """Call it before an answer is shown."""
        if self._is_on_the_clock(asker):
            raise Refusal(tr("You have a timed game in play, so my word tools wait until it ends."))
        await self.check_secrets(asker, lookup)

    async def check_secrets(self, asker: Asker, lookup: Lookup) -> None:
        """As `check`, for an answer that finds no words and so need not wait."""
        games = await self._open_games(asker, lookup)
        helped = await asyncio.to_thread(_helped, games, lookup)
        await self._mark(asker.id, helped)

    async def suggestions(self, asker: Asker, lookup: Lookup) -> list[str]:
        """Those of the words to be shown that may be."""
        if self._is_on_the_clock(asker):
            return []
        return await asyncio.to_thread(_harmless, await self._open_games(asker, lookup), lookup)

    def has_helped(self, key: str, user_id: int) -> bool:
        return mark_of(key, user_id) in self._marks

    def is_hushed(self, asker: Asker, word: str) -> bool:
        return any(game.is_hushed(asker, word) for game in self._games)

    def _is_on_the_clock(self, asker: Asker) -> bool:
        return any(game.is_on_the_clock(asker.id) for game in self._games)

    async def _open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return chain(*[await game.open_games(asker, lookup) for game in self._games])

    async def _mark(self, user_id: int, helped: Iterable[OpenGame]) -> None:
        marks = {
            mark_of(game.key, user_id): game.closes_at + _KEPT_SECONDS
            for game in helped
            if not self.has_helped(game.key, user_id)
        }
        if not marks:
            return
        self._marks.update(marks)  # First, in case their game is scored meanwhile.
        try:
            await self._database.append({"REPLACE INTO help_marks VALUES (?, ?)": [*marks.items()]})
        except DatabaseUnavailable:
            for unsaved in marks:
                self._marks.pop(unsaved, None)
            raise


def _helped(open_games: Iterable[OpenGame], lookup: Lookup) -> list[OpenGame]:
    """The games with which the answer helps, unless it has to be refused."""
    games = list(open_games)
    for game in games:
        if game.is_near and game.secret.is_given_away_by(lookup):
            raise Refusal(tr(game.secret.refusal))
    return [game for game in games if game.secret.is_helped_by(lookup)]


def _harmless(open_games: Iterable[OpenGame], lookup: Lookup) -> list[str]:
    words = list(lookup.shown)
    for game in open_games:
        if game.is_near and game.secret.is_given_away_by(lookup):
            return []
        words = [word for word in words if not game.secret.hides(word)]
    return words
