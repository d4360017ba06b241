"""Opening and joining a party's room, over HTTP."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from ipaddress import ip_address

from aiohttp import web
from pydantic import ValidationError

from bot.app import App
from bot.games.touch_board.rooms import NoSuchRoom
from bot.games.touch_board.seats import Seat
from bot.runtime.rate_limit import TokenBuckets
from bot.storage.unavailable import DatabaseUnavailable, report
from bot.web.limits import WRONG_CODES_A_MINUTE
from bot.web.messages import Joining
from bot.web.site import Site
from core.errors import Refusal
from core.games.touch_board import MOVE_CODE_LENGTH, Room, read_code
from core.i18n import mark, tr

_NO_ROOMS = mark("This board is opened from Discord, and has no rooms.")


class TooManyGuesses(Refusal):
    """Of a code, from one address."""


class RoomJoining:
    def __init__(self, app: App, site: Site) -> None:
        self._app = app
        self._site = site
        self._guesses = TokenBuckets(WRONG_CODES_A_MINUTE / 60, WRONG_CODES_A_MINUTE)
        self._turn = asyncio.Lock()

    async def describe(self, request: web.Request) -> web.Response:
        return web.json_response(
            {"hasRooms": self._site.has_rooms, "mayOpen": self._may_open(request)}
        )

    async def find(self, address: str | None, code: str) -> Room:
        if not self._site.has_rooms:
            raise Refusal(tr(_NO_ROOMS))
        async with self._guessing(address):
            return await self._app.rooms.find(code)

    async def join(self, request: web.Request) -> web.Response:
        if not self._site.has_rooms:
            return _refusal(tr(_NO_ROOMS), 404)
        try:
            joining = Joining.model_validate_json(await request.read())
        except (ValidationError, web.RequestPayloadError):
            return _refusal(tr("I could not read that name and code."), 400)
        try:
            return web.json_response((await self._seat(request, joining))._asdict())
        except DatabaseUnavailable as error:
            return _refusal(report(error), 503)
        except Refusal as refusal:
            return _refusal(str(refusal), 429 if isinstance(refusal, TooManyGuesses) else 400)

    async def _seat(self, request: web.Request, joining: Joining) -> Seat:
        seats, code = self._app.seats, joining.code
        if code is None:
            if not self._may_open(request):
                raise Refusal(tr("Only the host's own computer can open a room."))
        elif not read_code(code):
            raise Refusal(tr("Type the room code, which is on the host's screen."))
        elif len(read_code(code)) == MOVE_CODE_LENGTH:
            async with self._guessing(request.remote):
                return await seats.move(code, joining.browser)
        else:
            await self.find(request.remote, code)
        return await seats.join(code, joining.name, joining.browser)

    @asynccontextmanager
    async def _guessing(self, address: str | None) -> AsyncIterator[None]:
        """One at a time, so that wrong codes sent all at once count, and right ones never do."""
        async with self._turn:
            if not self._guesses.take(address, 1):
                raise TooManyGuesses(tr("Too many wrong codes: wait a minute, then try again."))
            self._guesses.take(address, -1)
            try:
                yield
            except NoSuchRoom:
                self._guesses.take(address)
                raise

    def _may_open(self, request: web.Request) -> bool:
        return self._site.has_rooms and ip_address(request.remote or "0.0.0.0").is_loopback


def _refusal(sentence: str, status: int) -> web.Response:
    return web.json_response({"refusal": sentence}, status=status)
