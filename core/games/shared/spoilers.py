"""What a word tool's answer is, and what an open game must keep from it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.board import Board
from core.language import Language, languages
from core.tools.rack.finder import Query

_SAMPLE = 200


class Sample(NamedTuple):
    """Some words, evenly spread, of a list that may be very long."""

    words: tuple[str, ...]
    total: int

    @classmethod
    def of(cls, words: Sequence[str]) -> "Sample":
        return cls(tuple(words[:: len(words) // _SAMPLE + 1]), len(words))


@dataclass(frozen=True, kw_only=True)
class Lookup:
    """What a word tool was asked, and what it would answer. Each tool fills in what it has."""

    language: Language
    found: tuple[Sample, ...] = ()
    """All the words that a search found, on whichever page."""
    shown: Sequence[str] = ()
    """Those that the asker would see now."""
    about: str = ""
    """A word of which it would say whether it is real."""
    explained: Sequence[str] = ()
    """Other words whose meanings it would give."""
    prefix: str = ""
    """The start of the words that it would suggest."""
    board: Board | None = None
    is_round: bool = False
    """Whether the board is to be played, and its words shown only afterwards."""
    query: Query | None = None
    clues: Sequence[str] = ()
    solutions: Sequence[Board] = ()


class Secret(ABC):
    refusal: str
    """Before translation."""

    @abstractmethod
    def is_given_away_by(self, lookup: Lookup) -> bool: ...

    def is_helped_by(self, lookup: Lookup) -> bool:
        """Of an answer that is given. Unlike a refusal, this may go by what is secret."""
        return self.is_given_away_by(lookup)

    def hides(self, word: str) -> bool:
        """Whether the word may not even be suggested."""
        return False


@lru_cache(maxsize=1024)
def readings(written: str) -> frozenset[str]:
    """The tiles that a word becomes in each language: `año` is `ano` where there is no Ñ."""
    return frozenset(language.fold(written) for language in languages().values())
