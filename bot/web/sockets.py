"""Every open page: admitting it, reading its messages, and telling it of changes."""

import asyncio
import logging
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.app import App
from bot.games.puzzle.moves import PUZZLE_SOLVED
from bot.games.rounds.events import (
    ROUND_CHANGED,
    ROUND_CLOSED,
    ROUND_REVEALED,
    ROUND_SCORED,
    ROUND_STARTED,
)
from bot.games.rounds.service import Rounds
from bot.games.touch_board.links import Expired
from bot.games.touch_board.rooms import CLOSED, NO_SEAT, ROOM_CHANGED, NoSuchRoom
from bot.runtime.rate_limit import TokenBuckets
from bot.storage.unavailable import HELD_UP, DatabaseUnavailable, report
from bot.web import limits
from bot.web.connections import Connection, Connections
from bot.web.messages import HELLOS, MESSAGES, Hello
from bot.web.open_page import FAULT, OpenPage
from bot.web.page_game import PageGame
from bot.web.page_socket import FOR_GOOD, FOR_NOW, PageSocket
from bot.web.room_joining import RoomJoining, TooManyGuesses
from bot.web.site import Site
from bot.web.table_game import TableGame
from core.errors import Refusal
from core.games.rounds.round import Round
from core.games.touch_board import GameKind, Link, Target
from core.i18n import mark, tr
from core.venue import COMPUTER_ID, Asker, Player, Venue

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 0.75
UNREADABLE = mark("I could not read this page's message: reload it.")
TOO_MANY = mark("Too many pages are open: try again shortly.")
TOO_FAST = mark("That was too much at once: carrying on in a moment.")


