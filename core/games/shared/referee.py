"""Which words count in a round, and why the others do not."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from core.errors import Refusal
from core.i18n import tr
from core.language import EN, Language
from core.language.offensive import is_slur, is_vulgar
from core.language.text import split_words
from core.lexicon import STANDARD, Lexicon

MAX_ENTRY_TEXT = 4000


class Verdict(Enum):
    ACCEPTED = auto()
    TAKEN = auto()
    """Legal, but someone was first, in a mode where that is no secret."""
    ALREADY_YOURS = auto()
    TOO_SHORT = auto()
    NOT_ON_BOARD = auto()
    NOT_A_WORD = auto()
    NOT_LETTERS = auto()
    BARRED = auto()
    SLUR = auto()


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A server's changes to the dictionary."""

    rare_words: bool = True
    vulgar_words: bool = True
    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()

    def permits(self, word: str, lexicon: Lexicon) -> bool:
        if is_slur(word, lexicon.language):  # A server may have allowed it before it was labelled.
            return False
        if word in self.banned or word in self.allowed:
            return word not in self.banned
        if not self.vulgar_words and is_vulgar(word, lexicon.language):
            return False
        return self.rare_words or (lexicon.tier(word) or 0) <= STANDARD


@dataclass(frozen=True, slots=True)
class Solution:
    """Every word that a round's tiles spell, split by whether the server lets it score."""

    legal: frozenset[str]
    barred: frozenset[str]

    @classmethod
    def under(cls, house: HouseRules, words: Iterable[str], lexicon: Lexicon) -> "Solution":
        spelt = frozenset(word for word in words if not is_slur(word, lexicon.language))
        legal = frozenset(word for word in spelt if house.permits(word, lexicon))
        return cls(legal, spelt - legal)


@dataclass(frozen=True, slots=True)
class Referee:
    solution: Solution
    min_length: int
    lexicon: Lexicon
    house: HouseRules

    def judge(self, word: str) -> Verdict:
        if word in self.solution.legal:
            return Verdict.ACCEPTED
        if is_slur(word, self.lexicon.language):
            return Verdict.SLUR
        if word in self.solution.barred:
            return Verdict.BARRED
        if not word.isalpha():
            return Verdict.NOT_LETTERS
        if len(word) < self.min_length:
            return Verdict.TOO_SHORT
        if word in self.lexicon or word in self.house.allowed:
            return Verdict.NOT_ON_BOARD
        return Verdict.NOT_A_WORD


def read_entry(text: str, language: Language = EN) -> list[str]:
    """The distinct words of one submission, as tiles."""
    if len(text) > MAX_ENTRY_TEXT:
        raise Refusal(
            tr(
                "That is over {limit} characters: send your words in two parts.",
                limit=MAX_ENTRY_TEXT,
            )
        )
    if not (words := split_words(language.fold(text))):
        if language != EN:
            raise Refusal(tr("I found no words in that: type them with spaces between."))
        # Translators: keep the three English words.
        raise Refusal(tr("I found no words in that: type them like “stone tone notes”."))
    return words
