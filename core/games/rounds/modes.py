"""Modes: the rules that turn a round's entries into standings.

entry     one legal word from one player
struck    an entry that scores nothing, because of who else found the word
fine      the points that a player loses for misses
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from core.board.scoring import Scoring, longest_first
from core.games.shared.places import places

COOP_SHARE = 0.4


class Mode(StrEnum):
    CLASSIC = "classic"
    """A word on two or more lists is struck from all of them."""
    RACE = "race"
    """A word scores for whoever found it first."""
    COOP = "coop"
    """Everyone works toward one goal; a word is credited to whoever found it first."""
    FRIENDLY = "friendly"
    """Every word scores, and one that nobody else found scores double."""

    @property
    def is_secret(self) -> bool:
        """Whether nobody may learn before the end what anyone else has found."""
        return self in (Mode.CLASSIC, Mode.FRIENDLY)

    def times(self, *, is_only: bool, is_first: bool) -> int:
        """How many times over a word scores for one of those who found it."""
        match self:
            case Mode.CLASSIC:
                return int(is_only)
            case Mode.FRIENDLY:
                return 1 + is_only
            case Mode.RACE | Mode.COOP:
                return int(is_first)


class Entry(NamedTuple):
    player: int
    word: str


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    place: int
    points: int
    fine: int
    scored: list[str]
    struck: list[str]
    is_helped: bool = False
    """By a word tool, so that it is unranked."""

    @property
    def words(self) -> list[str]:
        return longest_first(self.scored + self.struck)


def coop_goal(familiar_words: int) -> int:
    return max(1, ceil(familiar_words * COOP_SHARE))


def tally(
    entries: Sequence[Entry],
    mode: Mode,
    scoring: Scoring,
    fines: Mapping[int, int],
    guessers: Collection[int] = (),
    helped: Collection[int] = (),
    present: Collection[int] = (),
) -> list[Standing]:
    """Standings, best first, from entries in order of arrival. Ties share a place: 1, 1, 3.

    A guesser's words take nothing from anyone else, or pasting a list would pay by striking.
    Nor do those of a helped player, who is also placed after all the others.
    Those `present` have a standing even with no word, if anyone has a word.
    """
    guessers = {*guessers, *helped}
    distinct = list(dict.fromkeys(entries))
    scored: dict[int, list[str]] = {player: [] for player, _ in distinct}
    if scored:
        scored |= {player: [] for player in present}
    struck: dict[int, list[str]] = defaultdict(list)
    earned: Counter[int] = Counter()
    distinct.sort(key=lambda entry: entry.player in guessers)
    finders = Counter(word for _, word in distinct)
    honest_finders = Counter(word for player, word in distinct if player not in guessers)
    first_finder = {word: player for player, word in reversed(distinct)}
    for player, word in distinct:
        is_only = (finders if player in guessers else honest_finders)[word] == 1
        times = mode.times(is_only=is_only, is_first=first_finder[word] == player)
        (scored if times else struck)[player].append(word)
        earned[player] += times * scoring.points(word)
    points = {player: max(0, earned[player] - fines.get(player, 0)) for player in scored}
    return [
        Standing(
            player,
            place,
            points[player],
            earned[player] - points[player],
            longest_first(scored[player]),
            longest_first(struck[player]),
            player in helped,
        )
        for player, place in places({p: -1 if p in helped else points[p] for p in points}).items()
    ]
