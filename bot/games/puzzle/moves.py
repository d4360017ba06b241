"""Playing a puzzle. The database holds all state, so a grid works the same after a restart."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from bot.games.league.results import Contest, Result, record
from bot.games.league.streaks import count_day
from bot.games.league.totals import add_to_totals
from bot.games.puzzle import queries as stored
from bot.games.puzzle.queries import puzzle_key
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Service, Shared
from bot.games.shared.names import REMEMBER
from bot.games.shared.spent_tries import is_spent
from bot.runtime.listeners import Event
from bot.runtime.rate_limit import RateLimit
from bot.storage.database import Transaction
from core.errors import Refusal
from core.games.league.scores import Score
from core.games.puzzle import play, progress
from core.games.puzzle.attempt import Attempt, Outcome, SetPuzzle
from core.games.puzzle.hints.advice import advise
from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.hints.lesson import can_teach, lesson
from core.games.puzzle.hints.stages import ShownHint, Stage
from core.games.puzzle.model import OPEN, Grid, ProvedPuzzle, Puzzle
from core.games.puzzle.notation import parse_grid
from core.i18n import tr
from core.venue import Player


@dataclass(frozen=True, slots=True)
class AttemptState:
    """One player at one puzzle, as things stand now."""

    set_puzzle: SetPuzzle
    attempt: Attempt
    is_open: bool
    is_new: bool = False
    """Whether this is the move that started their clock."""
    lesson: ShownHint | None = None
    """Free coaching, for the first moves of someone who has never solved a puzzle."""
    is_helped: bool = False
    """By the solver, so that a solve is worth nothing."""

    @property
    def is_live(self) -> bool:
        return self.is_open and self.attempt.outcome is Outcome.PLAYING

    @property
    def can_undo(self) -> bool:
        return bool(self.attempt.history)

    @property
    def points(self) -> int:
        """What a solve is worth now."""
        return 0 if self.is_helped else progress.worth(self.set_puzzle.proved, self.attempt)

    @property
    def hint(self) -> ShownHint | None:
        """As much of the latest hint as has been paid for, while it applies to the grid."""
        return progress.shown_hint(self.attempt)

    @property
    def next_stage(self) -> Stage:
        return progress.next_stage(self.attempt)

    def price(self, stage: Stage) -> int:
        """The points that going on to this stage would take off."""
        return min(progress.price(self.set_puzzle.proved, self.attempt, stage), self.points)


PUZZLE_SOLVED = Event[[SetPuzzle], None]()
Move = Callable[[ProvedPuzzle, Attempt], Attempt]


class PuzzleMoves(Service):
    """Each move names the venue, the puzzle and the player."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._hinting = RateLimit(30, 60)

    async def find(self, guild_id: int, puzzle_id: int) -> SetPuzzle:
        if found := await stored.read_puzzle(self._database, guild_id, puzzle_id):
            return found
        raise Refusal(tr("That puzzle is gone: start another with /puzzle new."))

    async def begin(self, guild_id: int, puzzle_id: int, player: Player) -> AttemptState:
        """The player's attempt. The first call starts their clock."""
        return await self._move(guild_id, puzzle_id, player, lambda _, attempt: attempt)

    async def peek(self, guild_id: int, puzzle_id: int, player: Player) -> tuple[Puzzle, Grid]:
        """The puzzle and the player's grid, with nothing written."""
        puzzle = (await self.find(guild_id, puzzle_id)).proved.puzzle
        attempt = await stored.read_attempt(self._database, puzzle_id, player.id)
        return puzzle, attempt.grid if attempt else puzzle.given

    async def place(
        self, guild_id: int, puzzle_id: int, player: Player, cell: int, tile: str, over: str = OPEN
    ) -> AttemptState:
        move = _on_grid(lambda puzzle, grid: play.place(puzzle, grid, cell, tile, over))
        return await self._move(guild_id, puzzle_id, player, move)

    async def swap(
        self, guild_id: int, puzzle_id: int, player: Player, one: Placing, other: Placing
    ) -> AttemptState:
        move = _on_grid(lambda puzzle, grid: play.swap(puzzle, grid, one, other))
        return await self._move(guild_id, puzzle_id, player, move)

    async def undo(self, guild_id: int, puzzle_id: int, player: Player, seen: Grid) -> AttemptState:
        return await self._move(
            guild_id, puzzle_id, player, lambda _, attempt: progress.undone(attempt, seen)
        )

    async def lift(
        self, guild_id: int, puzzle_id: int, player: Player, cell: int, tile: str
    ) -> AttemptState:
        move = _on_grid(lambda puzzle, grid: play.lift(puzzle, grid, cell, tile))
        return await self._move(guild_id, puzzle_id, player, move)

    async def clear(
        self, guild_id: int, puzzle_id: int, player: Player, seen: Grid
    ) -> AttemptState:
        """Take back every tile, unless the grid has changed since the player saw it."""
        move = _on_grid(lambda puzzle, grid: puzzle.given if grid == seen else grid)
        return await self._move(guild_id, puzzle_id, player, move)

    async def type_board(
        self, guild_id: int, puzzle_id: int, player: Player, text: str
    ) -> AttemptState:
        move = _on_grid(
            lambda puzzle, _: play.adopt(puzzle, parse_grid(text, puzzle.size, puzzle.language))
        )
        return await self._move(guild_id, puzzle_id, player, move)

    async def give_up(self, guild_id: int, puzzle_id: int, player: Player) -> AttemptState:
        return await self._move(
            guild_id, puzzle_id, player, lambda _, old: replace(old, outcome=Outcome.GAVE_UP)
        )

    async def hint(self, guild_id: int, puzzle_id: int, player: Player, had: int) -> AttemptState:
        """Give all of the hint that follows `had` earlier ones. A double press pays once."""
        state = await self.begin(guild_id, puzzle_id, player)
        if state.attempt.hints != had:
            return state
        turn = state.attempt.hint_turn
        return await self.further_hint(guild_id, puzzle_id, player, turn, to_the_end=True)

    async def further_hint(
        self, guild_id: int, puzzle_id: int, player: Player, turn: int, to_the_end: bool = False
    ) -> AttemptState:
        """Show a hint's next page. `turn` is the attempt's `hint_turn` as the player saw it."""
        state = await self.begin(guild_id, puzzle_id, player)
        before, proved = state.attempt, state.set_puzzle.proved
        if not state.is_live or before.hint_turn != turn:
            return state
        if (advice := progress.open_advice(before)) is None:
            self._hinting.check(player.id)
            advice = await asyncio.to_thread(advise, proved, before.grid)
        after = progress.hinted(proved, before, advice, to_the_end=to_the_end)
        return await self._move(
            guild_id, puzzle_id, player, lambda _, now: after if now == before else now
        )

    async def _lesson(self, set_puzzle: SetPuzzle, attempt: Attempt) -> ShownHint | None:
        if not can_teach(set_puzzle, attempt.grid):
            return None
        if await stored.has_solved_any(self._database, attempt.user_id):
            return None
        return await asyncio.to_thread(lesson, set_puzzle.proved, attempt.grid)

    async def _move(
        self, guild_id: int, puzzle_id: int, player: Player, move: Move
    ) -> AttemptState:
        now = self._clock()
        set_puzzle = await self.find(guild_id, puzzle_id)
        proved, is_open = set_puzzle.proved, now < set_puzzle.closes_at
        async with self._database.transaction() as transaction:
            self._roster.check(guild_id, player.id)
            is_helped = self._shared.guard.has_helped(puzzle_key(puzzle_id), player.id)
            saved = await stored.read_attempt(transaction, puzzle_id, player.id)
            before = saved or Attempt(puzzle_id, player.id, guild_id, proved.puzzle.given, now)
            if not is_open or before.outcome is not Outcome.PLAYING:
                return AttemptState(set_puzzle, before, is_open, is_helped=is_helped)
            if set_puzzle.maker_id == player.id:
                raise Refusal(tr("You made this puzzle and know its answer: it is for the others."))
            if not saved and await is_spent(transaction, puzzle_key(puzzle_id), player.id):
                raise Refusal(tr("You had your try at this puzzle before you deleted your data."))
            attempt = move(proved, before)
            if set_puzzle.day and attempt.grid != before.grid:
                day = date.fromisoformat(set_puzzle.day)
                await count_day(transaction, guild_id, player.id, day)
            if proved.is_solved_by(attempt.grid):
                points = 0 if is_helped else progress.worth(proved, attempt)
                attempt = replace(attempt, outcome=Outcome.SOLVED, points=points)
                if not is_helped and set_puzzle.maker_id is None:
                    await _score(transaction, set_puzzle, attempt, now)
            if attempt.outcome is not Outcome.PLAYING:
                seconds = max(now - attempt.started_at, 0)
                attempt = replace(attempt, seconds=seconds, history=(), advice=None)
            if attempt != saved:
                await stored.save_attempt(transaction, attempt)
                await transaction.run(REMEMBER, (guild_id, *player))
        if attempt.outcome is Outcome.SOLVED:
            self._listeners.tell(PUZZLE_SOLVED, set_puzzle)
        coaching = await self._lesson(set_puzzle, attempt)
        return AttemptState(set_puzzle, attempt, is_open, saved is None, coaching, is_helped)


