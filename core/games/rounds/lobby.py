"""Players who have gathered for a round."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Lobby:
    id: int
    guild_id: int
    channel_id: int
    options: dict[str, Any]
    closes_at: float
    message_id: int | None
    players: dict[int, str]
    """Names, in order of joining."""
    team_of: dict[int, int]
    """Empty unless it is for teams."""
