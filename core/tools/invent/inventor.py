"""Asking a model for words until there are enough that are new and fit to show."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from enum import Enum, StrEnum
from functools import lru_cache
from random import Random
from typing import Protocol

from core.errors import Refusal, quoted
from core.i18n import mark, tr, trn
from core.language import Language
from core.language.offensive import is_near_miss
from core.language.typed_letters import check_not_foreign, typeable
from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent.decency import is_offensive
from core.tools.invent.models.letter_model import LetterModel
from core.tools.invent.models.sample import words_to_learn
from core.tools.invent.models.trigram import TrigramModel, TrigramTables
from core.tools.invent.novelty import is_known
from core.tools.invent.styles import Learnt, StandsAlone, StyledModel, learn_fresh, learn_names
from core.tools.invent.taste import Taste, has_vowel
from core.tools.rack.notation import squeezed

MIN_LENGTH, MAX_LENGTH = 3, 16
MAX_START = 12
PATIENCE = 4000
"""Draws in a row with no new word before the search ends: a fraction of a second."""
FUSSINESS = 200
"""Words in a row turned down on taste alone, after which any new and decent word will do."""
_ROOM_AFTER_START = 7
_MODELS_KEPT = 4
"""Of each kind, in one process, however many languages its host has."""


class Method(StrEnum):
    NATURAL = "natural"
    TRIGRAM = "trigram"


class Style(StrEnum):
    FRESH = "fresh"
    """Playful base forms, and blends."""
    NAME = "name"
    PLAIN = "plain"
    """Whatever could pass for a word of the list, inflections included."""


class Judge(Protocol):
    def approves(self, word: str, start: str) -> bool: ...


class Model(Protocol):
    @property
    def usual_lengths(self) -> range: ...

    def draw(self, random: Random, start: str, lengths: range) -> str | None: ...


class _Fault(Enum):
    REAL = mark("Every word that I could make to fit is already a real word.")
    EXAMPLE = mark("Every word that I could make to fit is one of the examples.")
    OFFENSIVE = mark("Every word that I could make to fit is offensive.")
    NO_VOWEL = mark("Every word that I could make to fit lacks a vowel.")


class Inventor:
    def __init__(
        self,
        model: Model,
        lexicon: Lexicon,
        alphabet: Collection[str],
        taste: Judge | None = None,
        examples: Collection[str] = (),
        spare: Callable[[], "Inventor"] | None = None,
    ) -> None:
        """The `spare` is asked when a start or a length leaves the model with nothing."""
        self._examples = frozenset(examples)
        self._spare = spare
        self._model = model
        self._alphabet = alphabet
        self._taste = taste
        self._language = lexicon.language
        self._lexicon = lexicon

    def invent(
        self, random: Random, count: int = 1, start: str = "", length: int | None = None
    ) -> list[str]:
        """`count` different made-up words, or as many as could be found. Refuses if none can."""
        start = self.parse_start(start)
        lengths = self._lengths(start, length)
        words: dict[str, None] = {}
        faults: Counter[_Fault] = Counter()
        misses = turned_down = 0
        while len(words) < count and misses < PATIENCE:
            misses += 1
            word = self._model.draw(random, start, lengths)
            if word is None or word in words:
                continue
            if fault := self._fault(word, start):
                faults[fault] += 1
            elif self._taste and turned_down < FUSSINESS and not self._taste.approves(word, start):
                turned_down += 1
            else:
                words[word] = None
                misses = turned_down = 0
        if count and not words:
            if self._spare:
                return self._spare().invent(random, count, start, length)
            raise Refusal(_all_faulty(faults) if faults else _none_drawn(start, length))
        return list(words)

    def parse_start(self, text: str) -> str:
        return parse_start(text, self._alphabet, self._language)

    def _lengths(self, start: str, length: int | None) -> range:
        if length is None:
            usual = self._model.usual_lengths
            stop = max(usual.stop, len(start) + _ROOM_AFTER_START)
            return range(max(usual.start, len(start) + 1), stop)
        check_length(start, length)
        return range(length, length + 1)

    def _fault(self, word: str, start: str) -> _Fault | None:
        if is_known(word, self._lexicon):
            return _Fault.REAL
        if word in self._examples:
            return _Fault.EXAMPLE
        if is_offensive(word, start, language=self._language) or is_near_miss(word, self._language):
            return _Fault.OFFENSIVE
        return None if has_vowel(word, self._language) else _Fault.NO_VOWEL


def check_length(start: str, length: int | None) -> None:
    if length is None:
        return
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise Refusal(
            tr(
                "A made-up word has {fewest} to {most} letters, not {given}.",
                fewest=MIN_LENGTH,
                most=MAX_LENGTH,
                given=length,
            )
        )
    if length <= len(start):
        raise Refusal(
            trn(
                "{start} already has {count} letter: ask for a length above that.",
                "{start} already has {count} letters: ask for a length above that.",
                len(start),
                start=quoted(start),
            )
        )


def parse_start(text: str, alphabet: Collection[str], language: Language) -> str:
    """The first letters as typed. A last `-` or `*`, as in `word-`, is understood."""
    start = squeezed(text, alphabet, language).rstrip("-*.")
    for symbol in start:
        if symbol not in alphabet:
            check_not_foreign(symbol, language)
            raise Refusal(
                tr(
                    "{symbol} is not a letter: type a start like {example}.",
                    symbol=quoted(symbol),
                    example=typeable("WORD", language),
                )
            )
    if len(start) > MAX_START:
        raise Refusal(
            tr("A start has at most {most} letters, not {given}.", most=MAX_START, given=len(start))
        )
    if is_offensive(start, start, language=language):
        raise Refusal(tr("Words with that start could read as offensive: try another."))
    return start


def _none_drawn(start: str, length: int | None) -> str:
    if start and length:
        message = mark(
            "The word list has no letter patterns that make a {length}-letter word"
            " starting with {start}."
        )
    elif start:
        message = mark(
            "The word list has no letter patterns that make a word starting with {start}."
        )
    elif length:
        message = mark("The word list has no letter patterns that make a {length}-letter word.")
    else:
        message = mark("The word list has no letter patterns that make a word.")
    return tr(message, start=quoted(start), length=length)


def _all_faulty(faults: Counter[_Fault]) -> str:
    if len(faults) == 1:
        return tr(next(iter(faults)).value)
    return tr("Every word that I could make to fit is already a real word, or is unfit to show.")


def trigram_inventor(tables: TrigramTables, lexicon: Lexicon) -> Inventor:
    return Inventor(TrigramModel(tables), lexicon, tables.alphabet | lexicon.alphabet)


def inventor(
    lexicon: Lexicon,
    method: Method = Method.NATURAL,
    style: Style | None = None,
    like: Sequence[str] = (),
) -> Inventor:
    """An inventor that has learnt from the list, and leans toward the sound of the words `like`.

    With no `style`, it makes names if there are examples, and plain words if not.
    """
    check_choices(method, style, bool(like))
    style = style or (Style.NAME if like else Style.PLAIN)
    if style is Style.PLAIN:
        return _build(lexicon, method)
    learnt = _learnt(lexicon, style)
    return Inventor(
        StyledModel(learnt, like),
        lexicon,
        lexicon.alphabet,
        StandsAlone(lexicon, learnt, like),
        like,
        spare=None if like else lambda: _build(lexicon, Method.NATURAL),
    )


def check_choices(method: Method, style: Style | None, has_examples: bool) -> None:
    if method is Method.TRIGRAM and (has_examples or style not in (None, Style.PLAIN)):
        raise Refusal(
            tr("The trigram method takes no style and no examples: leave out one of them.")
        )
    if style is Style.PLAIN and has_examples:
        raise Refusal(tr("The plain style takes no examples: choose the name or fresh style."))


@lru_cache(maxsize=_MODELS_KEPT)
def _build(lexicon: Lexicon, method: Method) -> Inventor:
    words = words_to_learn(lexicon, FAMILIAR)
    if method is Method.TRIGRAM:
        return trigram_inventor(TrigramTables.compile((word, 1) for word in words), lexicon)
    return Inventor(LetterModel(words), lexicon, lexicon.alphabet, Taste(lexicon, words))


@lru_cache(maxsize=_MODELS_KEPT)
def _learnt(lexicon: Lexicon, style: Style) -> Learnt:
    return learn_names(lexicon) if style is Style.NAME else learn_fresh(lexicon)
