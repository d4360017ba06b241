"""What the solver answers. Apart from it, so that the bot reads an answer without loading pysat."""

from dataclasses import dataclass
from enum import StrEnum

from core.board import Board


class Verdict(StrEnum):
    UNIQUE = "unique"
    SEVERAL = "several"
    NONE = "none"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    boards: tuple[Board, ...]
    """Each holds every clue. An open cell is one that any letter could fill."""
    reason: str
