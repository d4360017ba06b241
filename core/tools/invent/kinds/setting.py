"""How a description's names should sound, and the patterns that suit what it asks for."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from core.language import Language
from core.tools.invent.kinds.brand import Brand
from core.tools.invent.kinds.description import Word
from core.tools.invent.kinds.grammar import THING, Form, Kind, grammar_of, listed
from core.tools.invent.kinds.vocabulary import vocabulary_of

PASTIMES = ("sport", "social")
_OUTRIGHT, _PASTIME = 3, 2
"""The votes for a tone of a word that asks for it, where a theme has one for its first tone. For
a team, a pastime has more wherever it stands: a quiz team about dragons is still no guild."""
_LATER_WORD = 0.9


class Setting(NamedTuple):
    tones: list[str]
    """The strongest first."""
    form: Form
    cues: list[str]
    """The words that asked for a tone or for the form."""


def is_pastime(word: Word) -> bool:
    return word.theme is not None and any(tone in PASTIMES for tone in word.theme.tones)


def setting_of(
    words: Sequence[Word], kind: Kind | None, brand: Brand, language: Language
) -> Setting:
    grammar, own = grammar_of(language), vocabulary_of(language).own
    votes: dict[str, float] = defaultdict(float)
    cues: list[str] = []
    for place, word in enumerate(words):
        for tone, parts in grammar.tones.items():
            if word.is_among(listed(parts.get("words", ""))):
                votes[tone] += _OUTRIGHT
                cues.append(word.base)
        for rank, tone in enumerate(word.theme.tones if word.theme else ()):
            vote = _PASTIME if kind is Kind.TEAM and tone in PASTIMES else 1 / (1 + rank)
            votes[tone] += vote * _LATER_WORD**place
    tones = sorted(votes, key=votes.__getitem__, reverse=True)
    forms = [
        form
        for form in grammar.forms[kind or THING]
        if not any(word.is_among(form.unless) for word in words)
    ]
    by_sort = [form for form in forms if form.name == brand.sort]
    if by_sort and brand.is_sure:
        return Setting(tones, by_sort[0], cues)
    # A TOWN WITH ONE PUB is no pub, but a TEAM FOR VALORANT is named for its game.
    naming = [word for word in words if kind is Kind.TEAM or not word.follows_link]
    for among, form in product((naming, words), forms):
        keys = [key for each in form.words for key in own.get(each[1:-1], [each])]
        if asking := [word.base for word in among if word.is_among(keys)]:
            return Setting(tones, form, cues + asking)
    by_tone = [form for form in forms if tones and tones[0] in form.tones]
    return Setting(tones, [*by_sort, *by_tone, forms[-1]][0], cues)
