"""How a day is going: for everyone, and for one player."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from bot.games.league.recap import Champion, Recap
from core.board import Board
from core.games.hunt.rules import HuntScore
from core.games.puzzle.attempt import Attempt
from core.games.shared.day import BoardScore, Daily, Streak
from core.language import Language


@dataclass(frozen=True, slots=True)
class DayResults:
    daily: Daily
    board: list[BoardScore]
    puzzle: list[Attempt]
    """Solvers first."""
    names: dict[int, str]
    hunt: list[HuntScore] = field(default_factory=list)
    league: dict[int, int] = field(default_factory=dict)
    """The league points that these games have earned each player."""
    streak: Streak = field(default_factory=Streak)
    """The server's own."""


@dataclass(frozen=True, slots=True)
class MyDay:
    results: DayResults
    streak: Streak
    tried_board: bool
    is_playing: bool
    words: list[str]
    """Longest first; none until the attempt has been scored."""
    share: float | None
    """How much of the board's familiar words those are."""
    league_points: int
    is_reminded: bool
    next_language: Language


@dataclass(frozen=True, slots=True)
class ClosedDay:
    results: DayResults
    best_words: list[str]


@dataclass(frozen=True, slots=True)
class Yesterday:
    """A closed day's answers, for one player. A game that nobody opened has none."""

    results: DayResults
    missed: list[str]
    """The board's well-known words that they did not find, longest first."""
    puzzle_answer: Board | None
    hunt_board: Board | None
    hunt_missed: list[str]
    has_word_list: bool
    """Without it, nothing is known to have been missed."""
    attempt: int | None
    """The round in which they played the board."""


@dataclass(frozen=True, slots=True)
class DailyPost:
    today: DayResults
    yesterday: ClosedDay | None
    next_language: Language
    recap: Recap | None
    """On a Monday, of the week before."""
    champion: Champion | None
    """On the 1st, of the month before."""


class Posted(NamedTuple):
    guild_id: int
    day: date
    channel_id: int
    message_id: int
    changes: int = 0
    """How many the message does not show yet."""
