"""Setting logic puzzles, playing them, and solving the ones that people bring.

The database holds all state, so a grid works the same after a restart.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from random import SystemRandom

from bot.background import Background, Clock
from bot.storage import puzzles as stored
from bot.storage.database import Database, Transaction
from bot.storage.members import REMEMBER, Player
from bot.storage.puzzles import Attempt, Kind, Outcome, SetPuzzle
from bot.storage.retry import until_saved
from bot.storage.scores import Score, record_scores
from bot.workers import OutOfTime, Workers
from core.errors import Refusal
from core.lexicon import shipped_lexicon
from core.puzzle import play
from core.puzzle.hints import give_hint
from core.puzzle.model import MAX_SIZE, MIN_SIZE, Grid, Level, ProvedPuzzle, Puzzle
from core.puzzle.notation import check_size, parse_grid
from core.puzzle.verdict import Answer, Verdict

log = logging.getLogger(__name__)

OPEN_SECONDS = 24 * 3600
STOCK_LOW, STOCK_FULL = 2, 4
MAKING_SECONDS = 30
START_UP_SECONDS = 4
"""A worker's time beyond its search: to start, and to finish the slice that it is in."""
GUARDED_SHARE = 0.6
"""Of an open puzzle's clues. Two of three is the least that one dropped clue can leave."""
IN_PLAY = "That puzzle is still being played, so I will not solve it until it closes."

KINDS = list(product(range(MIN_SIZE, MAX_SIZE + 1), Level))


@dataclass(frozen=True, slots=True)
class Sitting:
    """One player at one puzzle, as things stand now."""

    set_puzzle: SetPuzzle
    attempt: Attempt
    is_open: bool

    @property
    def is_live(self) -> bool:
        return self.is_open and self.attempt.outcome is Outcome.PLAYING


Move = Callable[[ProvedPuzzle, Attempt], Attempt]


