"""Keeping offensive runs of letters out of made-up words."""

from functools import cache

from core.lexicon import COMMON, blocklist, shipped_lexicon
from core.text import without_accents

# Not on the blocklist, but inside an invention they read as rude or mocking. Model-labelled.
_LOOKALIKES = (
    "azz bich biatch cawk cnut coks dik dyk ejacul erotic fck fcuk fellat fuc fuk fuq fvck hitler"
    " jizm kkk kunt kyke masturb negr niqq orgas pedo paedo phag phuc phuk pusy racis scrot"
    " shiit shyt sodom suicid testic vagin vulv whor gay genit hore lesb nippl penic queer"
)
_LONGEST_INNOCENT = 5


@cache
def _stems() -> tuple[frozenset[str], dict[str, list[int]]]:
    """Every stem, and the lengths of those that begin with each three letters."""
    stems = frozenset(blocklist()).union(_LOOKALIKES.split())
    lengths: dict[str, list[int]] = {}
    for opening, length in sorted({(stem[:3], len(stem)) for stem in stems}):
        lengths.setdefault(opening, []).append(length)
    return stems, lengths


def is_offensive(word: str, start: str = "") -> bool:
    """Whether a blocked word is anywhere inside this one.

    A short one is let pass inside a `start` that is itself an everyday word: whoever asks for
    NIGHT or GLASS has seen nothing rude in it.
    """
    word = without_accents(word)
    stems, lengths = _stems()
    for place in range(len(word)):
        for length in lengths.get(word[place : place + 3], ()):
            if place + length > len(word) or word[place : place + length] not in stems:
                continue
            if not (
                place + length <= len(start)
                and length <= _LONGEST_INNOCENT
                and start not in stems
                and shipped_lexicon().offers(start, COMMON)
            ):
                return True
    return False
