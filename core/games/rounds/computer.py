"""The computer opponent: how strong it is, and which words it finds when.

Its strength is a pace, as in `par.py`: the points that it finds, as a share of the yardstick.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from itertools import accumulate
from random import Random
from statistics import median
from typing import NamedTuple

from core.board.scoring import Scoring
from core.lexicon import COMMON, RARE, STANDARD, Lexicon

MATCH_MEMORY = 60
"""How many of a player's rounds `match` goes by."""

_FORM = 0.12
"""How much its points vary from round to round, as a share of them."""
_LATEST, _STEP = 7, 1.04
_BLIND_SPOTS = 0.15
_FOLLOWS_UP, _MOST_IN_A_BURST = 0.6, 4
_FIRST_SECOND, _SECONDS_A_WORD = 2, 1.5


class ComputerLevel(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MATCH = "match"
    """It follows the recent rounds of those whom it plays."""


PACES = {ComputerLevel.EASY: 0.08, ComputerLevel.MEDIUM: 0.2, ComputerLevel.HARD: 0.41}


class Find(NamedTuple):
    second: int
    word: str


class ComputerPlan(NamedTuple):
    par: int
    """The points that it set out to find."""
    finds: list[Find]


def matching_pace(paces: Sequence[float], lead: int) -> float:
    """For someone with these paces, latest first, who has `lead` more wins than losses against it.

    The lead corrects for what a pace does not show, such as being slow to the words of a race.
    """
    usual = median(paces[:_LATEST]) if paces else PACES[ComputerLevel.EASY]
    return usual * _STEP**lead


def plan_finds(
    legal: Collection[str],
    points: float,
    seconds: int,
    *,
    may_use_rare: bool,
    scoring: Scoring,
    lexicon: Lexicon,
    random: Random,
) -> list[Find]:
    """Words worth about `points`, in order. Rarer ones come only once the featured have run out."""
    wanted = points * random.lognormvariate(0, _FORM)
    featured = sorted(filter(lexicon.features, legal))
    rarer = [
        word
        for word in sorted({*legal}.difference(featured))
        if may_use_rare and lexicon.offers(word, STANDARD) and word not in lexicon.unfeatured
    ]
    words: list[str] = []
    pauses: list[float] = []
    for pool in (featured, rarer):
        for word, follows in _as_noticed(pool, lexicon, random):
            worth = scoring.points(word)
            if wanted < worth / 2 or len(words) * _SECONDS_A_WORD >= seconds:
                continue
            wanted -= worth
            words.append(word)
            pauses.append(0 if follows else 0.5 + random.expovariate(1))
    return [Find(*each) for each in zip(_timed(pauses, seconds), words, strict=True)]


def _as_noticed(
    words: Sequence[str], lexicon: Lexicon, random: Random
) -> Iterator[tuple[str, bool]]:
    """Short, common words tend to come first. Each says if it was seen from the word before."""

    def effort(word: str) -> float:
        usual = 2.3 ** len(word) * ((lexicon.tier(word) or RARE) / COMMON) ** 1.5
        return float(usual * random.expovariate(1) * (30 if random.random() < _BLIND_SPOTS else 1))

    # Words that differ by a letter or two at one end lie on much the same tiles.
    kin: dict[str, list[str]] = defaultdict(list)
    for word in sorted(words, key=len):
        for core in _cores(word):
            kin[core].append(word)
    seen: set[str] = set()
    for word in sorted(words, key=effort):
        if word in seen:
            continue
        near = dict.fromkeys(other for core in _cores(word)[:3] for other in kin[core])
        noticed = [w for w in near if w != word and w not in seen and random.random() < _FOLLOWS_UP]
        for place, each in enumerate([word, *noticed][:_MOST_IN_A_BURST]):
            seen.add(each)
            yield each, place > 0


def _cores(word: str) -> list[str]:
    return [core if len(core) > 2 else word for core in (word, word[:-1], word[1:], word[:-2])]


def _timed(pauses: Sequence[float], seconds: int) -> list[int]:
    """Each word takes its time to type. The rest is spent looking, longer as easy words run out."""
    looks = [pause * (0.3 + place / len(pauses)) for place, pause in enumerate(pauses)]
    spare = max(0, seconds - _FIRST_SECOND - len(pauses) * _SECONDS_A_WORD)
    scale = spare / (sum(looks) + 1)
    times = accumulate(_SECONDS_A_WORD + look * scale for look in looks)
    return [min(int(_FIRST_SECOND + at), seconds - 1) for at in times]
