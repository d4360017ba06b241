"""Choosing the few things to show a player."""

from collections.abc import Iterator
from typing import NamedTuple

from core.board import Path
from core.games.coach.leads import Kind, Lead, layouts, ways_in
from core.games.coach.sheet import Sheet, Worth
from core.language.offensive import is_slur
from core.lexicon import COMMON

MOST_TIPS = 3
MOST_WORDS = 3
_EASY_LETTERS = 2
"""A word that nothing leads to is at most so much longer than the shortest, if there is one."""


class Tip(NamedTuple):
    kind: Kind
    source: str
    had: list[str]
    """The player's own words that led to it."""
    words: dict[str, Worth]
    """What they missed, best first."""
    path: Path
    """Of the first of those."""


def choose_tips(sheet: Sheet) -> list[Tip]:
    """Those that begin at the player's own words first, and one of each kind before a second."""
    tips: list[Tip] = []
    left = set(sheet.missed)
    steps = [
        lead for lead in sheet.leads if lead.kind is not Kind.FAMILY and lead.source in sheet.mine
    ]
    families = [lead for lead in sheet.leads if lead.kind is Kind.FAMILY and _is_fit(sheet, lead)]
    one_step_away = {word for lead in steps for word in lead.paths}
    while len(tips) < MOST_TIPS and left:
        offers = [tip for lead in steps if (tip := _tip(sheet, lead, left))]
        offers += [tip for lead in families if (tip := _tip(sheet, lead, left - one_step_away))]
        if not (offers := offers or list(_plain_tips(sheet, left))):
            break
        tips.append(max(offers, key=lambda tip: _merit(sheet, tip, tips)))
        left -= tips[-1].words.keys()
    return tips


def _is_fit(sheet: Sheet, family: Lead) -> bool:
    """Decent words can share a stem that is not, and the stem is the heading."""
    stem = family.source.strip("-")
    return stem not in sheet.lexicon.blocked and not is_slur(stem, sheet.lexicon.language)


def _tip(sheet: Sheet, lead: Lead, left: set[str]) -> Tip | None:
    had, missed = ways_in(lead, sheet.mine), left.intersection(lead.paths)
    if len(missed) < (2 if lead.kind is Kind.FAMILY else 1):
        return None
    best = sorted(missed, key=lambda word: (-_value(sheet, word), word))[:MOST_WORDS]
    words = {word: sheet.worth(word) for word in best}
    return Tip(lead.kind, lead.source, had, words, lead.paths[best[0]])


def _plain_tips(sheet: Sheet, left: set[str]) -> Iterator[Tip]:
    longest = max(sheet.round.scoring.min_length + _EASY_LETTERS, min(map(len, left)))
    for word in sorted(word for word in left if len(word) <= longest):
        if layout := next(layouts(sheet.round.board, word), None):
            yield Tip(Kind.PLAIN, "", [], {word: sheet.worth(word)}, layout[1])


def _value(sheet: Sheet, word: str) -> int:
    """A common word counts double, being the likelier to come up again and to be known."""
    return sheet.worth(word).swing * (1 + sheet.lexicon.features(word, COMMON))


def _merit(sheet: Sheet, tip: Tip, chosen: list[Tip]) -> tuple[int, ...]:
    value = sum(_value(sheet, word) for word in tip.words)
    is_new_kind = all(tip.kind is not other.kind for other in chosen)
    is_new_source = all(tip.source.strip("-") != other.source.strip("-") for other in chosen)
    return bool(tip.had), value > 0, is_new_source, is_new_kind, value, len(tip.source)
