"""The best blends of two words."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from heapq import merge
from itertools import islice, takewhile
from typing import NamedTuple

import data
from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.language.offensive import is_near_miss, name_holds_a_slur
from core.language.text import fold, split_words
from core.language.typed_letters import check_not_foreign
from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent.blends.letter_odds import letter_odds
from core.tools.invent.blends.splices import Pair, splices
from core.tools.invent.decency import is_innocent, makes_offence
from core.tools.invent.models.sounds import open_runs
from core.tools.invent.novelty import is_known
from core.tools.invent.taste import has_vowel

MAX_LETTERS = 24
WEIGHTS_FILE = "invent/blend_weights.json"
_IN_ORDER = 5
_POOR, _FINE = 2.2, 7


class Blend(NamedTuple):
    written: str
    exists: bool
    """Whether it is already a word or a name."""


class _Splice(NamedTuple):
    written: str
    tiles: str
    score: float
    is_everyday_word: bool
    is_smooth: bool
    shows_both: bool

    @property
    def is_clear(self) -> bool:
        return (
            self.is_smooth and self.shows_both and len(self.tiles) > 3 and not self.is_everyday_word
        )

    @property
    def leeway(self) -> float:
        """How far behind the best it may score, and still be worth showing."""
        if self.is_everyday_word:
            return 0.7
        return 1 + self.shows_both + 2 * self.is_smooth + self.is_clear


def parse_words(text: str, language: Language) -> list[str]:
    """Typed words in lower case, with their accents."""
    words = split_words(
        re.sub("[+&]", " ", re.sub(r"(?<=\w)['’-](?=\w)", "", text)), distinct=False
    )
    for word in words:
        tiles = language.fold(word)
        if odd := next((symbol for symbol in tiles if symbol not in language.alphabet), ""):
            check_not_foreign(odd, language)
            raise Refusal(tr("{symbol} is not a letter: type only words.", symbol=quoted(odd)))
        if len(tiles) > MAX_LETTERS:
            raise Refusal(tr("Each word may have at most {most} letters.", most=MAX_LETTERS))
        if name_holds_a_slur(tiles, language) and not is_innocent(tiles, language):
            raise Refusal(tr("One of those words holds a slur: try others."))
    return [word for word in words if language.fold(word)]


def parse_pair(text: str, language: Language) -> tuple[str, str]:
    match parse_words(text, language):
        case [first, second] | [first, "and" | "y" | "et" | "und" | "e", second]:
            return first, second
    raise Refusal(tr("A blend takes two words, with a space between them."))


def blends(first: str, second: str, lexicon: Lexicon, count: int) -> list[Blend]:
    """The best first. There may be fewer, or none, since no poor one makes up the number.

    The first few keep the order of the words. The rest may have either order, but must be clear.
    """
    first, second = fold(first), fold(second)
    ahead = _decent_splices(first, second, lexicon)
    few = list(islice(ahead, _IN_ORDER))
    made = few[:1] + [s for s in few[1:] if few[0].score - s.score < s.leeway]
    if len(made) < count:
        either = merge(ahead, _decent_splices(second, first, lexicon), key=lambda s: -s.score)
        for each in takewhile(lambda s: s.score > _POOR, either):
            if each.is_clear and _outline(each.tiles) not in {_outline(s.tiles) for s in made}:
                made.append(each)
    return [Blend(each.written, is_known(each.tiles, lexicon)) for each in made[:count]]


def clear_blends(first: str, second: str, lexicon: Lexicon) -> list[tuple[str, float]]:
    """The best few that are clear, each with a merit of 0 or less."""
    best = islice(_decent_splices(first, second, lexicon), 2)
    return [
        (s.written, min(s.score - _FINE, 0) / 2) for s in best if s.is_clear and s.score > _POOR
    ]


def _decent_splices(first: str, second: str, lexicon: Lexicon) -> Iterator[_Splice]:
    """The best first."""
    language, weights = lexicon.language, _weights()
    one, other = language.fold(first), language.fold(second)
    pair = Pair(one, other, lexicon)
    # Cutting the words as they were typed keeps their accents.
    written = {language.fold(word): word for word in reversed(splices(first, second))}
    scores = {
        word: sum(weights.get(trait, 0) * value for trait, value in pair.traits(word).items())
        for word in splices(one, other)
    }
    for word in sorted(scores, key=scores.__getitem__, reverse=True):
        if (
            word in written
            and has_vowel(word, language)
            and _can_be_said(word, one, other, lexicon)
            and not _stumbles(word, one, other, lexicon)
            and not makes_offence(word, one, other, language)
            and not is_near_miss(word, language)
        ):
            traits = lexicon.offers(word, FAMILIAR), pair.is_smooth(word), pair.shows_both(word)
            yield _Splice(written[word], word, scores[word], *traits)


def _outline(tiles: str) -> str:
    """Without what a hearer would miss: the vowels, and the second of a double letter."""
    return re.sub(r"(.)\1|[aeiou]", r"\1", tiles)


def _can_be_said(word: str, first: str, second: str, lexicon: Lexicon) -> bool:
    """Not if the splice brings consonants together at its front that open no real word."""
    opening = open_runs(word, lexicon.language)[0][1]
    is_given = first.startswith(opening) or second.startswith(opening)
    return is_given or letter_odds(lexicon).count(f"^{opening[:3]}") > 1


def _stumbles(word: str, first: str, second: str, lexicon: Lexicon) -> bool:
    """Whether the splice leaves a double letter or three consonants as no everyday word has them.

    FROGZZA and BOOKCNIC do.
    """
    language = lexicon.language
    triples = (word[at : at + 3] for at in range(len(word) - 2))
    return any(
        (triple[1] in (triple[0], triple[2]) or not has_vowel(triple.replace("y", "i"), language))
        and triple not in first
        and triple not in second
        and not letter_odds(lexicon).count(triple)
        for triple in triples
    )


@cache
def _weights() -> Mapping[str, float]:
    """`python -m benchmarks.blends --fit` writes them."""
    return dict(json.loads(data.read_text(WEIGHTS_FILE)))
