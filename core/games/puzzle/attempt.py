"""A puzzle that has been set, and one player's attempt at it."""

from dataclasses import dataclass
from enum import StrEnum

from core.games.puzzle.hints.advice import Advice
from core.games.puzzle.model import Grid, Level, ProvedPuzzle

Kind = tuple[int, Level]
"""A size and a level."""


class Outcome(StrEnum):
    PLAYING = "playing"
    SOLVED = "solved"
    GAVE_UP = "gave_up"


@dataclass(frozen=True, slots=True)
class SetPuzzle:
    """A puzzle that has been set for a venue."""

    id: int
    guild_id: int
    channel_id: int | None
    message_id: int | None
    day: str | None
    proved: ProvedPuzzle
    closes_at: float
    maker_id: int | None = None
    """Who made it around words of their own. Such a puzzle is unranked."""

    @property
    def game(self) -> str:
        """Its name on the leaderboards."""
        return "puzzle" if self.day is None else "daily_puzzle"


@dataclass(frozen=True, slots=True)
class Attempt:
    puzzle_id: int
    user_id: int
    guild_id: int
    grid: Grid
    started_at: float
    outcome: Outcome = Outcome.PLAYING
    seconds: float | None = None
    hints: int = 0
    points: int = 0
    hint_text: str = ""
    """A hint that was saved as words alone, before hints had stages. It lasts until a move."""
    history: tuple[Grid, ...] = ()
    advice: Advice | None = None
    hint_page: int = 0
    hint_points: int | None = None
    """What hints have cost, or None if each of them cost `play.hint_cost`."""
    hint_turn: int = 0
    """Counts moves and pages, so that a stale or repeated request for a hint can be told."""
