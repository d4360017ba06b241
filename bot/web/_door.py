"""The way into a party's room."""

from ipaddress import ip_address

from aiohttp import web
from pydantic import ValidationError

from bot.games._rooms import NoSuchRoom, Rooms
from bot.web._limits import WRONG_CODES_A_MINUTE, Allowance
from bot.web._messages import Joining
from bot.web._site import Site
from core._speech import tr
from core._touch import read_code, read_name
from core.errors import Refusal


class Door:
    def __init__(self, rooms: Rooms, site: Site) -> None:
        self._rooms = rooms
        self._site = site
        self._guesses = Allowance(WRONG_CODES_A_MINUTE / 60, WRONG_CODES_A_MINUTE)

    async def describe(self, request: web.Request) -> web.Response:
        return web.json_response(
            {"hasRooms": self._site.has_rooms, "mayOpen": self._may_open(request)}
        )

    async def join(self, request: web.Request) -> web.Response:
        if not self._site.has_rooms:
            return _refusal(tr("This board is opened from Discord, and has no rooms."), 404)
        if not self._guesses.take(request.remote):
            return _refusal(tr("Too many wrong codes: wait a minute, then try again."), 429)
        is_wrong = False
        try:
            return web.json_response(await self._seat(request))
        except ValidationError:
            return _refusal(tr("I could not read that name and code."), 400)
        except Refusal as refusal:
            is_wrong = isinstance(refusal, NoSuchRoom)
            return _refusal(str(refusal), 400)
        finally:
            # Taken first and given back, so that guesses sent all at once count too.
            if not is_wrong:
                self._guesses.take(request.remote, -1)

    async def _seat(self, request: web.Request) -> dict[str, str]:
        joining = Joining.model_validate_json(await request.read())
        name, code = joining.name, joining.code
        if code is None:
            if not self._may_open(request):
                raise Refusal(tr("Only the host's own computer can open a room."))
            read_name(name, self._rooms.language)  # So that a refused name opens no room.
            code = await self._rooms.open()
        return {"token": await self._rooms.join(code, name), "code": read_code(code)}

    def _may_open(self, request: web.Request) -> bool:
        return self._site.has_rooms and ip_address(request.remote or "0.0.0.0").is_loopback


def _refusal(sentence: str, status: int) -> web.Response:
    return web.json_response({"refusal": sentence}, status=status)
