"""One open page: keeping it up to date, and answering its messages."""

import asyncio
import logging
import time

from bot.app import App
from bot.games.puzzle.moves import AttemptState
from bot.games.rounds.playing.scene import Scene
from bot.storage.unavailable import HELD_UP, DatabaseUnavailable, report
from bot.web.messages import (
    Message,
    Ping,
    Rename,
    Word,
)
from bot.web.page_game import PageGame
from bot.web.page_socket import FOR_GOOD, FOR_NOW, PageSocket
from bot.web.views import rounds as views
from bot.web.views.verdicts import Json
from core.errors import Refusal
from core.i18n import mark, tr

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
_JUMP_SECONDS = 2
FAULT = mark("Something went wrong on my side, and the host's log has the details.")


class OpenPage:
    """A slow phone delays nobody else: changes only set flags, which `keep_showing` acts on.

    That also keeps its words in its own locale, whoever's move made the change.
    """

    def __init__(
        self, app: App, socket: PageSocket, game: PageGame, retrying: asyncio.Lock
    ) -> None:
        """All pages share `retrying`: each try at a locked database holds up other writes."""
        self._app = app
        self._socket = socket
        self.game = game
        self._shown: Json = {}
        self._showing = asyncio.Lock()
        self._changed = asyncio.Event()
        self._is_stale = False
        self._scene: Scene | None = None
        self._goodbye: str | None = None
        self._retrying = retrying
        self._is_held_up = False
        self._clock_offset = app.clock() - time.monotonic()

    def refresh(self) -> None:
        self._is_stale = True
        self._changed.set()

    def update(self, scene: Scene) -> None:
        self._scene = scene
        self._changed.set()

    def dismiss(self, sentence: str) -> None:
        """The sentence is only marked, since the caller may speak another locale."""
        self._goodbye = sentence
        self._changed.set()

    async def keep_showing(self) -> None:
        while not self._socket.closed:
            await self._changed.wait()
            self._changed.clear()
            scene, self._scene = self._scene, None
            if self._goodbye:
                await self._socket.turn_away(FOR_GOOD, tr(self._goodbye))
            elif self._is_held_up:
                await asyncio.sleep(RETRY_SECONDS)
                async with self._retrying:
                    await self.show()
            elif self._is_stale:
                await self.show()
            elif scene and self._shown.get("key") == views.key_of(scene.round):
                await self.game.send_progress(scene)

    async def show(self, state: AttemptState | None = None, *, answering: bool = False) -> None:
        """Send the whole view, if it has changed or the page is waiting for one."""
        async with self._showing:
            self._is_stale = False
            try:
                view = await self.game.view(state)
                self._is_held_up = False
            except DatabaseUnavailable as error:  # Showing a game joins it, which is a write.
                await self._hold_up(error)
                view = self._shown and self._shown | {"isHeldUp": True}
            except Refusal as refusal:
                await self._socket.turn_away(FOR_GOOD, str(refusal))
                return
            except Exception:
                log.exception("A page could not be shown its game")
                await self._socket.turn_away(FOR_NOW, tr(FAULT))
                return
            if view and (answering or view != self._shown):
                self._shown = view
                told = {"type": "view", "now": self._app.clock(), "isAnswer": answering}
                await self._socket.tell(told | view)

    async def _hold_up(self, error: DatabaseUnavailable) -> None:
        """The page stays connected and is told once, while `keep_showing` tries again."""
        if not self._is_held_up:
            self._is_held_up = True
            sentence = report(error, HELD_UP)
            await self._socket.tell({"type": "refusal", "text": sentence, "lasts": True})
        self._changed.set()

    def _refresh_if_clock_jumped(self) -> None:
        """The day may have changed, or the link expired, with nothing to tell of it."""
        before, self._clock_offset = self._clock_offset, self._app.clock() - time.monotonic()
        if abs(self._clock_offset - before) > _JUMP_SECONDS:
            self.refresh()

    async def hear(self, message: Message) -> None:
        if isinstance(message, Ping):
            await self._socket.tell({"type": "pong", "now": self._app.clock()})
            self._refresh_if_clock_jumped()
            return
        if isinstance(message, Word):
            told = {"type": "verdict", "game": message.game, "word": message.word}
            verdict = await self.game.enter(message, self._shown.get("key"))
            if self.game.is_hunt:  # A round tells of its own changes.
                self.refresh()
            await self._socket.tell(told | verdict)
            return
        state = None
        try:
            # Its holder may have been barred since, or have deleted their data.
            await self.game.check_link()
            state = await self.game.act(message, self._shown.get("key"))
        except Refusal as refusal:
            # A repeat is refused for having been done, except that a name can be taken twice.
            if not message.is_repeat or isinstance(message, Rename):
                await self._socket.tell({"type": "refusal", "text": str(refusal)})
        except DatabaseUnavailable as error:
            await self._socket.tell({"type": "refusal", "text": report(error)})
            self._is_held_up = True  # It has been told, should its view fail too.
        await self.show(state, answering=True)
