"""The seats of a party's rooms. A seat belongs to a browser, which is known by a secret key."""

from random import SystemRandom
from typing import NamedTuple

from cachetools import TTLCache

from bot.games.rounds.service import Rounds
from bot.games.shared.game import Service, Shared
from bot.games.touch_board import link_queries as links
from bot.games.touch_board import seat_queries as stored
from bot.games.touch_board.room_queries import keep_open, read_room
from bot.games.touch_board.rooms import ROOM_CHANGED, NoSuchRoom, Rooms
from bot.storage.database import Transaction
from core.errors import Refusal
from core.games.touch_board import (
    MOVE_CODE_LENGTH,
    GameKind,
    Link,
    Room,
    Target,
    new_code,
    plain_name,
    read_code,
    read_name,
)
from core.i18n import mark, tr
from core.language import Language
from core.venue import Asker, Player, Venue

MAX_PLAYERS = 30
MOVE_MINUTES, KEPT_OUT_MINUTES = 5, 10
_STALE_MOVE = mark("That code no longer moves a seat: ask for a new one on the other device.")


class Seat(NamedTuple):
    code: str
    """Its room's."""
    token: str
    name: str


class Seats(Service):
    def __init__(self, shared: Shared, rooms: Rooms) -> None:
        super().__init__(shared)
        self._rooms, self._rounds = rooms, shared.games[Rounds]
        self._moves: TTLCache[tuple[int, int], str] = TTLCache(
            10_000, MOVE_MINUTES * 60, self._clock
        )
        """The code on offer for a seat, by room and player."""
        self._kept_out: TTLCache[tuple[int, int], None] = TTLCache(
            10_000, KEPT_OUT_MINUTES * 60, self._clock
        )

    async def join(self, code: str | None, typed_name: str, browser: str) -> Seat:
        """With no code it opens a room, which is left only if they get their seat."""
        async with self._database.transaction() as transaction:
            await links.forget_expired(transaction, self._clock())
            if code is None:
                code = await self._rooms.add(transaction)
            room = await self._rooms.find(code, transaction)
            name = read_name(typed_name, Language(room.choices.language))
            player = await stored.player_of(transaction, browser, name)
            if (room.id, player.id) in self._kept_out:
                raise Refusal(
                    tr(
                        "The leader removed you, which keeps you out for {minutes} minutes.",
                        minutes=KEPT_OUT_MINUTES,
                    )
                )
            _check_name_is_free(room, player)
            token, until = _token(browser, room), self._rooms.closing_time()
            if player.id not in room.players:
                await self._make_room(transaction, room)
                asker = Asker(player, Venue.party(), room.id)
                target = Target(GameKind.ROOM, room.id)
                await links.add_link(transaction, token, Link(asker, target, until), keep=1)
                self._rooms.expect(room, player.id)
            await stored.save_name(transaction, room.id, player)
            await keep_open(transaction, room.id, until)
        self._listeners.tell(ROOM_CHANGED, room.id)
        return Seat(room.code, token, name)

    async def _make_room(self, transaction: Transaction, room: Room) -> None:
        """Someone who has gone gives way. They lose nothing but their place."""
        if len(room.players) < MAX_PLAYERS:
            return
        round_ = self._rounds.in_channel(room.id)
        scene = self._rounds.scene(round_.id) if round_ else None
        playing = {runner.id for runner in scene.runners} if scene else set()
        if not (gone := [each for each in self._rooms.gone(room) if each not in playing]):
            raise Refusal(tr("That room is full, with {most} players.", most=MAX_PLAYERS))
        await stored.free_seat(transaction, room.id, gone[0])

    async def rename(self, asker: Asker, typed_name: str) -> None:
        async with self._database.transaction() as transaction:
            room = await self._rooms.read(asker, transaction)
            player = Player(asker.id, read_name(typed_name, Language(room.choices.language)))
            _check_name_is_free(room, player)
            await stored.save_name(transaction, room.id, player)
        self._listeners.tell(ROOM_CHANGED, room.id)

    async def leave(self, asker: Asker) -> None:
        room = await self._rooms.read(asker)
        await self._free(room, asker.id)
        self._listeners.tell(ROOM_CHANGED, room.id)

    async def remove(self, asker: Asker, player: int) -> None:
        """Clearing the seat of someone who has gone does not keep them out."""
        async with self._rooms.leading(asker) as room:
            is_here = player in self._rooms.present(room)
            await self._free(room, player)
            if is_here:
                self._kept_out[room.id, player] = None

    async def _free(self, room: Room, player: int) -> None:
        async with self._database.transaction() as transaction:
            await stored.free_seat(transaction, room.id, player)
        self._moves.pop((room.id, player), None)

    async def hand_over(self, asker: Asker, player: int) -> None:
        async with self._rooms.leading(asker) as room:
            if player not in self._rooms.present(room):
                raise Refusal(tr("Only someone whose page is open can lead."))
            async with self._database.transaction() as transaction:
                await stored.save_leader(transaction, room.id, player)

    async def offer_move(self, asker: Asker) -> str:
        """A code that brings the asker's seat to another browser, once."""
        seat = (await self._rooms.read(asker)).id, asker.id
        self._moves[seat] = code = new_code(SystemRandom(), MOVE_CODE_LENGTH)
        return code

    async def move(self, code: str, browser: str) -> Seat:
        """That browser becomes the player, in every room and on later evenings too."""
        async with self._database.transaction() as transaction:
            seats = {offered: seat for seat, offered in self._moves.items()}
            room_id, player = seats.get(read_code(code), (0, 0))
            room = await read_room(transaction, room_id)
            if room is None or player not in room.players:
                raise NoSuchRoom(tr(_STALE_MOVE))
            token = _token(browser, room)
            changed = await stored.move_player(transaction, room.id, player, browser, token)
        self._moves.pop((room.id, player), None)
        for room_id in changed:
            self._listeners.tell(ROOM_CHANGED, room_id)
        return Seat(room.code, token, room.players[player])


def _token(browser: str, room: Room) -> str:
    """The same each time, so that joining again disturbs no other tab."""
    return links.hashed(f"{room.id} {room.code} {browser}")


def _check_name_is_free(room: Room, player: Player) -> None:
    taken = {plain_name(name) for each, name in room.players.items() if each != player.id}
    if plain_name(player.name) in taken:
        raise Refusal(tr("Someone in the room has that name: choose another."))
