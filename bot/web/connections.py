"""Listening for connections, each of which has a deadline and is cut off at it.

aiohttp only ever closes a connection, which waits for ever on a peer that does not read.
"""

import asyncio
import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import cast

from aiohttp import web

from bot.web import limits

_NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Connections:
    """When there are too many, the oldest that has shown no link makes way for the newest."""

    def __init__(self) -> None:
        self._most = limits.most_connections()
        self._strangers: dict[Connection, None] = {}
        self._pages: set[Connection] = set()

    @property
    def has_room_for_a_page(self) -> bool:
        """Some places are never given to pages, so that a visitor can be told that it is full."""
        return len(self._pages) < min(limits.MAX_SOCKETS, self._most * 0.9)

    async def bind(
        self, http: Callable[[], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        """It accepts none until `start_serving`."""
        return await asyncio.get_running_loop().create_server(
            lambda: Connection(self, http()),
            host,
            port,
            backlog=limits.MAX_SOCKETS,
            start_serving=False,
        )

    def add(self, connection: "Connection") -> None:
        self._strangers[connection] = None
        if len(self._strangers) + len(self._pages) > self._most:
            next(iter(self._strangers)).drop()

    def admit(self, connection: "Connection") -> None:
        """It has shown a link."""
        if connection in self._strangers:
            del self._strangers[connection]
            self._pages.add(connection)

    def remove(self, connection: "Connection") -> None:
        self._strangers.pop(connection, None)
        self._pages.discard(connection)

    def drop_all(self) -> None:
        for connection in [*self._strangers, *self._pages]:
            connection.drop()


class Connection(asyncio.Protocol):
    """Stands between a transport and aiohttp, and passes everything on."""

    _transport: asyncio.Transport

    def __init__(self, connections: Connections, http: asyncio.Protocol) -> None:
        self._connections = connections
        self._http = http
        self._made_at = monotonic()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._is_lost = False

    @staticmethod
    def of(request: web.Request) -> "Connection":
        if request.transport is None:
            raise ConnectionResetError
        return cast("Connection", request.transport.get_protocol())

    @property
    def may_be_reused(self) -> bool:
        """Whether another request could be answered well before its deadline."""
        return monotonic() - self._made_at < limits.REUSE_SECONDS

    def allow(self, seconds: float) -> None:
        """Move its deadline to that long from now."""
        self._drop_after("deadline", seconds)

    def end_soon(self) -> None:
        """Leave it a moment for a goodbye, which nothing can lengthen."""
        if "goodbye" not in self._timers:
            self._drop_after("goodbye", limits.GOODBYE_SECONDS)

    def drop(self) -> None:
        self._connections.remove(self)
        # Or the system would go on holding what is unread. It fails on one that has just closed.
        with suppress(OSError):
            if raw := self._transport.get_extra_info("socket"):
                raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGER)
        self._transport.abort()

    def _drop_after(self, reason: str, seconds: float) -> None:
        self._cancel(reason)
        if not self._is_lost:
            self._timers[reason] = asyncio.get_running_loop().call_later(seconds, self.drop)

    def _cancel(self, reason: str) -> None:
        if timer := self._timers.pop(reason, None):
            timer.cancel()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._http.connection_made(transport)
        self.allow(limits.HTTP_SECONDS)
        self._connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_lost = True
        for reason in list(self._timers):
            self._cancel(reason)
        self._connections.remove(self)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._drop_after("unread", limits.UNREAD_SECONDS)
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._cancel("unread")
        self._http.resume_writing()
