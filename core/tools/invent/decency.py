"""Keeping offensive runs of letters out of made-up words."""

from core.language import Language
from core.language.offensive import reads_as_offensive
from core.lexicon import COMMON


def is_offensive(word: str, start: str = "", *, language: Language) -> bool:
    """Whether a blocked word is inside this one, unless a `start` of everyday use holds it."""
    is_everyday = bool(start) and language.lexicon_or_empty.offers(start, COMMON)
    return reads_as_offensive(word, start if is_everyday else "", language=language)
