"""One game night, from its planning to its end. A weekly one is then followed by another."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple


class Stage(StrEnum):
    PLANNED = "planned"
    ANNOUNCED = "announced"
    WAITING = "waiting"
    """For its next game: in the lobby, or in a break."""
    PLAYING = "playing"
    """Saved just before its game is begun, and again with that game's id."""
    SCORED = "scored"
    """A game is over, and the running score has yet to be posted."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    id: int = 0
    guild_id: int
    channel_id: int
    programme: tuple[str, ...]
    local: datetime
    """Its start by the server's wall clock, which is what repeats."""
    is_weekly: bool
    starts_at: float
    stage: Stage = Stage.PLANNED
    due_at: float
    """When it is next to be moved on."""
    played: int = 0
    """How many of the programme's games are over."""
    game_id: int | None = None
    message_id: int | None = None
    """Of its announcement."""

    @property
    def has_begun(self) -> bool:
        return self.stage not in (Stage.PLANNED, Stage.ANNOUNCED)


class Tally(NamedTuple):
    place: int
    name: str
    points: int
    latest: int
    """What the last game added."""
