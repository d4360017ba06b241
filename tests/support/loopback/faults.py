"""Ways for a request to go wrong. Each is a coroutine function of the request's transport."""

import asyncio
import json
import socket
import struct
from dataclasses import dataclass

from aiohttp import web

ALWAYS = float("inf")


def json_response(body, status=200, headers=None):
    # discord.py reads JSON only when the content type has no charset.
    headers = {"Content-Type": "application/json"} | (headers or {})
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def error(status, code=0):
    async def respond(transport):
        return json_response({"message": "Refused by the test", "code": code}, status)

    return respond


def rate_limit(seconds, *, everywhere=False):
    async def respond(transport):
        body = {"message": "Rate limited", "retry_after": seconds, "global": everywhere}
        return json_response(body, 429, {"Via": "1.1 google"})

    return respond


def cloudflare(status):
    """A web page from the proxy in front of Discord, which discord.py never retries."""

    async def respond(transport):
        return web.Response(text="<html>Access denied</html>", status=status)

    return respond


async def reset(transport):
    no_linger = struct.pack("ii", 1, 0)
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_linger)
    transport.abort()
    return web.Response()


class Hold:
    """Keeps a request waiting until `release`; it then goes on as usual, or meets a fault."""

    def __init__(self, then=None):
        self._then = then
        self.reached = False
        self._released = asyncio.Event()
        self.release = self._released.set

    async def __call__(self, transport):
        self.reached = True
        await self._released.wait()
        return self._then and await self._then(transport)


@dataclass
class Fault:
    kind: str
    channel: object
    respond: object
    times: float
    applied: bool
    """Whether the request takes effect first, so that only its answer is lost."""


PASSING_FAULTS = {
    "429": rate_limit(0.1),
    "global 429": rate_limit(0.1, everywhere=True),
    "500": error(500),
    "503": error(503),
    "reset": reset,
}
LASTING_FAULTS = {
    "429": rate_limit(0.01),
    "500": error(500),
    "503": error(503),
    "reset": reset,
    "proxy 429": cloudflare(429),
    "proxy 403": cloudflare(403),
}
