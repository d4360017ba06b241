"""The one guard on open games: no answer of a word tool wins anybody one of them.

An answer that gives away a game of the asker's venue, or one that they have joined, is withheld.
Any other game is a stranger's, and must refuse nobody. So the answer is given, and the asker is
marked as helped: should they turn up in that game, they play it unranked.
"""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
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

    def is_hushed(self, asker: Asker, word: str) -> bool: ...


class _Ruling(NamedTuple):
    refusal: str | None
    words: list[str]
    helps: dict[str, float]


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
        if refusal := (await self._rule(asker, lookup, are_suggestions=False)).refusal:
            raise Refusal(tr(refusal))

    async def suggestions(self, asker: Asker, lookup: Lookup) -> list[str]:
        """Those of the words to be shown that may be."""
        return (await self._rule(asker, lookup, are_suggestions=True)).words

    def has_helped(self, key: str, user_id: int) -> bool:
        return mark_of(key, user_id) in self._marks

    def is_hushed(self, asker: Asker, word: str) -> bool:
        return any(game.is_hushed(asker, word) for game in self._games)

    async def _rule(self, asker: Asker, lookup: Lookup, *, are_suggestions: bool) -> _Ruling:
        open_games = [await game.open_games(asker, lookup) for game in self._games]
        ruling = await asyncio.to_thread(_rule, chain(*open_games), lookup, are_suggestions)
        marks = {
            mark_of(key, asker.id): closes_at + _KEPT_SECONDS
            for key, closes_at in ruling.helps.items()
            if not self.has_helped(key, asker.id)
        }
        if marks:
            self._marks.update(marks)  # First, in case their game is scored meanwhile.
            try:
                await self._database.append(
                    {"REPLACE INTO help_marks VALUES (?, ?)": [*marks.items()]}
                )
            except DatabaseUnavailable:
                for unsaved in marks:
                    self._marks.pop(unsaved, None)
                raise
        return ruling


def _rule(open_games: Iterable[OpenGame], lookup: Lookup, are_suggestions: bool) -> _Ruling:
    games = list(open_games)
    near = [game.secret for game in games if game.is_near]
    for secret in near:
        if secret.is_given_away_by(lookup):
            return _Ruling(secret.refusal, [], {})
    if are_suggestions:
        fit = [word for word in lookup.shown if not any(secret.hides(word) for secret in near)]
        lookup = replace(lookup, shown=fit)
    helps = {
        key: closes_at
        for key, closes_at, is_near, secret in games
        if secret.is_helped_by(lookup) or (not is_near and secret.is_given_away_by(lookup))
    }
    return _Ruling(None, list(lookup.shown), helps)
