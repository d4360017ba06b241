"""Who asks, and where."""

from dataclasses import dataclass
from typing import NamedTuple

from core.errors import Refusal
from core.i18n import tr

_PARTY = -1
COMPUTER_ID = -1
"""A computer opponent, as a player. No person's id is negative."""
NOBODY_ID = 0
"""As a round's starter: the bot itself at a game night, or someone who has deleted their data."""


class Player(NamedTuple):
    id: int
    name: str


class Venue(NamedTuple):
    """Where games are played and their scores are kept.

    `id` is what storage calls `guild_id`. Discord's ids are positive and never shared between a
    server, a person and a channel, so the sign keeps servers apart from everywhere else.
    """

    id: int

    @classmethod
    def server(cls, guild_id: int) -> "Venue":
        return cls(guild_id)

    @classmethod
    def direct(cls, user_id: int) -> "Venue":
        """One person's direct messages with the bot."""
        return cls(-user_id)

    @classmethod
    def group(cls, channel_id: int) -> "Venue":
        """A chat that the bot is no member of, and is brought into as someone's own app."""
        return cls(-channel_id)

    @classmethod
    def terminal(cls) -> "Venue":
        return cls(0)

    @classmethod
    def party(cls) -> "Venue":
        return cls(_PARTY)

    @property
    def is_server(self) -> bool:
        return self.id > 0

    @property
    def is_local(self) -> bool:
        """Whether it is on the host's own machine, and has nothing to do with Discord."""
        return _PARTY <= self.id <= 0


@dataclass(frozen=True, slots=True)
class Asker:
    player: Player
    venue: Venue
    channel_id: int | None = None
    moderates: bool = False
    """May stop other people's games."""
    manages: bool = False
    """May change the venue's settings and its table."""
    at: float | None = None
    """When the request was made, where the front end knows that better than our clock does."""

    @property
    def id(self) -> int:
        return self.player.id

    @property
    def is_alone(self) -> bool:
        """Whether the venue is their own direct messages."""
        return self.venue == Venue.direct(self.id)

    def check_manages(self, refusal: str) -> None:
        """`refusal` is a marked message."""
        if not self.manages:
            raise Refusal(tr(refusal))
