"""Things worth a mention in a round's results, so that the winner is not the only one named."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.board.scoring import Scoring
from core.games.rounds.modes import Standing
from core.lexicon import FAMILIAR, Lexicon

MOST_SHOWN = 3
LONG_WORD = 6
_WORTH_COUNTING = 3


class Feat(Enum):
    LONGEST_WORD = auto()
    RAREST_FIND = auto()
    MOST_WORDS = auto()
    MOST_ORIGINAL = auto()
    """The largest share of words that nobody else had."""
    MOST_SHARED = auto()
    PERSONAL_BEST = auto()
    FIRST_LONG_WORD = auto()
    BEAT_PAR = auto()


class Past(NamedTuple):
    """A player's rounds before this one."""

    rounds: int
    par: int
    did_as_well: bool
    had_long_word: bool


class Honour(NamedTuple):
    feat: Feat
    players: list[int]
    word: str = ""
    number: int = 0


def honours(table: Sequence[Standing], lexicon: Lexicon) -> list[Honour]:
    """Each is truly earned. Of those earned, the ones that name someone new are chosen."""
    earned = list(_earned(table, lexicon))
    chosen = earned[:1]
    named = {s.player for s in table if s.place == 1 and s.points}.union(
        *(honour.players for honour in chosen)
    )
    for honour in earned[1:]:
        if not named.issuperset(honour.players):
            chosen.append(honour)
            named.update(honour.players)
    chosen += [h for h in earned if h.feat is Feat.RAREST_FIND and h not in chosen]
    return sorted(chosen[:MOST_SHOWN], key=lambda honour: honour.feat.value)


def own_honours(
    table: Sequence[Standing], pasts: Mapping[int, Past], scoring: Scoring, lexicon: Lexicon
) -> list[Honour]:
    """At most one each, for outdoing themselves. Struck words count, so anyone can earn one."""
    earned = []
    for standing in table:
        player, past = standing.player, pasts[standing.player]
        # A team's words are on show to its members, who could copy them.
        words = standing.scored if standing.team else standing.words
        longest = next((word for word in words if word not in lexicon.blocked), "")
        points, par = scoring.total(words) - standing.fine, standing.par or past.par
        if past.rounds >= _WORTH_COUNTING and not past.did_as_well and not standing.team:
            earned.append(Honour(Feat.PERSONAL_BEST, [player]))
        elif len(longest) >= LONG_WORD and not past.had_long_word:
            earned.append(Honour(Feat.FIRST_LONG_WORD, [player], longest))
        elif points > par and (past.rounds or standing.par):
            earned.append(Honour(Feat.BEAT_PAR, [player], number=points - par))
    return earned


def highlight(table: Sequence[Standing], earned: Sequence[Honour]) -> Honour | None:
    """The one to show everyone: the first that reaches the lower half, if any does."""
    lower = {standing.player for standing in table[(len(table) + 1) // 2 :]}
    return min(earned, key=lambda honour: not lower.issuperset(honour.players), default=None)


def _earned(table: Sequence[Standing], lexicon: Lexicon) -> Iterator[Honour]:
    lists = {s.player: {*s.scored, *s.struck} for s in table}
    finders = Counter(word for words in lists.values() for word in words)
    fit = sorted(finders.keys() - lexicon.blocked)
    if not fit:
        return

    def of_word(feat: Feat, word: str) -> Honour:
        return Honour(feat, [player for player, words in lists.items() if word in words], word)

    longest = max(fit, key=len)
    yield of_word(Feat.LONGEST_WORD, longest)
    tiers = {w: lexicon.tier(w) or 0 for w in fit if finders[w] == 1 and w != longest}
    rarest = max(tiers, key=lambda word: (tiers[word], len(word)), default=None)
    if rarest and tiers[rarest] >= FAMILIAR:
        yield of_word(Feat.RAREST_FIND, rarest)
    if len(table) < 2:
        return
    sizes = {player: len(words) for player, words in lists.items()}
    shared = {player: sum(finders[w] > 1 for w in words) for player, words in lists.items()}
    original = {
        player: 100 * (size - shared[player]) // size if size >= _WORTH_COUNTING else 0
        for player, size in sizes.items()
    }
    counted = {Feat.MOST_WORDS: sizes, Feat.MOST_ORIGINAL: original, Feat.MOST_SHARED: shared}
    for feat, numbers in counted.items():
        [(leader, most), (_, next_most)] = Counter(numbers).most_common(2)
        if most > next_most and most >= _WORTH_COUNTING:
            yield Honour(feat, [leader], number=most)
