"""What a link to the touch board is for, and a party's room."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from random import Random
from typing import NamedTuple
from unicodedata import category, normalize

from core.errors import Refusal
from core.games.puzzle.model import Level
from core.games.rounds.modes import Mode
from core.i18n import tr
from core.language import EN, Language
from core.language.offensive import name_holds_a_slur
from core.language.text import fold
from core.venue import Asker

MAX_NAME = 16
CODE_LENGTH = 6
_CODE_LETTERS = "23456789BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so that a code spells nothing.
_JOINER = "\u200d"  # Inside an emoji.


class GameKind(StrEnum):
    MATCH = "match"
    """Known by its first round. A single round is a match of one."""
    PUZZLE = "puzzle"
    ROOM = "room"
    # These are known by their day's ordinal, since they may not have been dealt yet.
    DAILY_BOARD = "daily"
    DAILY_PUZZLE = "daily_puzzle"
    HUNT = "hunt"


class Target(NamedTuple):
    kind: GameKind
    id: int

    @property
    def day(self) -> date:
        return date.fromordinal(self.id)


@dataclass(frozen=True, slots=True)
class Link:
    """One player's way into one game. It carries none of their powers in a server."""

    asker: Asker
    target: Target
    expires_at: float


class PartyGame(StrEnum):
    BOGGLE = "boggle"
    SCRAMBLE = "scramble"
    PUZZLE = "puzzle"
    HUNT = "hunt"


@dataclass(frozen=True, slots=True)
class Choices:
    """What a room will play next. Each game reads those that apply to it."""

    game: PartyGame = PartyGame.BOGGLE
    dice: str = "new"
    mode: Mode = Mode.CLASSIC
    rounds: int = 1
    seconds: int = 180
    size: int = 3
    level: Level = Level.EASY
    language: str = EN.code


@dataclass(frozen=True, slots=True)
class Room:
    id: int
    """Also the channel of its games."""
    code: str
    choices: Choices
    playing: Target | None
    """None between games."""
    players: dict[int, str]
    """In order of joining."""


def new_code(random: Random) -> str:
    return "".join(random.choices(_CODE_LETTERS, k=CODE_LENGTH))


def read_code(typed: str) -> str:
    return "".join(filter(str.isalnum, fold(typed))).upper()


def read_name(typed: str, language: Language) -> str:
    spaced = " ".join(normalize("NFC", typed).split())
    name = "".join(c for c in spaced if category(c) not in ("Cc", "Cf", "Cs") or c == _JOINER)
    if not fold(name).strip():
        raise Refusal(tr("Type a name, so that the others know who you are."))
    if len(name := name.strip()) > MAX_NAME:
        raise Refusal(tr("A name has at most {most} characters.", most=MAX_NAME))
    if name_holds_a_slur(language.fold(name), language):
        raise Refusal(tr("That name holds a slur: choose another."))
    return name
