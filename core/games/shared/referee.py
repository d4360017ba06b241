"""Which words count in a round, and why the others do not."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from core.board.letters import Tiles
from core.errors import Refusal
from core.games.shared.misses import Miss
from core.i18n import tr
from core.language import Language
from core.language.headwords import as_written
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

    __hash__ = object.__hash__  # Enum's own is in Python, and a receipt would call it 16 times.


Verdicts = dict[Verdict, list[str]]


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


class Judgement(NamedTuple):
    """A submission's words, before it is asked who has found them already."""

    legal: list[str]
    refused: dict[Verdict, list[str]]
    misses: dict[str, Miss]

    def verdicts(self, mine: Container[str], taken: Container[str] = ()) -> Verdicts:
        """`mine` is the player's list so far, and `taken` what others are known to have."""
        verdicts: Verdicts = {}
        for word in self.legal:
            if word in mine:
                verdict = Verdict.ALREADY_YOURS
            else:
                verdict = Verdict.TAKEN if word in taken else Verdict.ACCEPTED
            verdicts.setdefault(verdict, []).append(word)
        return verdicts | self.refused


@dataclass(frozen=True, slots=True)
class Referee:
    """Every word of every game is judged here."""

    tiles: Tiles
    solution: Solution
    min_length: int
    lexicon: Lexicon
    house: HouseRules

    def judge(self, text: str, is_hushed: Callable[[str], bool]) -> Judgement:
        """Of a hushed word that the tiles do not spell, it is not said whether it is a word."""
        legal, refused, misses = judgement = Judgement([], {}, {})
        for word in read_entry(text, self.lexicon.language):
            if word in self.solution.legal:
                legal.append(word)
                continue
            verdict = self._why_refused(word)
            if verdict is Verdict.BARRED:
                misses[word] = Miss.BARRED
            elif verdict is Verdict.NOT_A_WORD and self.tiles.spells(word):
                misses[word] = Miss.NON_WORD
            elif verdict in (Verdict.NOT_A_WORD, Verdict.NOT_ON_BOARD):
                misses[word] = Miss.OFF_BOARD
                verdict = Verdict.NOT_ON_BOARD if is_hushed(word) else verdict
            refused.setdefault(verdict, []).append(word)
        return judgement

    def _why_refused(self, word: str) -> Verdict:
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


def read_entry(text: str, language: Language) -> list[str]:
    """The distinct words of one submission, as tiles."""
    if len(text) > MAX_ENTRY_TEXT:
        raise Refusal(
            tr(
                "That is over {limit} characters: send your words in two parts.",
                limit=MAX_ENTRY_TEXT,
            )
        )
    if not (words := split_words(language.fold(as_written(text, language)))):
        if not language.has_examples:
            raise Refusal(tr("I found no words in that: type them with spaces between."))
        # Translators: keep the three English words.
        raise Refusal(tr("I found no words in that: type them like “stone tone notes”."))
    return words
