"""What a front end is asked to show of a night."""

from collections.abc import Awaitable
from dataclasses import dataclass
from enum import Enum, auto

from bot.runtime.listeners import Event
from core.games.night.night import Night, Tally


@dataclass(frozen=True, slots=True)
class NightView:
    night: Night
    guests: dict[int, str]
    """Names, in the order in which they said that they would come."""
    tallies: list[Tally]
    zone: str


class Closing(Enum):
    """Why an announcement takes no more guests."""

    BEGUN = auto()
    EMPTY = auto()
    CANCELLED = auto()
    MOVED = auto()


Post = Event[[NightView], Awaitable[int | None]]
"""It gives the message's id, or None if the channel refuses it, or raises `AnnouncementFailed`."""

POST_INVITATION = Post()
POST_LOBBY = Post()
POST_SCORE = Post()
POST_WINNER = Post()
INVITATION_CHANGED = Event[[Night], None]()
INVITATION_CLOSED = Event[[Night, Closing], None]()
