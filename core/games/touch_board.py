"""What a link to the touch board is for, and a party's room."""

import unicodedata
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from random import Random
from typing import Literal, NamedTuple

from core.errors import Refusal
from core.games.puzzle.model import Level
from core.games.rounds.computer import ComputerLevel
from core.games.rounds.modes import Mode
from core.i18n import SOURCE, TRANSLATED, speaking, tr
from core.language import EN, Language
from core.language.offensive import choice_holds_a_slur
from core.language.text import fold
from core.venue import Asker

MAX_NAME = 16
CODE_LENGTH, MOVE_CODE_LENGTH = 6, 8
_CODE_LETTERS = "23456789BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so that a code spells nothing.
_JOINER = "\u200d"  # Inside an emoji.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\U0001d159"), " ")
"""Letters and symbols that are drawn as nothing."""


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
    against: ComputerLevel | Literal[""] = ""


@dataclass(frozen=True, slots=True)
class Room:
    id: int
    """Also the channel of its games."""
    code: str
    choices: Choices
    playing: Target | None
    """None between games."""
    players: dict[int, str]
    """Whoever was handed the lead, and then in order of joining."""


class RoomScore(NamedTuple):
    """Over all parties."""

    points: int = 0
    matches: int = 0
    rounds: int = 0
    """Those won, as with matches. A puzzle's race counts as one."""


def new_code(random: Random, length: int = CODE_LENGTH) -> str:
    return "".join(random.choices(_CODE_LETTERS, k=length))


def read_code(typed: str) -> str:
    return "".join(filter(str.isalnum, fold(typed))).upper()


def plain_name(name: str) -> str:
    """Two names that look the same have the same one."""
    return "".join(
        c for c in fold(name) if unicodedata.category(c)[0] in "LNPS" or _is_seen_mark(c)
    )


def _is_seen_mark(character: str) -> bool:
    unseen = ("VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
    return unicodedata.category(character)[0] == "M" and not any(
        each in unicodedata.name(character, "") for each in unseen
    )


def _means_the_reader(name: str) -> bool:
    for locale in (SOURCE, *TRANSLATED):
        with speaking(locale):
            if plain_name(name) == plain_name(tr("You")):
                return True
    return False


def read_name(typed: str, language: Language) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).translate(_BLANKS).split())
    name = "".join(
        c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c == _JOINER
    )
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise Refusal(tr("Type a name, so that the others know who you are."))
    if len(name := name.strip()) > MAX_NAME:
        raise Refusal(tr("A name has at most {most} characters.", most=MAX_NAME))
    if _means_the_reader(name):
        raise Refusal(tr("Each player is called that on their own page: choose another name."))
    if choice_holds_a_slur(language.fold(name), language):
        raise Refusal(tr("That name holds a slur: choose another."))
    return name
