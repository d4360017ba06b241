"""The best blends of two words."""

import json
import re
from collections.abc import Container, Iterator, Mapping
from functools import cache
from itertools import islice
from math import exp, log1p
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
from core.tools.invent.blends.splices import Pair, Traits, splices
from core.tools.invent.decency import is_innocent, makes_offence
from core.tools.invent.models.sounds import open_runs
from core.tools.invent.novelty import is_known
from core.tools.invent.taste import has_vowel

MAX_LETTERS = 24
WEIGHTS_FILE, WORTH_FILE = "invent/blend_weights.json", "invent/blend_worth.json"
_AT_LEAST, _IN_ORDER, _LIKELY = 2, 5, 12
_CLIPPING = 2.3
"""The least score of a clipping."""
_SCRAP, _FINE = -6, 2.5
"""The worth below which a splice is never shown, and the worth that no blend need pass."""
_COINED = 3
"""How much more it counts to be the blend that people would coin than one that they would use."""


class Blend(NamedTuple):
    written: str
    exists: bool
    """Whether it is already a word or a name."""


class Splice(NamedTuple):
    written: str
    tiles: str
    traits: Traits
    score: float
    worth: float
    """The log of the odds that a reader would use it."""


def parse_words(text: str, language: Language, known: Container[str] = ()) -> list[str]:
    """Typed words in lower case, with their accents. Those `known` hold no slur but by chance."""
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
        if name_holds_a_slur(tiles, language) and not (
            word in known or is_innocent(tiles, language)
        ):
            raise Refusal(tr("One of those words holds a slur: try others."))
    return [word for word in words if language.fold(word)]


def parse_pair(text: str, language: Language) -> tuple[str, str]:
    match parse_words(text, language):
        case [first, second] | [first, "and" | "y" | "et" | "und" | "e", second]:
            return first, second
    raise Refusal(tr("A blend takes two words, with a space between them."))


def blends(first: str, second: str, lexicon: Lexicon, count: int) -> list[Blend]:
    """The best first. There may be fewer, or none, since no poor one makes up the number.

    The first few keep the words' order. The rest, in either order, are more likely than not to be
    worth using.
    """
    first, second = fold(first), fold(second)
    ahead = [each for each in likeliest_splices(first, second, lexicon) if each.worth > _SCRAP]
    all_odds = sum(exp(each.score) for each in ahead)

    def promise(splice: Splice) -> float:
        return 1 / (1 + exp(-splice.worth)) + _COINED * exp(splice.score) / all_odds

    ahead.sort(key=promise, reverse=True)
    made = ahead[:_AT_LEAST] + [s for s in ahead[_AT_LEAST:_IN_ORDER] if promise(s) > 1 / 2]
    if len(made) < count:
        either = [*ahead, *likeliest_splices(second, first, lexicon)]
        made += sorted((each for each in either if each.worth > 0), key=lambda each: -each.worth)
    shown = list({each.tiles: each for each in made}.values())[:count]
    return [Blend(each.written, is_known(each.tiles, lexicon)) for each in shown]


def clear_blends(first: str, second: str, lexicon: Lexicon) -> list[tuple[str, float]]:
    """The best few that are clear, each with a merit of 0 or less."""
    best = islice(likeliest_splices(first, second, lexicon), 2)
    return [(s.written, min(s.worth - _FINE, 0) / 2) for s in best if s.worth > 0]


def likeliest_splices(first: str, second: str, lexicon: Lexicon) -> Iterator[Splice]:
    """A few decent ones, the likeliest to be coined first."""
    language = lexicon.language
    one, other = language.fold(first), language.fold(second)
    pair = Pair(one, other, lexicon)
    # Cutting the words as they were typed keeps their accents.
    written = {language.fold(word): word for word in reversed(splices(first, second))}
    traits = {word: pair.traits(word) for word in splices(one, other) if word in written}
    scores = {word: _weighed(each, WEIGHTS_FILE) for word, each in traits.items()}
    # People seldom coin these, so they score little, but anyone can read them.
    clippings = {word: max(scores[word], _CLIPPING) for word in scores if pair.is_clipping(word)}
    scores |= clippings
    decent = (
        word
        for word in sorted(scores, key=scores.__getitem__, reverse=True)
        if has_vowel(word, language)
        and _can_be_said(word, one, other, lexicon)
        and not _stumbles(word, one, other, lexicon)
        and not makes_offence(word, one, other, language)
        and not is_near_miss(word, language)
    )
    for place, word in enumerate(islice(decent, _LIKELY)):
        more = {"score": scores[word] / 2, "place": log1p(place), "clipping": word in clippings}
        each = traits[word] | more | {"repeats": bool(re.search(r"(...).*\1", word))}
        yield Splice(written[word], word, each, scores[word], _weighed(each, WORTH_FILE))


def _weighed(traits: Traits, file: str) -> float:
    weights = _weights(file)
    return sum(weights.get(trait, 0) * value for trait, value in traits.items())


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
def _weights(file: str) -> Mapping[str, float]:
    """`python -m benchmarks.blends --fit` writes them."""
    return dict(json.loads(data.read_text(file)))
