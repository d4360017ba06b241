"""Which words a hunt may require: those that anyone would think of.

It errs toward leaving a word out, since that only makes it a bonus.
"""

import re
from functools import cache

import data
from core.lexicon import COMMON, Lexicon

_EVERYDAY = 20
"""The tier up to which a word's inflections are as well known as it is."""
_SHORT = 4
_ENDING = re.compile("(?:s|ed|er|est|ing)$")


def is_expected(word: str, lexicon: Lexicon) -> bool:
    if not lexicon.features(word, COMMON):
        return False
    is_everyday = lexicon.features(word, _EVERYDAY)
    if lexicon.language.has_word_shape_rules:
        is_listed = not _listed().isdisjoint((word, word.removesuffix("s")))
        return not is_listed and (is_everyday or not _is_lesser_form(word, lexicon))
    # Tiers go by frequency here, and a short word owes much of its count to names and slips.
    stems = (word[:-cut] for cut in (1, 2) if len(word) - cut >= _SHORT)
    return is_everyday or not (len(word) <= _SHORT or any(lexicon.offers(s, COMMON) for s in stems))


@cache
def _listed() -> frozenset[str]:
    return frozenset(data.read_words("unexpected.txt"))


def _is_lesser_form(word: str, lexicon: Lexicon) -> bool:
    """Such as TOOTED, SNOWIER or SECEDES, but not a short plural such as HENS."""
    stem = _ENDING.sub("", word)
    if stem == word or (word.endswith("s") and len(stem) <= _SHORT):
        return False
    spellings = [stem, f"{stem}e", re.sub("ie?$", "y", stem), re.sub(r"(.)\1$|e$", r"\1", stem)]
    return any(len(each) > 2 and lexicon.offers(each, COMMON) for each in spellings)
