"""How a game declares itself, and what it is built with."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import inf
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar, cast

from bot.games.shared.days import Days
from bot.games.shared.guard import Guard, OpenGame
from bot.games.shared.roster import Roster
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.listeners import Event, Listeners
from bot.runtime.workers import Workers
from bot.storage.database import Database, Reader, Transaction
from core.games.shared.receipt import Receipt
from core.games.shared.spoilers import Lookup
from core.tools.define.wordnet import WordNet
from core.venue import Asker

G = TypeVar("G", bound="Game")


class Games:
    """Every game, by its class."""

    def __init__(self) -> None:
        self._by_class: dict[type, Game] = {}

    def add(self, game: "Game") -> None:
        self._by_class[type(game)] = game

    def __getitem__(self, kind: type[G]) -> G:
        return cast(G, self._by_class[kind])

    def __iter__(self) -> Iterator["Game"]:
        return iter(self._by_class.values())


@dataclass(frozen=True, slots=True, kw_only=True)
class Shared:
    """What every service is built with."""

    database: Database
    clock: Clock
    new_random: Callable[[], Random]
    """One for each deal, since deals run in threads and in other processes."""
    listeners: Listeners
    background: Background
    workers: Workers
    wordnet: WordNet | None
    roster: Roster
    days: Days
    guard: Guard
    games: Games
    """While the games are being built, it has those that come earlier in the list."""


class Service:
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self._database = shared.database
        self._clock = shared.clock
        self._listeners = shared.listeners
        self._background = shared.background
        self._roster = shared.roster


class OpenEntry(NamedTuple):
    """A game that would take the asker's words."""

    active_at: float
    """When they last played it. `inf` while a clock is running."""
    enter: Callable[[str], Awaitable[Receipt]]


class Pitch(NamedTuple):
    """A game as /help offers it to a newcomer. The name and the line are marked."""

    command: str
    """It starts the game with no option given."""
    name: str
    line: str


class Later(NamedTuple):
    seconds: float


class Step(Protocol):
    """A game as part of a night.

    `host` is the bot, in the night's channel. A restart can come between any two calls.
    """

    def title(self) -> str: ...

    def rule(self) -> str:
        """A line for someone who is about to play it."""

    async def begin(self, shared: Shared, host: Asker, players: tuple[int, ...]) -> int:
        """Start the game, and give its id. A refusal skips it."""

    def in_play(self, shared: Shared, channel_id: int) -> int | None:
        """The id that `begin` gave, if the channel has a game of this kind in play."""

    async def tend(self, shared: Shared, host: Asker, game_id: int) -> Later | Mapping[int, float]:
        """Show it or move it on, as needed. Once it is over, give results: higher is better."""


class OwnWord(NamedTuple):
    """A word that a venue's players have given a meaning."""

    word: str
    spelling: str
    meaning: str
    author: str
    removal: tuple[str, int]
    """The action with which a moderator removes it, and its argument."""


class Game(Service):
    """A game's service says here all that the rest of the bot must know of it.

    Start-up, the guard, help, the leaderboards, moderation and privacy each ask every game.
    """

    tables: ClassVar[Mapping[str, str]] = {}
    """Its leaderboards: the name under which each is stored, and a marked label."""
    pitches: ClassVar[Sequence[Pitch]] = ()
    help: ClassVar[Mapping[str, str]] = {}
    """Its other commands, or more about one, each with a marked line for /help."""
    steps: ClassVar[Mapping[str, Step]] = {}
    """What it offers a night's programme, by the name that a manager types and that is stored."""
    stores: ClassVar[str | None] = None
    """A marked sentence for /privacy, if it keeps more than words, votes and scores."""
    secret_columns: ClassVar[Collection[str]] = ()
    """As `table.column`: what a person's own rows hold that they may not download."""

    async def resume(self) -> None:
        """Pick up whatever was under way when the bot stopped."""

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        """Those, in any venue, that the lookup could bear on. They are gone through in a thread."""
        return ()

    def is_on_the_clock(self, user_id: int) -> bool:
        """Whether they are playing it, ranked, with minutes to go at most. The word tools wait."""
        return False

    def is_hushed(self, asker: Asker, word: str) -> bool:
        """Whether a receipt must not say if this is a word. It may be called in a thread."""
        return False

    async def open_entry(self, asker: Asker, *, with_grace: bool) -> OpenEntry | None:
        """For words that name no game, as with /w and in a direct message."""
        return None

    def is_playing_in(self, channel_id: int) -> bool:
        """Whether it has the channel's attention, so that a night waits with its next game."""
        return False

    async def own_words(self, venue_id: int, start: str) -> Sequence[OwnWord]:
        """For /define: some that begin so, including `start` itself if it is one."""
        return ()

    def unscored_since(self, venue_id: int) -> float:
        """The earliest time for which a league result has yet to come in. Its week waits for it."""
        return inf

    async def feats(self, venue_id: int, user_id: int) -> Mapping[str, int | str]:
        """What /stats counts of a player besides their totals, by marked label."""
        return {}

    async def unrank(self, venue_id: int, user_id: int, today: date) -> None:
        """A moderator is taking the player off the table. Their totals go afterwards."""

    def check_may_erase(self, user_id: int) -> None:
        """Refuse, if deleting their data now would break a game in play."""

    async def open_tries(self, reader: Reader, user_id: int) -> Mapping[str, float]:
        """The one-try games that they have begun, with when each closes."""
        return {}

    async def export(self, reader: Reader, user_id: int) -> Mapping[str, Any]:
        """What it holds of a person, other than in rows that have a `user_id` column."""
        return {}

    async def erase(self, user_id: int) -> None:
        """Remove what `export` gives."""

    async def sweep(self, transaction: Transaction) -> None:
        """Once a day, delete what is no longer needed."""


ERASED = Event[[int], None]()
"""A person's data has been deleted, wholly or in part, so nothing of it may stay in a cache."""