class Sockets:
    def __init__(
        self, app: App, site: Site, connections: Connections, joining: RoomJoining
    ) -> None:
        self._joining = joining
        self._app = app
        self._site = site
        self._connections = connections
        self._retrying = asyncio.Lock()
        self._open: set[PageSocket] = set()
        self._pages: dict[Hashable, list[OpenPage]] = {}
        """By channel, and by venue and player."""
        self._message_limit = TokenBuckets(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
        self._progressing: set[int] = set()
        listen = app.listeners.add
        for event in (ROUND_STARTED, ROUND_REVEALED, ROUND_CLOSED, ROUND_SCORED):
            listen(event, lambda round_: self._refresh(round_.place))
        listen(ROUND_CHANGED, self._on_entry)
        listen(ROOM_CHANGED, self._refresh)
        listen(PUZZLE_SOLVED, lambda solved: self._refresh(solved.channel_id))

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if not self._connections.has_room_for_a_page:
            raise web.HTTPServiceUnavailable(text=tr(TOO_MANY))
        socket = PageSocket(Connection.of(request))
        await socket.prepare(request)
        socket.connection.allow(limits.HELLO_SECONDS + limits.GOODBYE_SECONDS)
        self._open.add(socket)
        try:
            await self._converse(socket, request.remote)
        finally:
            self._open.discard(socket)
            socket.connection.end_soon()
        return socket

    async def close(self, _: web.Application) -> None:
        for socket in self._open:
            socket.connection.end_soon()
        closings = (each.close(code=WSCloseCode.SERVICE_RESTART) for each in list(self._open))
        await asyncio.gather(*closings, return_exceptions=True)

    async def _converse(self, socket: PageSocket, address: str | None) -> None:
        try:
            # The token comes in a message, since an address or a header may be logged on the way.
            async with asyncio.timeout(limits.HELLO_SECONDS):
                first = await socket.receive()
            if first.type is WSMsgType.TEXT:
                game = await self._game_for(socket, first.data, address)
                await self._attend(socket, OpenPage(self._app, socket, game, self._retrying))
        except TimeoutError:
            await socket.turn_away(FOR_NOW, tr("That took too long: trying again."))
        except ValidationError:
            await socket.turn_away(FOR_GOOD, tr(UNREADABLE))
        except TooManyGuesses as refusal:
            await socket.turn_away(FOR_NOW, str(refusal))
        except Refusal as refusal:
            await socket.turn_away(FOR_GOOD, str(refusal))
        except DatabaseUnavailable as error:
            await socket.turn_away(FOR_NOW, report(error, HELD_UP))
        except ConnectionError:
            pass
        except Exception:
            log.exception("A page's message failed")
            await socket.turn_away(FOR_NOW, tr(FAULT))

    async def _game_for(self, socket: PageSocket, text: str, address: str | None) -> PageGame:
        app, hello = self._app, HELLOS.validate_json(text)
        if isinstance(hello, Hello):
            link = await self._open_link(hello, address)
            return PageGame(app, self._site, hello.token, link, socket.tell)
        room = await self._joining.find(address, hello.watch)
        unused_id = COMPUTER_ID - room.id
        nobody = Asker(Player(unused_id, ""), Venue.party(), room.id)
        link = Link(nobody, Target(GameKind.ROOM, room.id), inf)
        return TableGame(app, self._site, "", link, socket.tell)

    async def _open_link(self, hello: Hello, address: str | None) -> Link:
        try:
            return await self._app.links.open(hello.token)
        except Expired:
            if not hello.room:
                raise
        try:
            await self._joining.find(address, hello.room)
        except NoSuchRoom:
            raise Refusal(tr(CLOSED)) from None
        raise Refusal(tr(NO_SEAT))

    async def _attend(self, socket: PageSocket, page: OpenPage) -> None:
        player = page.game.asker.venue.id, page.game.asker.id
        if not self._message_limit.take(player, 5):
            await socket.turn_away(FOR_NOW, tr(TOO_FAST))
            return
        if not self._connections.has_room_for_a_page:
            await socket.turn_away(FOR_NOW, tr(TOO_MANY))
            return
        self._connections.admit(socket.connection)
        socket.connection.allow(limits.SILENT_SECONDS)
        with ExitStack() as stack:
            stack.enter_context(self._listed(page, player))
            stack.enter_context(self._listed(page, page.game.asker.channel_id or 0))
            # The oldest goes, since a phone that slept leaves dead sockets behind.
            for old in self._pages[player][: -limits.MAX_SOCKETS_A_PLAYER]:
                old.dismiss(mark("You have opened the board somewhere else: reload to play here."))
            if page.game.link.target.kind is GameKind.ROOM and not isinstance(page.game, TableGame):
                stack.enter_context(self._app.rooms.visiting(page.game.asker))
            await page.show()
            stack.callback(self._app.background.spawn(page.keep_showing(), "page").cancel)
            await self._listen(socket, page, player)

    async def _listen(self, socket: PageSocket, page: OpenPage, player: Hashable) -> None:
        async for frame in socket:
            if frame.type is WSMsgType.ERROR:
                break
            socket.connection.allow(limits.SILENT_SECONDS)
            is_control = frame.type in (WSMsgType.PING, WSMsgType.PONG)
            message = None if is_control else MESSAGES.validate_json(frame.data)
            if not self._message_limit.take(player, message.cost if message else 1):
                await socket.turn_away(FOR_NOW, tr(TOO_FAST))
                break
            if message:
                await page.hear(message)
            elif frame.type is WSMsgType.PING:
                await socket.pong(frame.data)

    @contextmanager
    def _listed(self, page: OpenPage, place: Hashable) -> Iterator[None]:
        pages = self._pages.setdefault(place, [])
        pages.append(page)
        try:
            yield
        finally:
            pages.remove(page)
            if not pages:
                del self._pages[place]

    def _refresh(self, place: Hashable) -> None:
        for page in self._pages.get(place, ()):
            page.refresh()

    def _on_entry(self, round_: Round) -> None:
        if round_.id not in self._progressing and round_.place in self._pages:
            self._progressing.add(round_.id)
            asyncio.get_running_loop().call_later(PROGRESS_SECONDS, self._tell_progress, round_)

    def _tell_progress(self, round_: Round) -> None:
        self._progressing.discard(round_.id)
        if scene := self._app.games[Rounds].scene(round_.id):
            for page in self._pages.get(round_.place, ()):
                page.update(scene)
