"""Real or fake: one rare word among invented ones of the same length."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from core.errors import Refusal
from core.games.quiz.jargon import looks_scientific
from core.i18n import tr
from core.language import Language
from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent import Inventor, inventor
from core.tools.invent.decency import is_offensive
from core.tools.invent.models.letter_model import LetterModel
from core.tools.invent.taste import Taste

CHOICES = 4
LENGTHS = range(6, 10)
OBSCURE = 70
"""In a good dictionary, yet below the tiers that hold variant spellings of everyday words."""
GIVEAWAY = 4
_MAX_DRAWS = 50_000
_MAX_FAKES = 60
_MODEL_LENGTHS = range(5, 11)
_FEWEST_MODELS, _MOST_MODELS = 1000, 40_000


class Question(NamedTuple):
    words: tuple[str, ...]
    """As tiles, since only the real one could have an accent or a capital."""
    answer: str


def question_in(
    language: Language, used: set[str], random: Random, is_explained: Callable[[str], bool] = bool
) -> Question:
    """One whose answer is not among those `used`."""
    return make_question(language.lexicon, random, lambda w: w not in used and is_explained(w))


def make_question(
    lexicon: Lexicon, random: Random, is_explained: Callable[[str], bool] = lambda _: True
) -> Question:
    """`is_explained` picks out the real words that have a meaning to reveal."""
    reals = filter(is_explained, _obscure_words(lexicon, random))
    if real := next(reals, None):
        words = [real, *_fakes(_forger(lexicon), lexicon, random, len(real))]
        return Question(tuple(random.sample(words, len(words))), real)
    raise Refusal(tr("The word list is too small for a quiz: it has no obscure word to ask about."))


def _obscure_words(lexicon: Lexicon, random: Random) -> Iterator[str]:
    for _ in range(_MAX_DRAWS if lexicon else 0):
        index = random.randrange(len(lexicon))
        if (
            lexicon.tiers[index] == OBSCURE
            and len(word := lexicon.ordered[index]) in LENGTHS
            and not is_offensive(word, language=lexicon.language)
            and not _stands_out(word, lexicon)
        ):
            yield word


@lru_cache(maxsize=4)
def _forger(lexicon: Lexicon) -> Inventor:
    """It learns from the obscure words themselves: fakes that look everyday would stand out."""
    places = np.flatnonzero(np.frombuffer(lexicon.tiers, np.uint8) == OBSCURE).data
    spread = map(lexicon.ordered.__getitem__, places[:: len(places) // _MOST_MODELS + 1])
    words = [word for word in spread if len(word) in _MODEL_LENGTHS]
    if len(words) < _FEWEST_MODELS:
        return inventor(lexicon)
    return Inventor(LetterModel(words), lexicon, lexicon.alphabet, Taste(lexicon, words))


def _fakes(maker: Inventor, lexicon: Lexicon, random: Random, length: int) -> list[str]:
    stands_out: dict[str, bool] = {}
    for _ in range(_MAX_FAKES):
        [fake] = maker.invent(random, length=length)
        stands_out[fake] = _stands_out(fake, lexicon)
        if list(stands_out.values()).count(False) == CHOICES - 1:
            break
    return sorted(stands_out, key=stands_out.__getitem__)[: CHOICES - 1]


def _stands_out(word: str, lexicon: Lexicon) -> bool:
    """Whether it looks like scientific English, or starts or ends with an everyday word.

    Real and fake words are held to the same test, so that neither trait is a clue either way.
    """
    cuts = range(GIVEAWAY, len(word))
    parts = (part for cut in cuts for part in (word[:cut], word[-cut:]))
    is_jargon = lexicon.language.has_word_shape_rules and looks_scientific(word)
    return is_jargon or any(lexicon.offers(part, FAMILIAR) for part in parts)
