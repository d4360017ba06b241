"""Setting logic puzzles, and their life. `moves.py` has the playing of them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from datetime import date
from functools import partial
from typing import Any, ClassVar, NamedTuple

from bot.games.puzzle import queries as stored
from bot.games.puzzle.drafts import PuzzleDrafts
from bot.games.puzzle.moves import AttemptState, PuzzleMoves
from bot.games.puzzle.solving import PuzzleSolver
from bot.games.puzzle.stock import PuzzleStock
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Game, Pitch, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.lifecycle import Ended, Lifecycle
from bot.games.shared.names import read_names
from bot.runtime.rate_limit import RateLimit
from bot.storage.database import Reader, Transaction
from core.games.puzzle.attempt import Attempt, Kind, Outcome, SetPuzzle
from core.games.puzzle.model import Level
from core.games.puzzle.notation import check_size
from core.games.puzzle.progress import shown_hint
from core.games.shared.day import Daily
from core.games.shared.spoilers import Lookup
from core.i18n import mark
from core.language import Language
from core.venue import Asker

OPEN_SECONDS = 24 * 3600
PUZZLE_CLOSED = Ended()


class PuzzlePost(NamedTuple):
    """What everyone may see of a puzzle."""

    set_puzzle: SetPuzzle
    solvers: list[Attempt]
    names: dict[int, str]
    is_open: bool


class Puzzles(Lifecycle, PuzzleMoves, Game):
    noun = "puzzle"
    ended = PUZZLE_CLOSED
    tables: ClassVar = {"puzzle": mark("Logic puzzles")}
    help: ClassVar = {"puzzle set": mark("a puzzle around words of your own")}
    stores = mark(
        "A puzzle that you make is kept as yours, for two days at most unless you post it."
    )
    secret_columns = ("puzzle_attempts.advice",)  # It has the stages that are not paid for.
    pitches: ClassVar = (
        Pitch("puzzle new", mark("Logic puzzle"), mark("place letters to spell given words")),
    )

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._stock = PuzzleStock(shared)
        self._setting = RateLimit(4, 60)
        self.solver = PuzzleSolver(shared)
        self.drafts = PuzzleDrafts(shared, self.solver)

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return await stored.open_games(self._database, asker, self._clock()) if lookup.clues else ()

    async def unrank(self, venue_id: int, user_id: int, today: date) -> None:
        await stored.unrank(self._database, venue_id, user_id, today)

    async def export(self, reader: Reader, user_id: int) -> Mapping[str, Any]:
        hints = {a.puzzle_id: shown_hint(a) for a in await stored.with_advice(reader, user_id)}
        return {"hints_shown": {key: [*h.earlier, h.text] for key, h in hints.items() if h}}

    async def open_tries(self, reader: Reader, user_id: int) -> Mapping[str, float]:
        return await stored.open_tries(reader, user_id, self._clock())

    async def sweep(self, transaction: Transaction) -> None:
        await self.drafts.sweep(transaction)

    async def resume(self) -> None:
        # The post of one that closed long ago has scrolled away, and is left as it is.
        since = self._clock() - 7 * OPEN_SECONDS
        for puzzle_id, closes_at in (await stored.closing_times(self._database, since)).items():
            self._resume(puzzle_id, closes_at, OPEN_SECONDS)

    async def start(
        self, asker: Asker, size: int, level: Level, language: Language | None = None
    ) -> SetPuzzle:
        """The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        self._setting.check(asker.id)
        language = language or (await read_settings(self._database, asker.venue.id)).language
        place, closes_at = (asker.venue.id, asker.channel_id or 0), self._clock() + OPEN_SECONDS
        set_puzzle = await self._set((size, level), language, *place, None, closes_at)
        self._begin(set_puzzle.id, set_puzzle.closes_at)
        return set_puzzle

    async def start_own(self, asker: Asker, draft_id: int) -> SetPuzzle:
        """Of the asker's draft. The caller passes it to `show`."""
        self._setting.check(asker.id)
        async with self._database.transaction() as transaction:
            self._roster.check(asker.venue.id, asker.id)
            set_puzzle = await stored.add_puzzle(
                transaction,
                await self.drafts.take(transaction, asker, draft_id),
                guild_id=asker.venue.id,
                channel_id=asker.channel_id or 0,
                day=None,
                created_at=self._clock(),
                closes_at=self._clock() + OPEN_SECONDS,
                maker_id=asker.id,
            )
        self._begin(set_puzzle.id, set_puzzle.closes_at)
        return set_puzzle

    async def set_for_day(self, daily: Daily, kind: Kind) -> SetPuzzle:
        """The venue's puzzle for a day, which has no post. The first call sets it."""
        place = daily.guild_id, None, str(daily.day)
        return await self.of_day(daily) or await self._set(
            kind, daily.language, *place, daily.closes_at
        )

    async def of_day(self, daily: Daily) -> SetPuzzle | None:
        return await stored.read_daily(self._database, daily.guild_id, str(daily.day))

    async def attempts(self, puzzle_id: int) -> list[Attempt]:
        """Best first."""
        return await stored.read_attempts(self._database, puzzle_id)

    async def solvers(self, puzzle_id: int) -> list[Attempt]:
        return [each for each in await self.attempts(puzzle_id) if each.outcome is Outcome.SOLVED]

    async def post_of(self, puzzle_id: int) -> PuzzlePost | None:
        """For the bot's own use. None if the puzzle has been deleted."""
        guild_id = await stored.venue_of(self._database, puzzle_id)
        if guild_id is None:
            return None
        set_puzzle, solvers = await self.find(guild_id, puzzle_id), await self.solvers(puzzle_id)
        named = {each.user_id for each in solvers} | {set_puzzle.maker_id}
        names = await read_names(self._database, guild_id, filter(None, named))
        return PuzzlePost(set_puzzle, solvers, names, puzzle_id in self._timers)

    async def show_grid(self, state: AttemptState, present: Callable[[], Awaitable[None]]) -> None:
        """After `begin`. A clock that it started is undone if the player never sees the grid."""
        attempt = state.attempt
        key = attempt.puzzle_id, attempt.user_id
        if state.is_new:
            self._unshown.add(key)
        forget = partial(stored.delete_untouched, self._database, attempt)
        undo = partial(self._now_or_later, forget, f"undoing an attempt at {attempt.puzzle_id}")
        await self._shown_or_undone(key, present, undo)

    async def _set(
        self,
        kind: Kind,
        language: Language,
        guild_id: int,
        channel_id: int | None,
        day: str | None,
        closes_at: float,
    ) -> SetPuzzle:
        check_size(kind[0])
        fresh = None
        while True:
            async with self._database.transaction() as transaction:
                if day is not None and (
                    first := await stored.read_daily(transaction, guild_id, day)
                ):
                    return first
                if proved := fresh or await stored.take_stock(transaction, kind, language):
                    set_puzzle = await stored.add_puzzle(
                        transaction,
                        proved,
                        guild_id=guild_id,
                        channel_id=channel_id,
                        day=day,
                        created_at=self._clock(),
                        closes_at=closes_at,
                    )
                    break
            fresh = await self._stock.make_now(kind, language, guild_id)
        self._stock.top_up(language)
        return set_puzzle

    def _set_back(self, game_id: int, seconds: float) -> None:
        """Its post has named the hour at which it closes, and it holds up no other game."""

    async def _save_message(self, game_id: int, message_id: int) -> None:
        await stored.save_message(self._database, game_id, message_id)

    async def _delete(self, game_id: int) -> None:
        await stored.delete_unplayed(self._database, game_id)

    async def _save_announced(self, game_id: int) -> None:
        await stored.set_announced(self._database, game_id)
