"""Challenges, and taking turns at their boards. The round engine plays and scores them."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar, NamedTuple
from weakref import WeakValueDictionary

from bot.games.duel import queries as stored
from bot.games.rounds.events import ROUND_SCORED
from bot.games.rounds.finished.archive import OUT_OF_DATE
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.games.shared.game import Game, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.lifecycle import Ended, Lifecycle
from bot.games.shared.names import read_names
from bot.runtime.listeners import Event
from bot.storage.database import Transaction
from bot.storage.retry import until_saved
from core.board import Board
from core.errors import Refusal
from core.games.rounds.duel import OPEN_SECONDS, REST_DAYS, Duel, check_challenge, may_notify
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round, RoundKind
from core.games.shared.spoilers import Lookup
from core.i18n import mark, tr
from core.venue import Asker, Player

DUEL_LAPSED = Ended()
DUEL_CHANGED = Event[[int], None]()
"""One of its players has played, and the other has yet to."""
_REST_SECONDS = REST_DAYS * 86400
_OVER = mark("That duel is over: start another with /boggle duel.")


class DuelPost(NamedTuple):
    """What everyone may see of a duel."""

    duel: Duel
    names: dict[int, str]
    is_open: bool


class Duels(Lifecycle, Game):
    """One that is due has lapsed. One that both have played ends as a round does."""

    noun = "duel"
    ended = DUEL_LAPSED
    help: ClassVar = {"boggle duel": mark("one board for two, each at their own time")}
    stores = mark("I keep who challenged whom to a duel for eight days.")

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._rounds = shared.games[Rounds]
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._listeners.add(ROUND_SCORED, self._on_scored)

    async def resume(self) -> None:
        for duel in await stored.unannounced(self._database):
            self._resume(duel.id, duel.closes_at, OPEN_SECONDS)
            if duel.is_complete:
                self._settle_soon(duel.id)

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return await stored.open_games(self._database, asker) if lookup.found else ()

    async def erase(self, user_id: int) -> None:
        await stored.delete_duels_of(self._database, user_id)

    async def sweep(self, transaction: Transaction) -> None:
        await stored.forget_old(transaction, self._clock() - _REST_SECONDS)

    async def challenge(self, asker: Asker, opponent: Player | None) -> tuple[int, bool]:
        """The duel's id, to pass to `show`, and whether the opponent may be notified."""
        if not asker.venue.is_server:
            raise Refusal(
                tr("A duel needs a server that has added me, where I can post its result.")
            )
        guild_id, now = asker.venue.id, self._clock()
        players = [asker.player, *filter(None, [opponent])]
        if opponent and self._roster.is_barred(guild_id, opponent.id):
            raise Refusal(tr("That member cannot play here."))
        async with self._database.transaction() as transaction:
            self._roster.check(guild_id, asker.id)
            ids = [player.id for player in players]
            recent = await stored.recent(transaction, guild_id, ids, now - _REST_SECONDS)
            check_challenge(asker.id, opponent.id if opponent else None, recent, now)
            duel_id = await stored.add_duel(transaction, asker, now, now + OPEN_SECONDS)
            for player in players:
                await stored.seat(transaction, duel_id, guild_id, player)
        self._begin(duel_id, now + OPEN_SECONDS)
        return duel_id, bool(opponent and may_notify(opponent.id, recent, now))

    async def rival_in(self, asker: Asker, round_id: int) -> Player:
        """Whom the asker played in a finished duel."""
        results = await self._rounds.archive.results(asker, round_id)
        players = {standing.player for standing in results.standings}
        if asker.id not in players or len(players) != 2:
            raise Refusal(tr("A rematch is for its two players: start your own with /boggle duel."))
        [rival] = players - {asker.id}
        return Player(rival, results.names[rival])

    async def play(self, asker: Asker, duel_id: int) -> Round:
        """Their attempt, in play or over. The first call starts its clock: pass it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        async with self._turn(duel_id):
            duel = await self._find(asker, duel_id)
            if own := duel.halves.get(asker.id):
                return await self._rounds.find(asker, own.round_id)
            if duel_id not in self._timers:
                raise Refusal(tr(_OVER))
            if duel.opponent is not None and asker.id not in duel.players:
                raise Refusal(
                    tr("That duel is between two others: start your own with /boggle duel.")
                )
            if asker.id not in duel.players:
                self._rounds.check_no_other_attempt(asker, duel_id)  # Before it is theirs.
                async with self._database.transaction() as transaction:
                    await stored.seat(transaction, duel_id, duel.guild_id, asker.player)
            request = await self._request(duel)
            return await self._rounds.start(replace(asker, channel_id=None), request)

    async def decline(self, asker: Asker, duel_id: int) -> None:
        async with self._turn(duel_id):
            duel = await self._find(asker, duel_id)
            if asker.id != duel.opponent or duel.is_answered:
                raise Refusal(tr("Only whoever was challenged can decline, and before playing."))
            if duel_id in self._timers:
                await stored.close(self._database, duel_id, self._clock())
                await self._end(duel_id)

    async def post_of(self, duel_id: int) -> DuelPost | None:
        """None once its round has taken over its message, or it has been deleted."""
        duel = await stored.read_duel(self._database, duel_id)
        if duel is None or duel.is_complete:
            return None
        names = await read_names(self._database, duel.guild_id, duel.players)
        return DuelPost(duel, names, duel_id in self._timers or len(duel.halves) == 2)

    async def _request(self, duel: Duel) -> Request:
        """The first to play gets a fresh board, and the second gets that one by the same rules."""
        request = Request(game=RoundKind.DUEL, mode=Mode.CLASSIC, duel_id=duel.id)
        if not duel.halves:
            return request
        [first] = await self._rounds_of(duel)
        assert isinstance(first.board, Board)
        return replace(
            request,
            board=first.board,
            seconds=first.seconds,
            language=first.language,
            rules_of=first.id,
        )

    async def _rounds_of(self, duel: Duel) -> list[Round]:
        return [await self._rounds.archive.stored(half.round_id) for half in duel.halves.values()]

    def _on_scored(self, round_: Round) -> None:
        if round_.duel_id and round_.is_attempt:
            self._settle_soon(round_.duel_id)

    def _settle_soon(self, duel_id: int) -> None:
        settling = until_saved(partial(self._settle, duel_id))
        self._background.spawn(settling, f"settling duel {duel_id}")

    async def _settle(self, duel_id: int) -> None:
        async with self._turn(duel_id):
            duel = await stored.read_duel(self._database, duel_id)
            if duel and duel.is_complete:
                self._close(duel_id)
                halves = await self._rounds_of(duel)
                await self._rounds.score_together(halves, duel.channel_id, duel.message_id)
                await stored.set_announced(self._database, duel_id)
            elif duel:
                self._listeners.tell(DUEL_CHANGED, duel_id)

    async def _find(self, asker: Asker, duel_id: int) -> Duel:
        if (duel := await stored.read_duel(self._database, duel_id)) is None:
            raise Refusal(tr(_OVER))
        if duel.guild_id != asker.venue.id:
            raise Refusal(tr(OUT_OF_DATE))
        return duel

    def _turn(self, duel_id: int) -> asyncio.Lock:
        return self._turns.setdefault(duel_id, asyncio.Lock())

    def _set_back(self, game_id: int, seconds: float) -> None:
        """Its post has named the hour at which it closes, and it holds up no other game."""

    async def _save_message(self, game_id: int, message_id: int) -> None:
        await stored.set_message(self._database, game_id, message_id)

    async def _delete(self, game_id: int) -> None:
        await stored.delete_duel(self._database, game_id)

    async def _save_announced(self, game_id: int) -> None:
        """Not of one that the second player began in time: that is left to `_settle`."""
        duel = await stored.read_duel(self._database, game_id)
        if duel and len(duel.halves) < 2:
            await stored.set_announced(self._database, game_id)
