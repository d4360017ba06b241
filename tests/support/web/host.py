"""The real application and its page on 127.0.0.1, and a client that speaks the page's messages."""

import asyncio
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from uuid import uuid4

import aiohttp

from bot.app import App
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.runtime.clock import Clock
from bot.storage.database import open_database
from bot.web.server import serving
from bot.web.site import LOOPBACK, Site
from core.board.notation import parse_board
from core.games.rounds.round import Origin
from core.games.touch_board import GameKind, Target
from core.language import EN
from core.venue import Asker, Player, Venue
from tests.support.chance import seeded_randoms
from tests.support.waiting import BOUND_SECONDS

BOARD = "STON/RAEL/DIMP/QuGHC"
ALICE, BOB = (Asker(Player(*each), Venue.server(500), 600) for each in ((71, "Alice"), (72, "Bob")))


async def shown():
    """Stands in for chat's showing of a game."""


class Host:
    def __init__(self, path, session):
        self.path, self.session = path, session
        self.site = Site(LOOPBACK, 0)
        self.skipped_seconds = 0
        self._running = AsyncExitStack()

    async def start(self):
        database = await self._running.enter_async_context(open_database(self.path))
        self.app = App(
            database,
            clock=Clock(lambda: time.time() + self.skipped_seconds),
            new_random=seeded_randoms(),
        )
        self._running.push_async_callback(self.app.close)
        await self.app.resume()
        self.site = await self._running.enter_async_context(serving(self.app, self.site))

    async def stop(self):
        await self._running.aclose()

    async def restart_with(self, **changes):
        """Changes are to its `Site`."""
        await self.stop()
        self.site = replace(self.site, **changes)
        await self.start()

    @property
    def origin(self):
        return self.site.own_url.rstrip("/")

    def rows(self, sql, *parameters):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(sql, parameters).fetchall()

    def words(self, language=EN):
        """The latest round's legal words that may be shown, longest first."""
        [(legal,)] = self.rows("SELECT legal FROM round_words ORDER BY round_id DESC LIMIT 1")
        return sorted(filter(language.lexicon.offers, legal.split()), key=len, reverse=True)

    def entries(self):
        return sorted(word for (word,) in self.rows("SELECT word FROM entries"))

    async def start_round(self, board=BOARD, **options):
        """As Alice would in chat."""
        typed = {"board": parse_board(board), "origin": Origin.TYPED} if board else {}
        request = Request(**typed, **options)
        round_ = await self.app.games[Rounds].start(ALICE, request)
        await self.app.games[Rounds].show(round_, shown)
        return round_

    async def token(self, asker, target, kind=GameKind.MATCH):
        return (await self.app.links.issue(asker, Target(kind, target)))[0]

    async def link(self, asker, target, kind=GameKind.MATCH):
        return f"{self.site.own_url}#{await self.token(asker, target, kind)}"

    def socket(self, locale="en", **headers):
        headers = {"Origin": self.origin} | headers
        return self.session.ws_connect(f"{self.origin}/socket?locale={locale}", headers=headers)

    async def connect(self, token, locale="en"):
        guest = Guest(await self.socket(locale))
        await guest.send(token=token)
        return guest

    async def watch(self, code):
        screen = Guest(await self.socket())
        await screen.send(watch=code)
        return screen

    async def visit(self, asker, target, kind=GameKind.MATCH, locale="en"):
        guest = await self.connect(await self.token(asker, target, kind), locale)
        await guest.next("view")
        return guest

    async def knock(self, code, name, browser=None):
        """From a new browser, unless one is named."""
        async with self.session.post(
            f"{self.origin}/door",
            json={"code": code, "name": name, "browser": f"{browser or uuid4()}".ljust(16)},
            headers={"Origin": self.origin},
        ) as response:
            return await response.json()

    async def join(self, code, name, browser=None):
        guest = await self.connect((await self.knock(code, name, browser))["token"])
        await guest.next("view")
        return guest


class Guest:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.view = None

    async def send(self, **message):
        await self.socket.send_json(message)

    async def next(self, kind, /, **fields):
        """The next message of that type which has those values."""
        async with asyncio.timeout(BOUND_SECONDS):
            while (frame := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                self.heard.append(message := frame.json())
                if message["type"] == "view":
                    self.view = message
                if (fields | {"type": kind}).items() <= message.items():
                    return message
        raise AssertionError(f"Closed before any {kind} {fields}: {self.heard[-2:]}")

    async def enter(self, word, game=None):
        await self.send(type="word", game=game or self.view["key"], word=word)
        return await self.next("verdict")

    async def end_round(self, *others):
        """Their pages then hand in, as real ones do."""
        assert await self.ask("stop") is None
        for guest in others:
            await guest.ask("hand_in")
        while self.view["view"] != "results":
            await self.next("view")

    async def ask(self, kind, **fields):
        """The sentence that refuses it, or None."""
        before = len(self.heard)
        await self.send(type=kind, game=self.view["key"], **fields)
        await self.next("view", isAnswer=True)
        return next((m["text"] for m in self.heard[before:] if m["type"] == "refusal"), None)
