"""Private links to the touch board."""

import secrets

from bot.games.puzzle.service import Puzzles
from bot.games.rounds.archive import OUT_OF_DATE
from bot.games.rounds.service import Play
from bot.games.shared.roster import Roster
from bot.games.touch_board import link_queries as stored
from bot.runtime.clock import Clock
from bot.storage.database import Database
from core.errors import Refusal
from core.games.touch_board import Kind, Link, Target
from core.i18n import mark, tr
from core.venue import Asker

EXPIRED = mark("This link has expired: ask for a new one where you got it.")
MATCH_HOURS, OTHER_HOURS = 3, 24
_KEPT = 5
"""More than one, since either answer to a double tap may be the one that is opened."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Links:
    def __init__(
        self, database: Database, clock: Clock, play: Play, puzzles: Puzzles, roster: Roster
    ) -> None:
        self._database = database
        self._clock = clock
        self._play = play
        self._puzzles = puzzles
        self._roster = roster

    async def issue(self, asker: Asker, target: Target) -> tuple[str, Link]:
        """A token, which is kept nowhere, and what it opens."""
        if target.kind is Kind.MATCH:
            if not (await self._play.find(asker, target.id)).is_visible_to(asker):
                raise Refusal(tr(OUT_OF_DATE))
        elif target.kind is Kind.PUZZLE:
            await self._puzzles.find(asker.venue.id, target.id)
        elif target.kind is Kind.ROOM:
            raise Refusal(tr("A room needs its code."))
        now, hours = self._clock(), MATCH_HOURS if target.kind is Kind.MATCH else OTHER_HOURS
        holder = Asker(asker.player, asker.venue, asker.channel_id)
        token, link = new_token(), Link(holder, target, now + hours * 3600)
        async with self._database.transaction() as transaction:
            self._roster.check(asker.venue.id, asker.id)
            await stored.forget_expired(transaction, now)
            await stored.add_link(transaction, token, link, keep=_KEPT)
        return token, link

    async def open(self, token: str) -> Link:
        link = await stored.read_link(self._database, token)
        if link is None or link.expires_at <= self._clock():
            raise Refusal(tr(EXPIRED))
        self._roster.check(link.asker.venue.id, link.asker.id)
        return link
