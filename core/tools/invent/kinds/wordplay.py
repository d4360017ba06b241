"""Puns: a word run into a longer one, or put in the place of its rhyme in a saying."""

import re
from collections.abc import Iterator
from itertools import product

from core.language.text import shared_end
from core.lexicon import Lexicon
from core.tools.invent.kinds.grammar import VOWELS, Grammar
from core.tools.invent.kinds.piece import Piece
from core.tools.invent.kinds.vocabulary import vocabulary_of

_LONGEST, _LEAST_LEFT = 7, 4
_LATER_SAYING = -0.3
_PLURALS = (
    ("ooth$", "eeth"),
    ("(?<=[^aeiou])y$", "ies"),
    ("(?<=l|e)f$", "ves"),
    ("(s|x|ch|sh|hero|ato)$", r"\1es"),
    ("$", "s"),
)
_RHYME = re.compile(f"[{VOWELS}]+[^{VOWELS}]+$")
_ONSET = re.compile(f"^[^{VOWELS}]*")
_BEFORE_RHYME = re.compile(f"^(s?qu|y|[^{VOWELS}y]*)")


def plural(word: str, lexicon: Lexicon) -> str:
    """The word itself if it has none that is regular, as SHEEP has not."""
    forms = (re.sub(end, ending, word) for end, ending in _PLURALS if re.search(end, word))
    return next((form for form in forms if lexicon.offers(form)), word)


def quips(grammar: Grammar) -> list[Piece]:
    """Puns for someone who has given no words."""
    parts = grammar.parts_for(())
    pairs = product(parts.get("playful", ()), parts["hosts"])
    near = ((word, host) for word, host in pairs if word[-2:] in host or word[-3:-1] in host)
    return [pun for word, host in near for pun in puns(word, host)]


def puns(word: str, host: str) -> Iterator[Piece]:
    """CAT and ATTITUDE, or BREW and REVOLUTION. Most of the host must be left to see."""
    if host == word or len(word) > _LONGEST:
        return
    onset = len(host) - len(_ONSET.sub("", host))
    for said in dict.fromkeys((word, word.removesuffix("e"))):
        rhyme = _RHYME.search(said)
        is_stressed = rhyme and _ONSET.fullmatch(said[: rhyme.start()])
        if rhyme and is_stressed and host.startswith(rhyme[0], onset):
            rest = host[onset + len(rhyme[0]) :]
        elif size := next((n for n in (4, 3, 2) if said[-n:] == host[:n]), 0):
            rest = host[size:]
        else:
            continue
        if len(rest) >= _LEAST_LEFT and (said == word or rest[0] in VOWELS):
            # The closer it stays to the host, the sooner it is heard.
            shared = len(host) - len(rest)
            merit = min(shared_end(said, host[:shared]) - 3, 0) * 0.8 - abs(len(said) - shared) / 4
            yield Piece(said + rest, (word, host), merit=merit)


def sayings(piece: Piece, lexicon: Lexicon) -> Iterator[Piece]:
    """PAGE AGAINST THE MACHINE, or LORD OF THE STRINGS."""
    word, known = piece.letters, vocabulary_of(lexicon.language).sayings
    rhyming = known.get(word) or known.get(_BEFORE_RHYME.sub("", word), ())
    for place, saying in enumerate(rhyming):
        before, replaced, after = re.split(r"[][]", saying)
        said = word
        if after.startswith("s"):
            said, after = plural(word, lexicon), after[1:]
        if word not in saying:
            merit = piece.merit + _LATER_SAYING * place
            yield Piece(before + said + after, (word, replaced), piece.covers, merit)
