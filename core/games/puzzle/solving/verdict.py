"""What the solver answers. Apart from it, so that the bot reads an answer without loading pysat."""

from dataclasses import dataclass
from enum import StrEnum

from core.board import Board


class Uniqueness(StrEnum):
    """How many boards fit a puzzle."""

    UNIQUE = "unique"
    SEVERAL = "several"
    NONE = "none"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class SolverResult:
    verdict: Uniqueness
    boards: tuple[Board, ...]
    """Each holds every clue. An open cell is one that any letter could fill."""
    reason: str
