"""Choosing each word's tier and spelling from the frequencies of its families."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from core.language import Language
from core.lexicon import COMMON, FAMILIAR, RARE, STANDARD
from core.packs.building.families import Family, Folding
from core.packs.building.names import Names
from core.packs.building.sources import Zipfs

TIERS = (10, 20, COMMON, 40, FAMILIAR)
# The least zipf for each of those. Much of a short word's count is abbreviations and slips.
_LEAST_ZIPFS = {
    2: (5.5, 5.2, 5.0, 4.8, 4.5),
    3: (4.8, 4.4, 4.0, 3.8, 3.5),
    4: (4.5, 3.9, 3.4, 3.2, 2.8),
    5: (4.5, 3.7, 3.1, 2.9, 2.3),
}
_LEAST_ZIPFS_OF_LONG_WORDS = (4.5, 3.7, 3.0, 2.7, 1.8)
UNUSUAL = 60
"""Seldom written, but a form of a word that people know, so no question for the quiz."""
KNOWN_FAMILY = 2.5
EVERYDAY = 4.1
FAR_MORE_ENGLISH, FAR_LESS_ENGLISH = 0.8, 1.5
ABOVE_ITS_FAMILY = 0.5
"""How far a word may stand above its other forms when its count is shared with another's."""
FAR_ABOVE_ITS_FAMILY = 1.0
TOO_FREQUENT_FOR_A_NAME = 5.3
KNOWN_NAME = 3.5
LONGEST = 25


class Choice(NamedTuple):
    tier: int
    spelling: str
    zipf: float = 0.0
    stem_zipf: float = 0.0

    def rank(self) -> tuple[float, float, bool, str]:
        return -self.zipf, -self.stem_zipf, self.spelling[0].isupper(), self.spelling


def tier_of(length: int, zipf: float) -> int | None:
    """None if it is not even familiar."""
    least = _LEAST_ZIPFS.get(length, _LEAST_ZIPFS_OF_LONG_WORDS)
    if zipf < least[-1]:
        return None
    return next(tier for tier, needed in zip(TIERS, least, strict=True) if zipf >= needed)


def choose(
    language: Language,
    families: Iterable[Family],
    names: Names,
    zipfs: Zipfs,
    english: Zipfs,
    syllabic: str,
) -> dict[str, Choice]:
    """Every word of the families that tiles can spell."""
    folding = Folding(language)
    is_word = re.compile(
        f"(?=.*[{language.vowels}{syllabic}])[{language.letters}]{{2,{LONGEST}}}"
    ).fullmatch
    well_known = {
        name.translate(folding) for name in names.listed if zipfs.get(name, 0.0) >= KNOWN_NAME
    }
    best: dict[str, Choice] = {}
    for family in families:
        lenders = names.own_forms if _is_native(family, names, english) else names.listed
        borrowed = {
            spelling
            for spelling, zipf in family.zipfs.items()
            if zipf and _is_borrowed(spelling.casefold(), zipf, lenders, english)
        }
        own = max((z for each, z in family.zipfs.items() if each not in borrowed), default=0.0)
        stem_zipf = family.zipfs.get(family.stem, 0.0)
        for spelling, zipf in family.zipfs.items():
            word = spelling.translate(folding)
            if not is_word(word) or not spelling[1:].islower():
                continue
            if spelling[0].isupper() and family.stem.islower():  # A symbol, such as Ym.
                continue
            if not zipf and word in well_known:  # Whoever traces LONDRES does not mean londrès.
                continue
            # Most strings of two letters are units or the names of letters, which have no forms.
            if len(word) == 2 and not tier_of(2, zipf) and not _is_inflected(family, spelling):
                continue
            is_borrowed = spelling in borrowed
            tier = tier_of(len(word), min(zipf, own + ABOVE_ITS_FAMILY) if is_borrowed else zipf)
            if tier is None:
                tier = _unfamiliar_tier(family, spelling, own)
            elif family.is_doubtful or (is_borrowed and zipf > own + ABOVE_ITS_FAMILY):
                tier = FAMILIAR
            choice = Choice(tier, spelling, zipf, stem_zipf)
            if (rival := best.get(word)) is not None:
                # The most frequent spelling is shown, at the tier of the best known.
                choice = min(choice, rival, key=Choice.rank)._replace(tier=min(tier, rival.tier))
            best[spelling if word == spelling else word] = choice  # A copy of each costs 70 MB.
    return best


def _is_inflected(family: Family, spelling: str) -> bool:
    longer = (
        zipf
        for each, zipf in family.zipfs.items()
        if each.startswith(spelling) and len(each) > len(spelling) + 1
    )
    return spelling == family.stem and max(longer, default=0.0) >= KNOWN_NAME


def read_as_names(
    language: Language, families: Iterable[Family], names: Names, english: Zipfs
) -> set[str]:
    """A name of the language's own in any form, and another's that outshines its other forms."""
    spellings = set(names.own)
    for family in families:
        stem, zipfs, _ = family
        top = max(zipfs, key=zipfs.__getitem__, default=stem)
        zipf = zipfs.get(top, 0.0)
        if stem.casefold() in names.own:
            # A town called Wenden does not make a name of verwenden.
            shared = {each for each in zipfs if names.is_listed(each.casefold())}
            is_word = any(zipfs[each] >= EVERYDAY for each in zipfs.keys() - shared)
            spellings.update(shared if is_word else zipfs)
        elif KNOWN_FAMILY <= zipf < TOO_FREQUENT_FOR_A_NAME and names.is_well_known(top.casefold()):
            others = max((z for each, z in zipfs.items() if each != top), default=0.0)
            if zipf > others + FAR_ABOVE_ITS_FAMILY and not _is_native(family, names, english):
                spellings.add(top)
    folding = Folding(language)
    return {spelling.translate(folding) for spelling in spellings}


def _is_native(family: Family, names: Names, english: Zipfs) -> bool:
    """Whether it is too frequent for a surname, and too rare in English for a foreign name."""
    return family.stem.casefold() not in names.own and any(
        zipf >= english.get(key := spelling.casefold(), 0.0) + FAR_LESS_ENGLISH
        and key not in names.own_forms
        for spelling, zipf in family.zipfs.items()
        if zipf >= EVERYDAY
    )


def _is_borrowed(key: str, zipf: float, names: set[str], english: Zipfs) -> bool:
    """Whether its count may be that of a name, or of an English word."""
    is_name = key in names and zipf < TOO_FREQUENT_FOR_A_NAME
    return is_name or english.get(key, 0.0) >= zipf + FAR_MORE_ENGLISH


def _unfamiliar_tier(family: Family, spelling: str, family_zipf: float) -> int:
    if family_zipf >= KNOWN_FAMILY:
        return UNUSUAL
    # An entry with no forms of its own is often an irregular form of some other entry.
    if spelling == family.stem and len(family.zipfs) > 1 and not family.is_doubtful:
        return STANDARD
    return UNUSUAL if family.zipfs[spelling] else RARE
