"""Gathering players before a round."""

from dataclasses import replace
from typing import Any

from bot.games.rounds.events import LOBBY_LAPSED
from bot.games.rounds.playing.live import COUNTDOWN_SECONDS
from bot.games.rounds.queries import lobbies as stored
from bot.games.rounds.starting.request import Request
from bot.games.settings.queries import read_settings
from bot.games.shared.lifecycle import Lifecycle
from core.errors import Refusal
from core.games.rounds.computer import ComputerLevel
from core.games.rounds.lobby import Lobby
from core.games.rounds.modes import Mode
from core.games.rounds.round import Origin, RoundKind
from core.i18n import mark, tr
from core.language import Language
from core.venue import Asker

OPEN_SECONDS = 600
CLOSED = mark("That lobby has closed: open another with /boggle start.")
_OPTIONS = ("game", "origin", "dice", "mode", "seconds", "match_length", "teams", "against")


def request_of(lobby: Lobby) -> Request:
    options: dict[str, Any] = lobby.options | {
        "game": RoundKind(lobby.options["game"]),
        "origin": Origin(lobby.options["origin"]),
        "mode": lobby.options["mode"] and Mode(lobby.options["mode"]),
        "against": ComputerLevel(level) if (level := lobby.options.get("against")) else None,
        "language": Language(code) if (code := lobby.options.get("language")) else None,
    }
    return Request(**options)


class Closed(Refusal):
    """The lobby has lapsed, started or been replaced."""


class Lobbies(Lifecycle):
    """One that is due has lapsed. One that starts its round is simply removed."""

    noun = "lobby"
    ended = LOBBY_LAPSED

    async def resume(self) -> None:
        for lobby_id, closes_at in (await stored.closing_times(self._database)).items():
            self._resume(lobby_id, closes_at, OPEN_SECONDS)

    async def open(self, asker: Asker, request: Request) -> Lobby:
        """The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        if request.board or request.hide:
            raise Refusal(tr("A lobby deals a fresh board, so leave out board and hide."))
        usual = (await read_settings(self._database, asker.venue.id)).language
        # A missing pack is refused now, and not once everyone has gathered.
        language = (request.language or usual).lexicon.language
        options = {name: getattr(request, name) for name in _OPTIONS}
        options["language"] = language.code
        closes_at = self._clock() + OPEN_SECONDS
        place = asker.venue.id, asker.channel_id or 0
        # Its message may be lost, so one of its own players, or a moderator, can begin again.
        old = await self.read(await stored.lobby_in(self._database, place[1]))
        if old and (asker.id in old.players or asker.moderates or not old.players):
            await self._undo(old.id)
        lobby_id = await stored.add_lobby(self._database, *place, options, closes_at, asker.player)
        if lobby_id is None:
            raise Refusal(tr("Players are already gathering in this channel: press Join there."))
        self._begin(lobby_id, closes_at)
        return await self._find(asker, lobby_id)

    async def join(self, asker: Asker, lobby_id: int) -> Lobby:
        self._roster.check(asker.venue.id, asker.id)
        lobby = await self._find(asker, lobby_id)
        async with self._database.transaction() as transaction:
            await stored.join(transaction, lobby.id, lobby.guild_id, asker.player)
        return await self._find(asker, lobby_id)

    async def leave(self, asker: Asker, lobby_id: int) -> Lobby:
        await stored.leave(self._database, (await self._find(asker, lobby_id)).id, asker.id)
        return await self._find(asker, lobby_id)

    async def ready(self, asker: Asker, lobby_id: int) -> Request:
        """The round to start. Call `started` once it is showing."""
        lobby = await self._find(asker, lobby_id)
        if asker.id not in lobby.players and not asker.moderates:
            raise Refusal(tr("Only those who have joined can start it: press Join first."))
        if len(set(lobby.team_of.values())) == 1 and not lobby.options.get("against"):
            raise Refusal(tr("Everyone is on one team: wait for a rival, or press Switch team."))
        return replace(
            request_of(lobby),
            players=tuple(lobby.players),
            team_of=tuple(lobby.team_of.items()),
            countdown=COUNTDOWN_SECONDS,
        )

    async def switch_team(self, asker: Asker, lobby_id: int) -> Lobby:
        """To the next one. The others stay where they are from now on, whoever else comes."""
        await self._find(asker, lobby_id)
        async with self._database.transaction() as transaction:
            lobby = await stored.read_lobby(transaction, lobby_id)
            if not lobby or asker.id not in lobby.team_of:
                raise Refusal(tr("You have no team yet: press Join first."))
            team = lobby.team_of[asker.id] % request_of(lobby).teams + 1
            await stored.set_teams(transaction, lobby_id, lobby.team_of | {asker.id: team})
        return await self._find(asker, lobby_id)

    async def here(self, asker: Asker) -> Lobby | None:
        """The one in which players are gathering in the asker's channel."""
        lobby_id = await stored.lobby_in(self._database, asker.channel_id or 0)
        lobby = await self.read(lobby_id) if lobby_id in self._timers else None
        return lobby if lobby and lobby.players else None

    async def started(self, lobby_id: int) -> None:
        await self._undo(lobby_id)

    async def read(self, lobby_id: int) -> Lobby | None:
        return await stored.read_lobby(self._database, lobby_id)

    async def _find(self, asker: Asker, lobby_id: int) -> Lobby:
        lobby = await self.read(lobby_id) if lobby_id in self._timers else None
        if not lobby or (lobby.guild_id, lobby.channel_id) != (asker.venue.id, asker.channel_id):
            raise Closed(tr(CLOSED))
        return lobby

    async def _save_message(self, game_id: int, message_id: int) -> None:
        await stored.set_message(self._database, game_id, message_id)

    async def _delete(self, game_id: int) -> None:
        await stored.delete_lobby(self._database, game_id)

    async def _save_announced(self, game_id: int) -> None:
        await self._delete(game_id)
