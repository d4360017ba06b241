"""The best blends of two words."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

import data
from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.language.offensive import is_near_miss, name_holds_a_slur
from core.language.text import fold, split_words
from core.language.typed_letters import check_not_foreign
from core.lexicon import Lexicon
from core.tools.invent.blends.letter_odds import letter_odds
from core.tools.invent.blends.splices import Pair, splices
from core.tools.invent.decency import is_innocent, makes_offence
from core.tools.invent.models.sounds import open_runs
from core.tools.invent.novelty import is_known
from core.tools.invent.taste import has_vowel

MAX_LETTERS = 24
WEIGHTS_FILE = "invent/blend_weights.json"


class Blend(NamedTuple):
    written: str
    exists: bool
    """Whether it is already a word or a name."""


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
    """The best first. There may be fewer, or none."""
    return list(islice(_decent_blends(fold(first), fold(second), lexicon), count))


def ranked(first: str, second: str, lexicon: Lexicon, weights: Mapping[str, float]) -> list[str]:
    """Every splice of these tiles."""
    pair = Pair(first, second, lexicon)

    def score(word: str) -> float:
        return sum(weights.get(trait, 0) * value for trait, value in pair.traits(word).items())

    return sorted(splices(first, second), key=score, reverse=True)


def _decent_blends(first: str, second: str, lexicon: Lexicon) -> Iterator[Blend]:
    language = lexicon.language
    one, other = language.fold(first), language.fold(second)
    # Cutting the words as they were typed keeps their accents.
    written = {language.fold(word): word for word in reversed(splices(first, second))}
    for word in ranked(one, other, lexicon, _weights()):
        if (
            word in written
            and has_vowel(word, language)
            and _can_be_said(word, one, other, lexicon)
            and not _stumbles(word, one, other, lexicon)
            and not makes_offence(word, one, other, language)
            and not is_near_miss(word, language)
        ):
            yield Blend(written[word], is_known(word, lexicon))


def _can_be_said(word: str, first: str, second: str, lexicon: Lexicon) -> bool:
    """Not if the splice brings consonants together at its front that open no real word."""
    opening = open_runs(word, lexicon.language)[0][1]
    is_given = first.startswith(opening) or second.startswith(opening)
    return is_given or letter_odds(lexicon).count(f"^{opening[:3]}") > 1


def _stumbles(word: str, first: str, second: str, lexicon: Lexicon) -> bool:
    """Whether the splice leaves a double letter where no everyday word has it: FROGZZA."""
    triples = (word[at : at + 3] for at in range(len(word) - 2))
    return any(
        triple[1] in (triple[0], triple[2])
        and triple not in first
        and triple not in second
        and not letter_odds(lexicon).count(triple)
        for triple in triples
    )


@cache
def _weights() -> Mapping[str, float]:
    """`python -m benchmarks.blends --fit` writes them."""
    return dict(json.loads(data.read_text(WEIGHTS_FILE)))
