"""Real or fake: one rare word among invented ones of the same length."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from core.errors import Refusal
from core.games.quiz.jargon import looks_scientific
from core.i18n import tr
from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent import Inventor, inventor
from core.tools.invent.decency import is_offensive

CHOICES = 4
LENGTHS = range(6, 10)
OBSCURE = 70
"""In a good dictionary, yet below the tiers that hold variant spellings of everyday words."""
GIVEAWAY = 4
_MAX_DRAWS = 50_000
_MAX_FAKES = 60
_FAKES_A_DRAW = 8
_ENDING = 2


class Question(NamedTuple):
    words: tuple[str, ...]
    """As tiles, since only the real one could have an accent or a capital."""
    answer: str


def make_question(
    lexicon: Lexicon, random: Random, is_explained: Callable[[str], bool] = lambda _: True
) -> Question:
    """`is_explained` picks out the real words that have a meaning to reveal."""
    reals = filter(is_explained, _obscure_words(lexicon, random))
    if real := next(reals, None):
        if lexicon.language.has_word_shape_rules:
            words = [real, *_fakes(inventor(lexicon), lexicon, random, len(real))]
        else:
            as_long = (word for word in reals if len(word) == len(real))
            words = _ending_alike(chain([real], as_long), lexicon, random)
        if words:
            return Question(tuple(random.sample(words, len(words))), words[0])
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


def _ending_alike(reals: Iterable[str], lexicon: Lexicon, random: Random) -> list[str]:
    """One of these real words, then fakes that end as it does.

    A pack's obscure words are base forms and most inventions look inflected, which would tell.
    """
    by_ending: defaultdict[str, set[str]] = defaultdict(set)
    for real in reals:
        for fake in inventor(lexicon).invent(random, _FAKES_A_DRAW, length=len(real)):
            if not _stands_out(fake, lexicon):
                by_ending[fake[-_ENDING:]].add(fake)
        if len(fakes := sorted(by_ending[real[-_ENDING:]])) >= CHOICES - 1:
            return [real, *random.sample(fakes, CHOICES - 1)]
    return []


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
