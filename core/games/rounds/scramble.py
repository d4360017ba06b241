"""Scrambles: a rack of letters that hides a familiar word using all of them."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from core.errors import Refusal
from core.games.shared.letter_words import rack_words
from core.i18n import tr
from core.lexicon import COMMON, FAMILIAR, Lexicon
from core.tools.invent.decency import is_offensive

RACK_SIZE = 7
FAMILIAR_WORDS = range(25, 91)
_MAX_DEALS = 1000


def deal_rack(lexicon: Lexicon, min_length: int, random: Random) -> tuple[str, ...]:
    """A common word's letters, in an order that gives nothing away and offends nobody."""
    hidden = _hidden_words(lexicon)
    for _ in range(_MAX_DEALS if hidden else 0):
        letters = random.sample(lexicon.ordered[random.choice(hidden)], RACK_SIZE)
        words, shown = rack_words(letters, lexicon, min_length), "".join(letters)
        familiar = sum(lexicon.offers(word, FAMILIAR) for word in words)
        if (
            familiar in FAMILIAR_WORDS
            and shown not in words
            and not is_offensive(shown, language=lexicon.language)
        ):
            return tuple(letters)
    raise Refusal(
        tr("The word list is too small for a scramble: no seven letters make enough words.")
    )


@lru_cache(maxsize=32)
def _hidden_words(lexicon: Lexicon) -> Sequence[int]:
    """As places in the list, which are small enough to keep for every language."""
    common = ((at, lexicon.ordered[at]) for at, tier in enumerate(lexicon.tiers) if tier <= COMMON)
    # A plural makes a dull answer, and doubles the list with no more thought.
    fit = ((at, word) for at, word in common if len(word) == RACK_SIZE and not word.endswith("s"))
    return array("I", (at for at, word in fit if lexicon.features(word, COMMON)))
