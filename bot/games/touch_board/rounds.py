"""What the holder of a link may do about rounds, besides entering words."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.games.daily.service import DailyPlay
from bot.games.rounds.engine import Rounds
from bot.games.rounds.service import Play
from bot.games.touch_board import link_queries as stored
from bot.games.touch_board.rooms import Rooms
from bot.storage.database import Database
from core.errors import Refusal
from core.games.rounds.round import Round
from core.games.touch_board import Kind, Link, Target
from core.i18n import mark, tr
from core.venue import Asker

DAY_IS_OVER = mark("That day is over: /daily has today's games.")


class TouchRounds:
    def __init__(
        self, database: Database, rounds: Rounds, play: Play, daily: DailyPlay, rooms: Rooms
    ) -> None:
        self._database = database
        self._rounds = rounds
        self._play = play
        self._daily = daily
        self._rooms = rooms
        self._handed_in: dict[int, set[int]] = {}
        rounds.on_closed.append(self._on_closed)
        self.presenter: Callable[[Round], Awaitable[int | None]] | None = None
        """Chat's way to show a round that was started from the page."""

    async def current(self, asker: Asker, target: Target) -> Round | None:
        """A match's latest round, or the asker's attempt at a daily board if they have begun."""
        if target.kind is Kind.MATCH:
            round_id: int | None = await stored.latest_round(self._database, target.id)
        else:
            round_id = await stored.daily_attempt(self._database, asker, target.day)
        return await self._play.find(asker, round_id) if round_id else None

    async def start(self, link: Link) -> None:
        """A room's chosen game, or the daily board."""
        if link.target.kind is not Kind.DAILY_BOARD:
            await self._rooms.start(link.asker)
        elif round_ := await self._daily.board(link.asker, link.target.day):
            await self._play.show(round_, _on_the_page)
        else:
            raise Refusal(tr(DAY_IS_OVER))

    async def go_on(self, link: Link, round_: Round) -> None:
        if link.target.kind is Kind.ROOM:
            await self._rooms.go_on(link.asker, round_.id)
        elif round_.ends_match or self.presenter is None:
            raise Refusal(tr("Start the next round in Discord."))
        elif not self._play.running(link.asker):
            following = await self._play.following(link.asker, round_.id)
            started = await self._play.start(link.asker, following)
            await self._play.show(started, partial(self.presenter, started))

    async def stop(self, link: Link, round_: Round) -> None:
        if link.target.kind is Kind.ROOM:
            await self._rooms.stop(link.asker, round_.id)
        elif round_.channel_id is None:
            await self._daily.finish(link.asker, round_.id)
        else:
            await self._play.stop(link.asker, round_.id)

    async def hand_in(self, link: Link, round_: Round) -> None:
        """The page has no more words to send. If nobody else may have, the grace is cut short."""
        live = self._rounds.find(round_.id)
        if live is None or live.closed or self._rounds.is_open(live):
            return
        done = self._handed_in.setdefault(round_.id, set())
        done.add(link.asker.id)
        if done >= live.players.keys() and not live.typing:
            await self._rounds.stop(live)

    def _on_closed(self, round_: Round) -> None:
        self._handed_in.pop(round_.id, None)


async def _on_the_page() -> None:
    """A page asks again until it has seen its game, so showing one there cannot fail."""