class Puzzles:
    def __init__(
        self, database: Database, workers: Workers, background: Background, clock: Clock
    ) -> None:
        self._database = database
        self._workers = workers
        self._background = background
        self._clock = clock
        self._refill: asyncio.Task[None] | None = None
        self._facts: dict[str, int] = {}

    async def create(self, guild_id: int, channel_id: int, size: int, level: Level) -> SetPuzzle:
        closes_at = self._clock() + OPEN_SECONDS
        return await self._set((size, level), guild_id, channel_id, None, closes_at)

    async def daily(
        self, guild_id: int, day: str, size: int, level: Level, closes_at: float
    ) -> SetPuzzle:
        """The server's puzzle for a day, which has no post. The first call sets it."""
        existing = await stored.read_daily(self._database, guild_id, day)
        return existing or await self._set((size, level), guild_id, None, day, closes_at)

    async def find(self, guild_id: int, puzzle_id: int) -> SetPuzzle:
        if found := await stored.read_puzzle(self._database, guild_id, puzzle_id):
            return found
        raise Refusal("That puzzle is gone: start another with /puzzle new.")

    async def attempts(self, puzzle_id: int) -> list[Attempt]:
        """Best first."""
        return await stored.read_attempts(self._database, puzzle_id)

    async def begin(self, guild_id: int, puzzle_id: int, player: Player) -> Sitting:
        """The player's attempt. The first call starts their clock."""
        return await self._move(guild_id, puzzle_id, player, lambda _, attempt: attempt)

    async def place(
        self, guild_id: int, puzzle_id: int, player: Player, cell: int, tile: str
    ) -> Sitting:
        move = _on_grid(lambda puzzle, grid: play.place(puzzle, grid, cell, tile))
        return await self._move(guild_id, puzzle_id, player, move)

    async def lift(
        self, guild_id: int, puzzle_id: int, player: Player, cell: int, tile: str
    ) -> Sitting:
        move = _on_grid(lambda puzzle, grid: play.lift(puzzle, grid, cell, tile))
        return await self._move(guild_id, puzzle_id, player, move)

    async def clear(self, guild_id: int, puzzle_id: int, player: Player, seen: Grid) -> Sitting:
        """Take back every tile, unless the grid has changed since the player saw it."""
        move = _on_grid(lambda puzzle, grid: puzzle.given if grid == seen else grid)
        return await self._move(guild_id, puzzle_id, player, move)

    async def type_board(self, guild_id: int, puzzle_id: int, player: Player, text: str) -> Sitting:
        move = _on_grid(lambda puzzle, _: play.adopt(puzzle, parse_grid(text, puzzle.size)))
        return await self._move(guild_id, puzzle_id, player, move)

    async def give_up(self, guild_id: int, puzzle_id: int, player: Player) -> Sitting:
        return await self._move(
            guild_id, puzzle_id, player, lambda _, old: replace(old, outcome=Outcome.GAVE_UP)
        )

    async def hint(self, guild_id: int, puzzle_id: int, player: Player, had: int) -> Sitting:
        """Give the hint that follows `had` earlier ones, so that a double press pays once."""
        sitting = await self.begin(guild_id, puzzle_id, player)
        before = sitting.attempt
        if not sitting.is_live or before.hints != had:
            return sitting
        hint = await asyncio.to_thread(give_hint, sitting.set_puzzle.proved, before.grid)
        after = replace(before, grid=hint.grid, hints=had + 1, hint_text=hint.text)
        return await self._move(
            guild_id, puzzle_id, player, lambda _, now: after if now == before else now
        )

    async def solve(self, puzzle: Puzzle, seconds: float) -> Answer:
        """Solve someone's own puzzle, but none that is open in any server."""
        words = {spelling for word in puzzle.words for spelling in (word, word[::-1])}
        share = await stored.largest_share_of_open_clues(self._database, words, self._clock())
        if share >= GUARDED_SHARE:
            raise Refusal(IN_PLAY)
        try:
            answer = await self._workers.run(
                _solve, puzzle, seconds, seconds=seconds + START_UP_SECONDS
            )
        except OutOfTime:
            return Answer(Verdict.UNKNOWN, (), "Time ran out before the search had an answer.")
        # However the clues were reworded, they must not lead to an open puzzle's board.
        for board in answer.boards:
            if await stored.answers_open_puzzle(self._database, board, self._clock()):
                raise Refusal(IN_PLAY)
        return answer

    async def facts(self) -> dict[str, int]:
        self._facts = self._facts or await self._workers.run(_facts, seconds=MAKING_SECONDS)
        return self._facts

    async def _set(
        self, kind: Kind, guild_id: int, channel_id: int | None, day: str | None, closes_at: float
    ) -> SetPuzzle:
        check_size(kind[0])
        fresh = None
        while True:
            async with self._database.transaction() as transaction:
                if day is not None and (
                    first := await stored.read_daily(transaction, guild_id, day)
                ):
                    return first
                if proved := fresh or await stored.take_stock(transaction, kind):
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
            [fresh] = await self._workers.run(_generate, [kind], seconds=MAKING_SECONDS)
        # One refill at a time leaves a worker free for whoever is waiting.
        if self._refill is None or self._refill.done():
            self._refill = self._background.spawn(self._restock(), "puzzle stock")
        return set_puzzle

    async def _restock(self) -> None:
        while True:
            stock = await stored.count_stock(self._database)
            low = [kind for kind in KINDS if stock[kind] < STOCK_LOW]
            if not low:
                return
            # The emptiest first, a few to a process, so that no job holds a worker for long.
            kind = min(low, key=lambda kind: (stock[kind], -kind[0]))
            wanted = [kind] * (STOCK_FULL - stock[kind])
            try:
                made = await self._workers.run(_generate, wanted, seconds=MAKING_SECONDS)
            except Refusal as refusal:
                log.info("The puzzle stock will be refilled later: %s", refusal)
                return
            await until_saved(partial(stored.add_stock, self._database, made))

    async def _move(self, guild_id: int, puzzle_id: int, player: Player, move: Move) -> Sitting:
        now = self._clock()
        set_puzzle = await self.find(guild_id, puzzle_id)
        proved, is_open = set_puzzle.proved, now < set_puzzle.closes_at
        async with self._database.transaction() as transaction:
            saved = await stored.read_attempt(transaction, puzzle_id, player.id)
            attempt = saved or Attempt(puzzle_id, player.id, guild_id, proved.puzzle.given, now)
            if not is_open or attempt.outcome is not Outcome.PLAYING:
                return Sitting(set_puzzle, attempt, is_open)
            attempt = move(proved, attempt)
            if proved.is_solved_by(attempt.grid):
                points = play.points(proved, attempt.hints)
                attempt = replace(attempt, outcome=Outcome.SOLVED, points=points)
                await _score(transaction, set_puzzle, attempt, now)
            if attempt.outcome is not Outcome.PLAYING:
                attempt = replace(attempt, seconds=max(now - attempt.started_at, 0))
            if attempt != saved:
                await stored.save_attempt(transaction, attempt)
                await transaction.run(REMEMBER, (guild_id, *player))
        return Sitting(set_puzzle, attempt, is_open)


def _on_grid(change: Callable[[Puzzle, Grid], Grid]) -> Move:
    def move(proved: ProvedPuzzle, attempt: Attempt) -> Attempt:
        grid = change(proved.puzzle, attempt.grid)
        if grid == attempt.grid:
            return attempt
        return replace(attempt, grid=grid, hint_text="")

    return move


async def _score(
    transaction: Transaction, set_puzzle: SetPuzzle, attempt: Attempt, now: float
) -> None:
    # A post is a race. A daily is played at any hour, so being first there wins nothing.
    in_the_race = set_puzzle.day is None and not attempt.hints
    won = in_the_race and not await stored.has_unaided_solver(transaction, set_puzzle.id)
    score = Score(attempt.user_id, attempt.points, won)
    await record_scores(transaction, set_puzzle.guild_id, set_puzzle.game, now, [score])


# These run in workers, the only processes of the bot that load pysat.


def _generate(kinds: list[Kind]) -> list[ProvedPuzzle]:
    from core.puzzle.generator import generate

    return [generate(size, level, shipped_lexicon(), SystemRandom()) for size, level in kinds]


def _solve(puzzle: Puzzle, seconds: float) -> Answer:
    from core.puzzle.solver import solve_puzzle

    deadline = time.monotonic() + seconds
    return solve_puzzle(puzzle, lambda: time.monotonic() > deadline)


def _facts() -> dict[str, int]:
    from core.puzzle.facts import compute_facts

    return compute_facts()
