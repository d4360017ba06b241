"""Private links to the touch board."""

from functools import partial

from bot.games.daily.service import DailyGames
from bot.games.puzzle.service import Puzzles
from bot.games.rounds.events import POST_BOARD
from bot.games.rounds.finished.archive import OUT_OF_DATE
from bot.games.rounds.service import Rounds
from bot.games.shared.game import Service, Shared
from bot.games.touch_board import link_queries as stored
from bot.games.touch_board.link_queries import new_token
from bot.games.touch_board.rooms import Rooms
from bot.runtime.rate_limit import RateLimit
from core.errors import Refusal
from core.games.rounds.round import Round
from core.games.touch_board import GameKind, Link, Target
from core.i18n import mark, tr
from core.venue import Asker

EXPIRED = mark("This link has expired: ask for a new one where you got it.")
DAY_IS_OVER = mark("That day is over: /daily has today's games.")
MATCH_HOURS, OTHER_HOURS = 3, 24
_KEPT = 5
"""More than one, since either answer to a double tap may be the one that is opened."""


class Expired(Refusal):
    """Or there never was such a link."""


class Links(Service):
    """Issuing a link, and what its holder may do about rounds besides entering words."""

    def __init__(self, shared: Shared, rooms: Rooms) -> None:
        super().__init__(shared)
        self._rounds, self._puzzles = shared.games[Rounds], shared.games[Puzzles]
        self._daily, self._rooms = shared.games[DailyGames], rooms
        self._issuing = RateLimit(30, 60)

    async def issue(self, asker: Asker, target: Target) -> tuple[str, Link]:
        """A token, which is kept nowhere, and what it opens."""
        self._issuing.check(asker.id)
        if target.kind is GameKind.MATCH:
            if not (await self._rounds.find(asker, target.id)).is_visible_to(asker):
                raise Refusal(tr(OUT_OF_DATE))
        elif target.kind is GameKind.PUZZLE:
            await self._puzzles.find(asker.venue.id, target.id)
        elif target.kind is GameKind.ROOM:
            raise Refusal(tr("A room needs its code."))
        now, hours = self._clock(), MATCH_HOURS if target.kind is GameKind.MATCH else OTHER_HOURS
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
            raise Expired(tr(EXPIRED))
        self._roster.check(link.asker.venue.id, link.asker.id)
        return link

    async def current_round(self, asker: Asker, target: Target) -> Round | None:
        """A match's latest round, or the asker's attempt at a daily board if they have begun."""
        if target.kind is GameKind.MATCH:
            latest = await stored.latest_round(self._database, target.id)
            return await self._rounds.outcome_of(asker, await self._rounds.find(asker, latest))
        return await self._daily.attempt(asker, target.day)

    async def start(self, link: Link) -> None:
        """A room's chosen game, or the daily board."""
        if link.target.kind is not GameKind.DAILY_BOARD:
            await self._rooms.start(link.asker)
        elif round_ := await self._daily.board(link.asker, link.target.day):
            await self._rounds.show(round_, _on_the_page)
        else:
            raise Refusal(tr(DAY_IS_OVER))

    async def go_on(self, link: Link, round_: Round) -> None:
        post_board = next(iter(self._listeners.of(POST_BOARD)), None)
        if link.target.kind is GameKind.ROOM:
            await self._rooms.go_on(link.asker, round_.id)
        elif round_.ends_match or post_board is None:
            raise Refusal(tr("Start the next round in Discord."))
        elif not self._rounds.running(link.asker):
            following = await self._rounds.following(link.asker, round_.id)
            started = await self._rounds.start(link.asker, following)
            await self._rounds.show(started, partial(post_board, started))

    async def stop(self, link: Link, round_: Round) -> None:
        if link.target.kind is GameKind.ROOM:
            await self._rooms.stop(link.asker, round_.id)
        elif round_.channel_id is None:
            await self._rounds.finish_attempt(link.asker, round_.id)
        else:
            await self._rounds.stop(link.asker, round_.id)
        await self._rounds.hand_in(link.asker, round_.id)  # Their page sent its words before this.


async def _on_the_page() -> None:
    """A page asks again until it has seen its game, so showing one there cannot fail."""
