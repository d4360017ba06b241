"""Whether an answer would give away a game, judged by what it shows and not by what was asked."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from core.board import Board
from core.errors import Refusal
from core.i18n import tr
from core.language import languages
from core.tools.rack.finder import Query

# Unrelated boards and racks share short words. These limits lie above what chance gives, and
# below a board with a tile or two changed, a part of it, or the whole of it inside a larger one.
_FEW_WORDS = 10
_MOSTLY_SCORING = 0.5
_LARGELY_THE_SAME = 0.1
_NEARLY_ALL, _NOT_BURIED = 0.8, 0.02


@dataclass(frozen=True, slots=True, kw_only=True)
class Lookup:
    """What a word tool was asked, and what it would answer. Each tool fills in what it has."""

    words: Collection[str] = ()
    """Those that it would list."""
    about: str = ""
    """A word, or the start of one, of which it would say whether it is real."""
    board: Board | None = None
    is_round: bool = False
    """Whether the board is to be played, and its words shown only afterwards."""
    query: Query | None = None
    clues: Collection[str] = ()
    solutions: Sequence[Board] = ()


class Secret(ABC):
    """What one open game must keep from the word tools. It can be sent to a worker."""

    refusal: str
    """Before translation."""

    @abstractmethod
    def is_given_away_by(self, lookup: Lookup) -> bool: ...

    def hides(self, word: str) -> bool:
        """Whether the word may not even be suggested."""
        return False


def check_secrets(secrets: Iterable[Secret], lookup: Lookup) -> None:
    for secret in secrets:
        if secret.is_given_away_by(lookup):
            raise Refusal(tr(secret.refusal))


@dataclass(slots=True)
class SecretWords(Secret):
    """The words on the tiles of a game."""

    refusal: str
    words: frozenset[str]
    is_typed: bool = False
    """Anyone may play a typed board again, since whoever typed it knows it anyway."""

    def is_given_away_by(self, lookup: Lookup) -> bool:
        if self.is_typed and lookup.is_round:
            return False
        if len(hits := self.words.intersection(lookup.words)) < _FEW_WORDS:
            return False
        scoring, covered = len(hits) / len(lookup.words), len(hits) / len(self.words)
        return (
            scoring >= _MOSTLY_SCORING
            or scoring * covered >= _LARGELY_THE_SAME
            or (covered >= _NEARLY_ALL and scoring >= _NOT_BURIED)
        )


@lru_cache(maxsize=1024)
def readings(written: str) -> frozenset[str]:
    """The tiles that a word becomes in each language: `año` is `ano` where there is no Ñ."""
    return frozenset(language.fold(written) for language in languages().values())
