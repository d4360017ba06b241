"""How good a name is, on a scale where 1 is a difference that any reader would notice."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache

import data
from core.language import EN, Language
from core.lexicon import Lexicon
from core.tools.invent.blends.letter_odds import letter_odds
from core.tools.invent.kinds.grammar import VOWELS, Kind
from core.tools.invent.kinds.piece import Piece

WORTH_FILE, WORD = "invent/name_worth.json", "word"
_WORD_SLOTS = ("head", "tail", "matter", "ware")
_EASY_LENGTHS: dict[Kind | None, tuple[int, int]] = {
    Kind.PERSON: (11, 22),
    Kind.PLACE: (11, 22),
    Kind.CREATURE: (11, 26),
    Kind.PRODUCT: (10, 19),
    Kind.TEAM: (12, 25),
}
"""Of a word, and of the whole name."""
_LETTER_TOO_MANY = 0.35
_NOTHING_NEW, _CHIME = 2.4, 1.7
"""For only the words as they were typed, and for a pair that start alike."""
_COVERING = (-2.2, 0, 1.0, 1.1)
"""By how many of the asker's words a name brings to mind."""
_TWO_IDEAS: dict[Kind | None, float] = {Kind.CREATURE: 0.5, Kind.PRODUCT: -0.6}
"""An electric rabbit's name must say both, where a brand may rest on one."""
_ANY_PRODUCT = 3
"""A person's name need only suit them, but a product's must say something of it."""
_ENDING = re.compile(rf"(\w?\w)[{VOWELS}]?\+(\w\w?)")
_FAULTS = {
    re.compile(
        rf"[^{VOWELS}y ]{{2}}\|[^{VOWELS}y ]{{3}}|[^{VOWELS}y ]{{3}}\|[^{VOWELS}y ]{{2}}"
    ): 0.8,
    re.compile(
        r"[cpstw]\|h|[bdgkpt]\|[bdgkpt]"
    ): 0.3,  # DUST|HAVEN is misread, and DUST|KEEP trips.
    re.compile(rf"\|[{VOWELS}]"): 0.6,
    re.compile(r"([^\W\daeiou])[aeiouy]?\+[aeiouy]*\1|r\w?\+\w?r|l\w?\+\w?l"): 0.8,
    re.compile(rf"\b\w{{0,2}}[^{VOWELS}][{VOWELS}]+\+[{VOWELS}]"): 0.8,  # Too little is left of it.
    re.compile(r"[aiou]\+ly|(\w{3})\w?[+|]\1"): 1.5,
    re.compile(r"\w{6}\+\w{3}"): 0.5,
}


def worth_of(kind: Kind | None, language: Language) -> Mapping[str, float]:
    """What each pattern and part adds, as `python -m benchmarks.names --fit` learnt in English."""
    return _worth()[kind] if kind and language == EN else {}


def worth_key(slot: str, letters: str) -> str:
    return f"{WORD if slot in _WORD_SLOTS else slot} {letters}"


@cache
def _worth() -> Mapping[str, Mapping[str, float]]:
    return dict(json.loads(data.read_text(WORTH_FILE)))


def topic_merit(pieces: Sequence[Piece], kind: Kind | None) -> float:
    covered = {word for piece in pieces for word in piece.covers}
    is_as_typed = len(pieces) > 1 and all(piece.letters in covered for piece in pieces)
    merit = _COVERING[min(len(covered), len(_COVERING) - 1)] - is_as_typed * _NOTHING_NEW
    merit += _TWO_IDEAS.get(kind, 0) * (len(covered) > 1)
    merit -= _ANY_PRODUCT * (kind is Kind.PRODUCT and not covered)
    return merit + sum(piece.merit for piece in pieces)


def reading_merit(marked: str, text: str, kind: Kind | None, lexicon: Lexicon) -> float:
    """`marked` is the name with its joints."""
    easy_word, easy_name = _EASY_LENGTHS.get(kind, (10, 18))
    extra = sum(max(len(word) - easy_word, 0) for word in text.split())
    extra += max(len(text) - easy_name, 0)
    faults = sum(cost for fault, cost in _FAULTS.items() if fault.search(marked))
    faults -= _CHIME * bool(re.search(r"\b(\w)\w+ & \1", marked))
    count, fold = letter_odds(lexicon).count, lexicon.language.fold
    for joint in _ENDING.finditer(marked):
        letters = fold(joint[1] + joint[2])
        faults += sum(count(letters[at : at + 3]) < 2 for at in range(len(letters) - 2)) / 2
    return -extra * _LETTER_TOO_MANY - faults
