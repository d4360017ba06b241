"""Modes: the rules that turn a round's entries into standings.

entry     one legal word from one player
struck    an entry that scores nothing, because of who else found the word
fine      the points that a player loses for misses
side      those who share one list: a team, or a player who has none
score     what a side is placed by: its points, or in a handicap round how they compare with par
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from core.board.scoring import Scoring, longest_first
from core.games.rounds.par import against_par
from core.games.rounds.teams import side_of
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
    HANDICAP = "handicap"
    """Every word scores, and each player is placed by how they did against their own par."""

    @property
    def suits_teams(self) -> bool:
        return self not in (Mode.COOP, Mode.HANDICAP)

    @property
    def is_secret(self) -> bool:
        """Whether nobody may learn before the end what anyone else has found."""
        return self in (Mode.CLASSIC, Mode.FRIENDLY, Mode.HANDICAP)

    def times(self, *, is_only: bool, is_first: bool) -> int:
        """How many times over a word scores for one of those who found it."""
        match self:
            case Mode.CLASSIC:
                return int(is_only)
            case Mode.FRIENDLY:
                return 1 + is_only
            case Mode.RACE | Mode.COOP:
                return int(is_first)
            case Mode.HANDICAP:
                return 1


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
    score: int
    is_helped: bool = False
    """By a word tool, so that it is unranked."""
    team: int = 0
    par: int | None = None
    is_guesser: bool = False

    @property
    def is_harmless(self) -> bool:
        """Whether their words take nothing from others."""
        return self.is_helped or self.is_guesser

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
    *,
    teams: Mapping[int, int] | None = None,
    pars: Mapping[int, int] | None = None,
) -> list[Standing]:
    """Standings, best first, from entries in order of arrival. Ties share a place: 1, 1, 3.

    A guesser's words take nothing from anyone else, or pasting a list would pay by striking.
    Nor do those of a helped player, who is in no team and is placed after all the others.
    A team's word is credited to the member who had it first.
    Those `present` have a standing even with no word, if anyone has a word.
    """
    harmless, pars = {*guessers, *helped}, pars or {}
    teams = {player: team for player, team in (teams or {}).items() if player not in helped}
    distinct = list(dict.fromkeys(entries))
    scored: dict[int, list[str]] = {player: [] for player, _ in distinct}
    if scored:
        scored |= {player: [] for player in present}
    struck: dict[int, list[str]] = defaultdict(list)
    earned: Counter[int] = Counter()
    sides = {player: side_of(player, teams.get(player, 0)) for player in scored}
    distinct.sort(key=lambda entry: entry.player in harmless)
    credited = {(sides[player], word): player for player, word in reversed(distinct)}
    finders = Counter(word for _, word in credited)
    honest_finders = Counter(word for (_, word), who in credited.items() if who not in harmless)
    first_finder = {word: player for player, word in reversed(distinct)}
    for player, word in distinct:
        is_only = (finders if player in harmless else honest_finders)[word] == 1
        times = mode.times(is_only=is_only, is_first=first_finder[word] == player)
        times *= credited[sides[player], word] == player
        (scored if times else struck)[player].append(word)
        earned[player] += times * scoring.points(word)
    points = {player: max(0, earned[player] - fines.get(player, 0)) for player in scored}
    scores: Counter[tuple[int, int]] = Counter()
    for player, theirs in points.items():
        scores[sides[player]] += against_par(theirs, pars[player]) if player in pars else theirs
    one_of = {side: player for player, side in sides.items()}
    placed = places({p: -1 if p in helped else scores[side] for side, p in one_of.items()})
    table = [
        Standing(
            player,
            placed[one_of[side]],
            points[player],
            earned[player] - points[player],
            longest_first(scored[player]),
            longest_first(struck[player]),
            scores[side],
            player in helped,
            teams.get(player, 0),
            pars.get(player),
            player in guessers,
        )
        for player, side in sides.items()
    ]
    return sorted(table, key=lambda standing: standing.place)
