"""Setting logic puzzles, and their life. `_puzzle_moves.py` has the playing of them."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.games.puzzle import life_queries as life
from bot.games.puzzle import queries as stored
from bot.games.puzzle.moves import AttemptState, PuzzleMoves
from bot.games.puzzle.stock import PuzzleStock
from bot.games.shared.lifecycle import Lifecycle
from bot.games.shared.names import read_names
from bot.games.shared.roster import Roster
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from bot.storage.database import Database
from core.errors import Refusal
from core.games.puzzle.attempt import Attempt, Kind, Outcome, SetPuzzle
from core.games.puzzle.model import Level
from core.games.puzzle.notation import check_size
from core.i18n import tr
from core.language import EN, Language
from core.venue import Asker

OPEN_SECONDS = 24 * 3600


class PuzzlePost(NamedTuple):
    """What everyone may see of a puzzle."""

    set_puzzle: SetPuzzle
    solvers: list[Attempt]
    names: dict[int, str]
    is_open: bool


class Puzzles(Lifecycle, PuzzleMoves):
    noun = "puzzle"

    def __init__(
        self,
        database: Database,
        workers: Workers,
        background: Background,
        clock: Clock,
        roster: Roster | None = None,
    ) -> None:
        super().__init__(clock, background)
        self._database = database
        self._workers = workers
        self._roster = roster or Roster(database)
        self._stock = PuzzleStock(database, workers, background)
        self.on_solved = []

    async def resume(self) -> None:
        # The post of one that closed long ago has scrolled away, and is left as it is.
        since = self._clock() - 7 * OPEN_SECONDS
        for puzzle_id, closes_at in (await life.closing_times(self._database, since)).items():
            self._resume(puzzle_id, closes_at, OPEN_SECONDS)

    async def start(
        self, asker: Asker, size: int, level: Level, language: Language = EN
    ) -> SetPuzzle:
        """The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        set_puzzle = await self.create(asker.venue.id, asker.channel_id or 0, size, level, language)
        self._begin(set_puzzle.id, set_puzzle.closes_at)
        return set_puzzle

    async def create(
        self, guild_id: int, channel_id: int, size: int, level: Level, language: Language = EN
    ) -> SetPuzzle:
        closes_at = self._clock() + OPEN_SECONDS
        return await self._set((size, level), language, guild_id, channel_id, None, closes_at)

    async def daily(
        self,
        guild_id: int,
        day: str,
        size: int,
        level: Level,
        closes_at: float,
        language: Language = EN,
    ) -> SetPuzzle:
        """The venue's puzzle for a day, which has no post. The first call's choices set it."""
        existing = await stored.read_daily(self._database, guild_id, day)
        return existing or await self._set((size, level), language, guild_id, None, day, closes_at)

    async def find(self, guild_id: int, puzzle_id: int) -> SetPuzzle:
        if found := await stored.read_puzzle(self._database, guild_id, puzzle_id):
            return found
        raise Refusal(tr("That puzzle is gone: start another with /puzzle new."))

    async def attempts(self, puzzle_id: int) -> list[Attempt]:
        """Best first."""
        return await stored.read_attempts(self._database, puzzle_id)

    async def solvers(self, puzzle_id: int) -> list[Attempt]:
        return [each for each in await self.attempts(puzzle_id) if each.outcome is Outcome.SOLVED]

    async def post_of(self, puzzle_id: int) -> PuzzlePost | None:
        """For the bot's own use. None if the puzzle has been deleted."""
        guild_id = await life.venue_of(self._database, puzzle_id)
        if guild_id is None:
            return None
        set_puzzle, solvers = await self.find(guild_id, puzzle_id), await self.solvers(puzzle_id)
        names = await read_names(self._database, guild_id, (each.user_id for each in solvers))
        return PuzzlePost(set_puzzle, solvers, names, puzzle_id in self._timers)

    async def show_grid(self, state: AttemptState, present: Callable[[], Awaitable[None]]) -> None:
        """After `begin`. A clock that it started is undone if the player never sees the grid."""
        attempt = state.attempt
        key = attempt.puzzle_id, attempt.user_id
        if state.is_new:
            self._unshown.add(key)
        forget = partial(life.delete_untouched, self._database, attempt)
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
        await life.delete_unplayed(self._database, game_id)

    async def _save_announced(self, game_id: int) -> None:
        await life.set_announced(self._database, game_id)
