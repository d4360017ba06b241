"""The rooms of a party: who is in one, who leads it, and what it plays."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import date
from functools import partial

from cachetools import TTLCache

from bot.games.hunt.service import Hunts
from bot.games.puzzle.service import Puzzles
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request, check_length
from bot.games.settings.service import VenueSettings
from bot.games.shared.game import Service, Shared
from bot.games.touch_board import link_queries as links
from bot.games.touch_board import room_queries as stored
from bot.runtime.languages import opened
from bot.runtime.listeners import Event
from bot.storage.database import Reader, Transaction
from core.dice import dice_set
from core.errors import Refusal
from core.games.puzzle.notation import check_size
from core.games.rounds.computer import ComputerLevel
from core.games.rounds.round import RoundKind
from core.games.touch_board import (
    Choices,
    GameKind,
    PartyGame,
    Room,
    RoomScore,
    Target,
    new_code,
    read_code,
)
from core.i18n import mark, tr
from core.language import DEFAULT_LANGUAGE, Language, language_named
from core.venue import Asker, Venue

MAX_ROOMS = 50
ARRIVING_SECONDS = 30
IDLE_HOURS = 12
ROOM_CHANGED = Event[[int], None]()
ROOM_COUNTDOWN_SECONDS = 3
CLOSED = mark("That room has closed.")
NO_SEAT = mark("This device no longer has a seat in the room.")


class NoSuchRoom(Refusal):
    """The code is wrong, or its room has closed."""


class Rooms(Service):
    def __init__(self, shared: Shared, settings: VenueSettings) -> None:
        super().__init__(shared)
        self._rounds, self._puzzles = shared.games[Rounds], shared.games[Puzzles]
        self._hunts, self._settings = shared.games[Hunts], settings
        self._pages: Counter[tuple[int, int]] = Counter()
        self._arriving: TTLCache[tuple[int, int], None] = TTLCache(
            10_000, ARRIVING_SECONDS, self._clock
        )
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.language = DEFAULT_LANGUAGE
        """That of a new room, until its leader chooses another."""

    async def open(self, *, again: bool = False, language: Language | None = None) -> str:
        """A new room's code. With `again` it is the room in play, if one is still open.

        A `language` becomes that room's, and that of those opened later.
        """
        async with self._database.transaction() as transaction:
            rooms = await stored.open_rooms(transaction, self._clock())
            if again and rooms:
                code = next(iter(rooms))
                await links.forget_expired(transaction, self._clock())
                await stored.keep_open(transaction, rooms[code], self.closing_time())
                if language:
                    await stored.save_language(transaction, rooms[code], language)
            else:
                code = await self.add(transaction, language)
        self.language = language or self.language
        return code

    async def add(self, transaction: Transaction, language: Language | None = None) -> str:
        await links.forget_expired(transaction, self._clock())
        rooms = await stored.open_rooms(transaction, self._clock())
        if len(rooms) >= MAX_ROOMS:
            raise Refusal(
                tr("{most} rooms are open already: join one with its code.", most=MAX_ROOMS)
            )
        while (code := new_code(self._shared.new_random())) in rooms:
            pass
        await stored.add_room(transaction, code, self.closing_time(), language or self.language)
        return code

    async def find(self, code: str, reader: Reader | None = None) -> Room:
        reader = reader or self._database
        room_id = (await stored.open_rooms(reader, self._clock())).get(read_code(code), 0)
        if room := await stored.read_room(reader, room_id):
            return room
        raise NoSuchRoom(tr("No room has that code: it is mistyped, or the room has closed."))

    async def read(self, asker: Asker, reader: Reader | None = None) -> Room:
        _check_at_party(asker)
        reader, room_id = reader or self._database, asker.channel_id or 0
        if await stored.is_open(reader, room_id, self._clock()) and (
            room := await stored.read_room(reader, room_id)
        ):
            return room
        raise NoSuchRoom(tr(CLOSED))

    async def scores(self, room: Room) -> dict[int, RoomScore]:
        return await stored.read_scores(self._database, room.players)

    @contextmanager
    def visiting(self, asker: Asker) -> Iterator[None]:
        """For as long as a page of theirs is open."""
        room_id = asker.channel_id or 0
        self._pages[room_id, asker.id] += 1
        self._arriving.pop((room_id, asker.id), None)
        self._listeners.tell(ROOM_CHANGED, room_id)
        try:
            yield
        finally:
            self._pages -= Counter([(room_id, asker.id)])
            self._listeners.tell(ROOM_CHANGED, room_id)

    def present(self, room: Room) -> list[int]:
        """The first of them leads, so a room is never stuck because its leader has gone."""
        return [player for player in room.players if (room.id, player) in self._pages]

    def expect(self, room: Room, player: int) -> None:
        """They have a seat, and their page is about to connect."""
        self._arriving[room.id, player] = None

    def gone(self, room: Room) -> list[int]:
        here = self.present(room)
        return [p for p in room.players if p not in here and (room.id, p) not in self._arriving]

    async def choose(self, asker: Asker, choices: Choices) -> None:
        dice_set(choices.dice, DEFAULT_LANGUAGE)
        check_size(choices.size)
        language = await opened(language_named(choices.language))
        choices = replace(choices, language=language.code)
        check_length(choices.seconds, choices.rounds)
        async with self.leading(asker) as room:
            await stored.save_choices(self._database, room.id, choices)

    async def start(self, asker: Asker) -> None:
        """The game that was chosen. A second tap starts nothing."""
        async with self.leading(asker) as room:
            chosen, language = room.choices, Language(room.choices.language)
            if room.playing:
                return
            if chosen.game is PartyGame.HUNT:
                day = await self._join_hunt(asker, language)
                await self._move_to(room, Target(GameKind.HUNT, day.toordinal()))
            elif chosen.game is PartyGame.PUZZLE:
                puzzle = await self._puzzles.start(asker, chosen.size, chosen.level, language)
                showing = partial(self._move_to, room, Target(GameKind.PUZZLE, puzzle.id))
                await self._puzzles.show(puzzle.id, showing)
            else:
                await self._deal(asker, room, _request(chosen))

    async def go_on(self, asker: Asker, round_id: int) -> None:
        """The next round of the match, or the same again."""
        async with self.leading(asker) as room:
            if not self._rounds.in_channel(room.id):
                following = await self._rounds.following(replace(asker, moderates=True), round_id)
                await self._deal(asker, room, following)

    async def stop(self, asker: Asker, round_id: int) -> None:
        async with self.leading(asker):
            await self._rounds.stop(replace(asker, moderates=True), round_id)

    async def gather(self, asker: Asker) -> None:
        """Bring everyone back to choose another game."""
        async with self.leading(asker) as room:
            if self._rounds.in_channel(room.id):
                raise Refusal(tr("A round is in play: end it first."))
            await self._move_to(room, None)

    async def _join_hunt(self, asker: Asker, language: Language) -> date:
        """All rooms share the day's hunt, which is dealt in the language of the first to play."""
        await self._settings.change(replace(asker, manages=True), {"chosen_language": language})
        hunt = await self._hunts.today(asker)
        if hunt.language != language:
            raise Refusal(
                tr(
                    "Today's hunt was dealt in another language: choose {language} to play it.",
                    language=hunt.language.label,
                )
            )
        return hunt.day

    async def _deal(self, asker: Asker, room: Room, request: Request) -> None:
        request = replace(
            request, players=tuple(self.present(room)), countdown=ROOM_COUNTDOWN_SECONDS
        )
        round_ = await self._rounds.start(asker, request)
        await self._rounds.show(
            round_, partial(self._move_to, room, Target(GameKind.MATCH, round_.match))
        )

    async def _move_to(self, room: Room, playing: Target | None) -> None:
        async with self._database.transaction() as transaction:
            await stored.save_playing(transaction, room.id, playing)
            await stored.keep_open(transaction, room.id, self.closing_time())

    @asynccontextmanager
    async def leading(self, asker: Asker) -> AsyncIterator[Room]:
        _check_at_party(asker)
        async with self._turns[asker.channel_id or 0]:
            room = await self.read(asker)
            if self.present(room)[:1] != [asker.id]:
                raise Refusal(tr("Only the room's leader can do that."))
            yield room
        self._listeners.tell(ROOM_CHANGED, room.id)

    def closing_time(self) -> float:
        return self._clock() + IDLE_HOURS * 3600


def _check_at_party(asker: Asker) -> None:
    if asker.venue != Venue.party():
        raise Refusal(tr("Only a party has a leader."))


def _request(chosen: Choices) -> Request:
    return Request(
        game=RoundKind(chosen.game),
        dice=chosen.dice,
        mode=chosen.mode,
        seconds=chosen.seconds,
        match_length=chosen.rounds,
        language=Language(chosen.language),
        against=ComputerLevel(chosen.against) if chosen.against else None,
    )
