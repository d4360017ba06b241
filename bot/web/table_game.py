"""The screen for the table: it follows a room with no seat, and can do nothing."""

from bot.games.puzzle.moves import AttemptState
from bot.games.rounds.playing.scene import Scene
from bot.games.rounds.service import Rounds
from bot.web.messages import Action
from bot.web.page_game import PageGame
from bot.web.views import rounds as views
from bot.web.views.room import invitation_view, room_view
from bot.web.views.verdicts import Json
from core.games.touch_board import GameKind, Target

_NO_WORDS: Json = {"teamWords": [], "veiled": [], "spellings": {}}


class TableGame(PageGame):
    async def check_link(self) -> None:
        """It has none: whoever knows the room's code may watch."""

    async def act(self, message: Action, shown_key: object) -> None:
        return None

    async def view(self, state: AttemptState | None) -> Json:
        room = await self._app.rooms.read(self.asker)
        if room.playing is None:
            view = await room_view(self._app.rooms, room, self.asker.id, self._site)
        elif room.playing.kind is GameKind.MATCH:
            view = await self._match_view(room.playing)
        else:  # Each player has a grid or a list of their own.
            view = await room_view(self._app.rooms, room, self.asker.id, self._site)
            view |= {"view": "aside", "game": room.playing.kind}
        return view | invitation_view(room.code, self._site) | {"party": None, "mayStop": False}

    async def _match_view(self, match: Target) -> Json:
        rounds, nobody = self._app.games[Rounds], self.asker
        round_ = await self._app.links.current_round(nobody, match)
        assert round_
        if (scene := rounds.scene(round_.id)) and (empty := rounds.own_list(nobody, round_.id)):
            return views.progress(scene, nobody.id) | views.round_view(scene, empty) | _NO_WORDS
        return await self._ended_view(round_)

    async def send_progress(self, scene: Scene) -> None:
        progress = {"type": "progress", "key": views.key_of(scene.round)}
        await self._tell(progress | views.progress(scene, self.asker.id) | _NO_WORDS)