def _on_grid(change: Callable[[Puzzle, Grid], Grid]) -> Move:
    return lambda proved, attempt: progress.moved(attempt, change(proved.puzzle, attempt.grid))


async def _score(
    transaction: Transaction, set_puzzle: SetPuzzle, attempt: Attempt, now: float
) -> None:
    # A post is a race. A daily is played at any hour, so being first there wins nothing.
    in_the_race = set_puzzle.day is None and not attempt.hints
    won = in_the_race and not await stored.has_unaided_solver(transaction, set_puzzle.id)
    score = Score(attempt.user_id, attempt.points, won)
    guild_id, game = set_puzzle.guild_id, set_puzzle.game
    today = (await read_settings(transaction, guild_id)).day(now)
    await add_to_totals(transaction, guild_id, game, today, [score])
    # Only one day's solvers are compared, so that a week's table stays as it closed.
    contest = Contest(guild_id, game, set_puzzle.day or f"{set_puzzle.id} {today}")
    day = date.fromisoformat(set_puzzle.day) if set_puzzle.day else today
    quickness = 1 / (2 + max(now - attempt.started_at, 0))  # Less than a point: it parts ties.
    result = Result(attempt.user_id, attempt.points + quickness)
    await record(transaction, contest, day, [result], is_daily=bool(set_puzzle.day))
