"""Opening and joining a party's room, over HTTP."""

import asyncio
from ipaddress import ip_address

from aiohttp import web
from pydantic import ValidationError

from bot.games.touch_board.rooms import Rooms
from bot.runtime.rate_limit import TokenBuckets
from bot.storage.unavailable import DatabaseUnavailable, report
from bot.web.limits import WRONG_CODES_A_MINUTE
from bot.web.messages import Joining
from bot.web.site import Site
from core.errors import Refusal
from core.games.touch_board import Room
from core.i18n import mark, tr

_NO_ROOMS = mark("This board is opened from Discord, and has no rooms.")


class TooManyGuesses(Refusal):
    pass


class RoomJoining:
    def __init__(self, rooms: Rooms, site: Site) -> None:
        self._rooms = rooms
        self._site = site
        self._guesses = TokenBuckets(WRONG_CODES_A_MINUTE / 60, WRONG_CODES_A_MINUTE)
        self._guessing = asyncio.Lock()

    async def find(self, address: str | None, code: str) -> Room:
        """One at a time, so that wrong codes sent all at once count, and right ones never do."""
        if not self._site.has_rooms:
            raise Refusal(tr(_NO_ROOMS))
        async with self._guessing:
            if not self._guesses.take(address):
                raise TooManyGuesses(tr("Too many wrong codes: wait a minute, then try again."))
            room = await self._rooms.find(code)
            self._guesses.take(address, -1)
            return room

    async def describe(self, request: web.Request) -> web.Response:
        return web.json_response(
            {"hasRooms": self._site.has_rooms, "mayOpen": self._may_open(request)}
        )

    async def join(self, request: web.Request) -> web.Response:
        if not self._site.has_rooms:
            return _refusal(tr(_NO_ROOMS), 404)
        try:
            joining = Joining.model_validate_json(await request.read())
        except (ValidationError, web.RequestPayloadError):
            return _refusal(tr("I could not read that name and code."), 400)
        try:
            return web.json_response(await self._seat(request, joining))
        except DatabaseUnavailable as error:
            return _refusal(report(error), 503)
        except Refusal as refusal:
            return _refusal(str(refusal), 429 if isinstance(refusal, TooManyGuesses) else 400)

    async def _seat(self, request: web.Request, joining: Joining) -> dict[str, str]:
        if joining.code is not None:
            code = (await self.find(request.remote, joining.code)).code
            token = await self._rooms.join(code, joining.name)
        elif self._may_open(request):
            code, token = await self._rooms.open_and_join(joining.name)
        else:
            raise Refusal(tr("Only the host's own computer can open a room."))
        return {"token": token, "code": code}

    def _may_open(self, request: web.Request) -> bool:
        return self._site.has_rooms and ip_address(request.remote or "0.0.0.0").is_loopback


def _refusal(sentence: str, status: int) -> web.Response:
    return web.json_response({"refusal": sentence}, status=status)
