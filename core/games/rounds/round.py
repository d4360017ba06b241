"""A round, and the rules about it that need no words."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from core.board import letters
from core.board.letters import Tiles
from core.board.scoring import Scoring
from core.dice import dice_sets
from core.games.rounds.computer import ComputerLevel
from core.games.rounds.modes import Mode, coop_goal
from core.games.rounds.par import yardstick
from core.games.shared.day import daily_board_key
from core.language import EN, Language
from core.venue import Asker, Venue

_FURTHER_GOALS = (0.6, 0.8, 1)
_POINTS_A_WORD = 2


class RoundKind(StrEnum):
    BOGGLE = "boggle"
    SCRAMBLE = "scramble"
    DAILY = "daily"
    DUEL = "duel"
    """One player's half of it. The two halves together make a round of Boggle."""


class Origin(StrEnum):
    """Where a round's tiles came from."""

    DEALT = "dealt"
    RICH = "rich"
    HIDING = "hiding"
    TYPED = "typed"


class Ruling(StrEnum):
    """Why a round that began ranked no longer is."""

    STOPPED_EARLY = "stopped_early"
    VOID = "void"


def duel_key(duel_id: int) -> str:
    return f"duel {duel_id}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    id: int = 0
    guild_id: int
    """The id of its venue."""
    channel_id: int | None
    """None for a round that only its starter sees."""
    started_by: int
    game: RoundKind
    mode: Mode
    dice: str | None
    """The set whose rules apply. A scramble has none."""
    origin: Origin
    board: Tiles
    hidden_word: str | None = None
    familiar: int
    penalty: int
    seconds: int
    started_at: float
    """When its tiles are first shown, which is still to come during a countdown."""
    ends_at: float
    match_id: int | None = None
    match_round: int = 1
    match_length: int = 1
    day: str | None = None
    message_id: int | None = None
    scored_at: float | None = None
    announced: bool = False
    ruling: Ruling | None = None
    language: Language = EN
    season: int = 1
    """The one in which it began, and to which it belongs."""
    teams: int = 0
    """How many, or 0 if each plays for themselves."""
    worth: int = 0
    """The points of its familiar words. Older rounds have none on record."""
    against: ComputerLevel | None = None
    """Of the computer that plays in it."""
    duel_id: int | None = None

    @property
    def yardstick(self) -> float:
        return yardstick(self.worth or self.familiar * _POINTS_A_WORD, self.seconds)

    @property
    def scoring(self) -> Scoring:
        return dice_sets()[self.dice].scoring if self.dice else letters.SCORING

    @property
    def venue(self) -> Venue:
        return Venue(self.guild_id)

    @property
    def key(self) -> str:
        """Its name among all games. Attempts at one board share it."""
        if self.duel_id:
            return duel_key(self.duel_id)
        return daily_board_key(self.guild_id, self.day) if self.day else f"round {self.id}"

    @property
    def place(self) -> Hashable:
        """Where only one round can be in play: its channel, or else its venue and its player."""
        return self.channel_id or (self.guild_id, self.started_by)

    @property
    def is_attempt(self) -> bool:
        """Whether it is one player's private try at a board that others may have yet to play."""
        return self.game in (RoundKind.DAILY, RoundKind.DUEL)

    @property
    def is_dealt(self) -> bool:
        """Whether its tiles were as new to whoever started it as to everyone else."""
        return self.origin in (Origin.DEALT, Origin.RICH)

    @property
    def ranked(self) -> bool:
        """Whether it counts for anything after its own results."""
        return self.is_dealt and self.ruling is None

    @property
    def has_secret_rivals(self) -> bool:
        """Whether a word's score depends on lists that are hidden until the end."""
        return self.mode in (Mode.CLASSIC, Mode.FRIENDLY) and self.game is not RoundKind.DAILY

    @property
    def match(self) -> int:
        return self.match_id or self.id

    @property
    def ends_match(self) -> bool:
        return self.match_round == self.match_length

    @property
    def goals(self) -> list[int]:
        """In co-op: the goal, then the further ones for a team that has met it."""
        further = (max(1, ceil(self.familiar * share)) for share in _FURTHER_GOALS)
        return sorted({coop_goal(self.familiar), *further})

    def is_for_the_table(self, players: int) -> bool:
        """Alone, anyone could repeat a round for ever. A daily has one try, so needs no rival."""
        return self.ranked and (players > 1 or self.game is RoundKind.DAILY)

    def is_contest(self, sides: int) -> bool:
        """Whether it has a winner."""
        return self.ranked and sides > 1 and self.mode is not Mode.COOP

    def is_rated(self, sides: int) -> bool:
        """Beating one's par says nothing of who is the stronger player."""
        return self.is_contest(sides) and self.mode is not Mode.HANDICAP

    def is_visible_to(self, asker: Asker) -> bool:
        if self.channel_id is None:
            return asker.venue.id == self.guild_id and asker.id == self.started_by
        return asker.venue.id == self.guild_id and asker.channel_id == self.channel_id

    def may_be_stopped_by(self, asker: Asker) -> bool:
        return self.is_visible_to(asker) and (asker.id == self.started_by or asker.moderates)

    def stopped(self, at: float) -> "Round":
        """Before half time it is unranked, or a starter could stop whenever they were ahead."""
        is_early = not self.is_attempt and at < self.started_at + self.seconds / 2
        ruling = Ruling.STOPPED_EARLY if is_early else self.ruling
        return replace(self, ends_at=min(at, self.ends_at), ruling=ruling)
