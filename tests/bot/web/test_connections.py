"""Connections that are slow, silent or deaf are cut off, and keep nobody else out."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest

from bot.web import limits
from bot.web.site import LOOPBACK
from tests.support.waiting import until
from tests.support.web.host import ALICE

pytestmark = pytest.mark.asyncio(loop_scope="module")

TEXT, PING = 1, 9
SOON, NEVER = 0.3, 600
BOUND_SECONDS = 10
DEADLINES = ("HTTP", "HELLO", "SILENT", "UNREAD", "GOODBYE")


def frame(opcode, payload):
    """With a mask of zeros, which changes nothing."""
    return bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def message(**fields):
    return frame(TEXT, json.dumps(fields).encode())


class Peer:
    """A client of the test's own host, which reads only when it is told to."""

    def __init__(self, host, raw):
        self._host, self._raw = host, raw
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        raw.connect((LOOPBACK, host.site.port))
        raw.setblocking(False)
        self._address = raw.getsockname()

    def request(self, line, *headers):
        host = f"Host: {LOOPBACK}:{self._host.site.port}"
        lines = [f"{line} HTTP/1.1", host, f"Origin: {self._host.origin}", *headers, "", ""]
        return "\r\n".join(lines).encode()

    async def send(self, data):
        with suppress(ConnectionError, TimeoutError):
            await asyncio.wait_for(asyncio.get_running_loop().sock_sendall(self._raw, data), 2)

    async def read_until(self, ending):
        heard = b""
        while ending not in heard:
            heard += (chunk := await asyncio.get_running_loop().sock_recv(self._raw, 4096))
            assert chunk
        return heard

    async def upgrade(self, token=None):
        key = "Sec-WebSocket-Key: " + "A" * 22 + "=="
        headers = "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", key
        await self.send(self.request("GET /socket", *headers))
        await self.read_until(b"\r\n\r\n")
        if token:
            await self.send(message(token=token))
            await self.read_until(b'"view"')

    def is_held(self):
        """Whether the server has a file open for it."""
        return any(each.raddr == self._address for each in psutil.Process().net_connections("tcp4"))

    async def is_dropped(self):
        return await until(lambda: not self.is_held(), BOUND_SECONDS)


@pytest.fixture
def new_peer(host):
    async def new_peer():
        peer = Peer(host, stack.enter_context(socket.socket()))
        await until(peer.is_held)
        return peer

    with ExitStack() as stack:
        yield new_peer


@pytest.fixture
def hurry(monkeypatch):
    """Shortens the deadlines that are named, and puts the others out of reach."""

    def hurry(*names):
        for name in DEADLINES:
            seconds = SOON if name in names else NEVER
            monkeypatch.setattr(limits, f"{name}_SECONDS", seconds, raising=False)

    return hurry


async def token(host):
    return await host.token(ALICE, (await host.start_round()).id)


@pytest.mark.parametrize("habit", ["nothing", "headers", "body", "unread", "idle"])
async def test_a_slow_http_client_is_dropped(new_peer, hurry, habit):
    hurry("HTTP")
    peer = await new_peer()
    sent = {
        "nothing": b"",
        "headers": peer.request("GET /")[:-5],
        "body": peer.request("POST /door", "Content-Length: 100") + b"{",
        "unread": peer.request("GET /style.css") * 1000,
        "idle": peer.request("GET /door"),
    }
    await peer.send(sent[habit])
    assert await peer.is_dropped()


async def test_answers_that_pile_up_unread_end_a_connection(new_peer, hurry):
    hurry("UNREAD")
    peer = await new_peer()
    await peer.send(peer.request("GET /style.css") * 1000)
    assert await peer.is_dropped()


async def test_a_connection_is_retired_before_its_deadline(new_peer, monkeypatch):
    peer = await new_peer()
    await peer.send(peer.request("GET /door"))
    assert b"Connection: close" not in await peer.read_until(b"}")
    monkeypatch.setattr(limits, "REUSE_SECONDS", 0, raising=False)
    await peer.send(peer.request("GET /door"))
    assert b"Connection: close" in await peer.read_until(b"}")


@pytest.mark.parametrize("has_link", [False, True])
async def test_a_socket_that_floods_pings_and_never_reads_is_dropped(
    host, new_peer, hurry, has_link
):
    hurry("HELLO", "GOODBYE")
    peer = await new_peer()
    await peer.upgrade(has_link and await token(host))
    await peer.send(frame(PING, b"x" * 125) * 60_000)
    assert await peer.is_dropped()


async def test_a_page_that_never_finishes_a_frame_is_dropped(host, new_peer, hurry):
    hurry("SILENT")
    peer = await new_peer()
    await peer.upgrade(await token(host))
    await peer.send(message(type="ping")[:-1])
    assert await peer.is_dropped()


async def test_a_page_outlives_the_deadlines_of_strangers(host, new_peer, monkeypatch):
    link = await token(host)
    monkeypatch.setattr(limits, "HTTP_SECONDS", 1, raising=False)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.5)
    monkeypatch.setattr(limits, "GOODBYE_SECONDS", 0.5, raising=False)
    alice = await host.connect(link)
    await alice.next("view")
    assert await (await new_peer()).is_dropped()
    await alice.socket.ping()
    assert (await alice.enter("stone"))["verdict"] == "accepted"


async def test_strangers_make_way_for_a_visitor(host, new_peer, hurry, monkeypatch):
    hurry()
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 6, raising=False)
    monkeypatch.setattr(limits, "MAX_SOCKETS", 4)
    await host.stop()
    await host.start()
    code = await host.app.rooms.open()
    ann = await host.join(code, "Ann")
    peers = []
    for number in range(20):
        peers.append(await new_peer())
        if number % 2:
            await peers[-1].upgrade()
    assert sum(peer.is_held() for peer in peers) == 5
    await host.join(code, "Bob")
    assert await ann.ask("look") is None


async def test_a_deaf_page_cannot_keep_the_server_from_stopping(host, new_peer, hurry, monkeypatch):
    hurry("GOODBYE")
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 100_000)
    await host.stop()
    await host.start()
    peer = await new_peer()
    await peer.upgrade(await token(host))
    await peer.send(frame(PING, b"x" * 125) * 60_000)
    await asyncio.sleep(SOON)  # For its answers to pile up.
    await asyncio.wait_for(host.stop(), BOUND_SECONDS)
    assert await peer.is_dropped()


async def test_a_body_that_cannot_be_unpacked_gets_a_sentence(host):
    headers = {"Origin": host.origin, "Content-Encoding": "gzip"}
    async with host.session.post(f"{host.origin}/door", data=b"plain", headers=headers) as answer:
        assert answer.status == 400
