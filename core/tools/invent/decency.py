"""Keeping offensive runs of letters out of made-up words."""

from core.language import Language
from core.language.offensive import name_holds_a_slur, offensive_spans, reads_as_offensive
from core.language.text import shared_end, shared_start
from core.lexicon import COMMON, FAMILIAR

_HIDDEN_SLUR = 4


def is_offensive(word: str, start: str = "", *, language: Language) -> bool:
    """Whether a blocked word is inside this one, unless a `start` of everyday use holds it."""
    is_everyday = bool(start) and language.lexicon_or_empty.offers(start, COMMON)
    return reads_as_offensive(word, start if is_everyday else "", language=language)


def makes_offence(word: str, first: str, last: str, language: Language) -> bool:
    """Whether a word that opens as `first` and ends as `last` is offensive.

    What hides in one of those does not count, if it is a familiar word: nobody sees
    anything rude in GLASS or NIGHT.
    """
    offers = language.lexicon_or_empty.offers
    head = shared_start(word, first) if offers(first, FAMILIAR) else 0
    tail = shared_end(word, last) if offers(last, FAMILIAR) else 0
    spans = offensive_spans(word, language)
    # A cut may lay bare what the whole word hid, as ASS in ASSET.
    return word in language.blocklist or any(
        not (end <= head - (head < len(first)) or start >= len(word) - tail + (tail < len(last)))
        or (name_holds_a_slur(word[start:end], language) and end - start > _HIDDEN_SLUR)
        for start, end in spans
    )
