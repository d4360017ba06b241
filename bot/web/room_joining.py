"""Opening and joining a party's room, over HTTP."""

from ipaddress import ip_address

from aiohttp import web
from pydantic import ValidationError

from bot.games.touch_board.rooms import NoSuchRoom, Rooms
from bot.runtime.rate_limit import TokenBuckets
from bot.storage.unavailable import DatabaseUnavailable, report
from bot.web.limits import WRONG_CODES_A_MINUTE
from bot.web.messages import Joining
from bot.web.site import Site
from core.errors import Refusal
from core.games.touch_board import read_code
from core.i18n import tr


class RoomJoining:
    def __init__(self, rooms: Rooms, site: Site) -> None:
        self._rooms = rooms
        self._site = site
        self._guesses = TokenBuckets(WRONG_CODES_A_MINUTE / 60, WRONG_CODES_A_MINUTE)

    async def describe(self, request: web.Request) -> web.Response:
        return web.json_response(
            {"hasRooms": self._site.has_rooms, "mayOpen": self._may_open(request)}
        )

    async def join(self, request: web.Request) -> web.Response:
        if not self._site.has_rooms:
            return _refusal(tr("This board is opened from Discord, and has no rooms."), 404)
        try:
            # Before a guess is taken, which a slow sender would otherwise hold.
            joining = Joining.model_validate_json(await request.read())
        except (ValidationError, web.RequestPayloadError):
            return _refusal(tr("I could not read that name and code."), 400)
        if not self._guesses.take(request.remote):
            return _refusal(tr("Too many wrong codes: wait a minute, then try again."), 429)
        is_wrong = False
        try:
            return web.json_response(await self._seat(request, joining))
        except DatabaseUnavailable as error:
            return _refusal(report(error), 503)
        except Refusal as refusal:
            is_wrong = isinstance(refusal, NoSuchRoom)
            return _refusal(str(refusal), 400)
        finally:
            # Taken first and given back, so that guesses sent all at once count too.
            if not is_wrong:
                self._guesses.take(request.remote, -1)

    async def _seat(self, request: web.Request, joining: Joining) -> dict[str, str]:
        if joining.code is not None:
            code, token = (
                read_code(joining.code),
                await self._rooms.join(joining.code, joining.name),
            )
        elif self._may_open(request):
            code, token = await self._rooms.open_and_join(joining.name)
        else:
            raise Refusal(tr("Only the host's own computer can open a room."))
        return {"token": token, "code": code}

    def _may_open(self, request: web.Request) -> bool:
        return self._site.has_rooms and ip_address(request.remote or "0.0.0.0").is_loopback


def _refusal(sentence: str, status: int) -> web.Response:
    return web.json_response({"refusal": sentence}, status=status)
