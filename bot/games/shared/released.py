"""Released methods that the bot itself no longer calls.

They guard every venue's games, since they are not told who asks. `_secrets.py` does the job now.
"""

from abc import ABC, abstractmethod

from bot.games.puzzle.queries import answers_open_puzzle, largest_share_of_open_clues
from bot.games.puzzle.solving import PuzzleSolver
from bot.games.rounds.live import LiveRound
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from bot.storage.database import Database
from core.board import Board
from core.errors import Refusal
from core.games.puzzle.facts.theorems import Facts
from core.games.puzzle.model import Puzzle
from core.games.puzzle.solving.verdict import Answer
from core.games.rounds.round import Game, Origin
from core.games.rounds.scramble import resembles
from core.i18n import mark, tr

GUARDED_SHARE = 0.6
IN_PLAY = mark("That puzzle is still being played, so I will not solve it until it closes.")


class RoundGuards(ABC):
    @abstractmethod
    def in_play(self) -> list[LiveRound]: ...

    def guard_board(self, board: Board, *, unless_typed: bool = False) -> None:
        """Refuse a board that is in play anywhere, in any rotation or reflection."""
        forms = set(board.symmetries())
        for live in self.in_play():
            if live.round.board in forms and not (
                unless_typed and live.round.origin is Origin.TYPED
            ):
                raise Refusal(tr("That board is in play, so its words stay secret until it ends."))

    def guard_rack(self, letters: str) -> None:
        """Refuse the letters of a scramble that is in play anywhere, give or take a few."""
        for live in self.in_play():
            if live.round.game is Game.SCRAMBLE and resembles(letters, live.round.board.tiles):
                raise Refusal(tr("Those letters are in play, so their words stay secret for now."))


class UnaskedSolving:
    _database: Database
    _workers: Workers
    _clock: Clock

    async def solve(self, puzzle: Puzzle, seconds: float) -> Answer:
        """Solve someone's own puzzle, but none that is open anywhere."""
        words = {spelling for word in puzzle.words for spelling in (word, word[::-1])}
        if await largest_share_of_open_clues(self._database, words, self._clock()) >= GUARDED_SHARE:
            raise Refusal(tr(IN_PLAY))
        answer = await PuzzleSolver(self._workers).solve(puzzle, seconds)
        for board in answer.boards:
            if await answers_open_puzzle(self._database, board, self._clock()):
                raise Refusal(tr(IN_PLAY))
        return answer

    async def facts(self) -> Facts:
        return await PuzzleSolver(self._workers).facts()
