"""The gateway: sessions, shards, and the replay of missed events after a resume."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11
AUTHENTICATION_FAILED = 4004
REPLAY_LIMIT = 1000


class Connection:
    """One socket. Frames are queued, so that sending never waits and keeps its order."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self.frames = asyncio.Queue()

    def send(self, op, data=None):
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    async def write(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.frames.get())


class Session:
    def __init__(self, shard, connection):
        self.id = str(payloads.snowflake())
        self.shard = shard
        self.connection = connection
        self.resumes = 0
        self._sequence = 0
        self._recent = deque(maxlen=REPLAY_LIMIT)

    def serves(self, guild):
        shard_id, shard_count = self.shard
        return shard_id == ((guild.id >> 22) % shard_count if guild else 0)

    def dispatch(self, event, data):
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, frame))
        if self.connection:
            self.connection.frames.put_nowait(frame)

    def resume(self, connection, last_seen):
        self.connection = connection
        self.resumes += 1
        for sequence, frame in self._recent:
            if sequence > last_seen:
                connection.frames.put_nowait(frame)
        self.dispatch("RESUMED", {})

    def cut(self):
        """Lose the connection without a word, as a network does."""
        connection, self.connection = self.connection, None
        connection.transport.abort()

    async def close(self, code):
        connection, self.connection = self.connection, None
        await connection.socket.close(code=code)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self.sessions = {}
        """The latest for each shard id."""
        self.identifies = 0
        self.connections = 0
        self.close_codes = []
        self.greeting = asyncio.Event()
        """Clear it, and new connections hang before HELLO."""
        self.greeting.set()
        self.outage = []
        """What the next connections meet: "refused" with a 503, or "dropped" before HELLO."""
        self.invalid = 0
        """How many of the next IDENTIFYs are answered with an invalid session."""
        self.sessions_left = 1000
        """Of the day's 1,000. Every IDENTIFY takes one."""
        self.seconds_to_reset = 86_400

    @property
    def session_start_limit(self):
        return {
            "total": 1000,
            "remaining": self.sessions_left,
            "reset_after": self.seconds_to_reset * 1000,
            "max_concurrency": 1,
        }

    def dispatch(self, guild, event, data):
        for session in self.sessions.values():
            if session.serves(guild):
                session.dispatch(event, data)

    async def handle(self, request):
        trouble = self.outage.pop(0) if self.outage else None
        if trouble == "refused":
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if trouble == "dropped":
            await socket.close(code=1001)
            return socket
        self.connections += 1
        await self.greeting.wait()
        connection = Connection(socket, request.transport)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                await self._receive(connection, **frame.json())
            if frame.type is WSMsgType.CLOSE:
                self.close_codes.append(frame.data)
        finally:
            writer.cancel()
            for session in self.sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    async def _receive(self, connection, op, d):
        self.sessions_left -= op == IDENTIFY
        if op == HEARTBEAT:
            connection.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != self._discord.token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY and self.invalid:
            self.invalid -= 1
            connection.send(INVALID_SESSION, False)
        elif op == IDENTIFY:
            self._identify(Session(d.get("shard", [0, 1]), connection))
        elif op == RESUME:
            known = {session.id: session for session in self.sessions.values()}
            if session := known.get(d["session_id"]):
                session.resume(connection, d["seq"])
            else:
                connection.send(INVALID_SESSION, False)

    def _identify(self, session):
        self.identifies += 1
        self.sessions[session.shard[0]] = session
        guilds = [g for g in self._discord.guilds if g.has_bot and session.serves(g)]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": {"id": payloads.APPLICATION_ID, "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": session.shard,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.payload())
