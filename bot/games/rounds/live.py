"""What memory holds of a round in play. All of it can be rebuilt from the database."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from core.games.rounds.modes import Entry, Mode
from core.games.rounds.round import Round
from core.games.shared.misses import Miss, fine
from core.games.shared.referee import Referee, Verdict

LONGEST_COUNTDOWN_SECONDS = 5
GRACE_SECONDS = 10
"""How long after time a list that was already being typed is still taken."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """What one player is told about one submission."""

    round: Round
    verdicts: dict[Verdict, list[str]]
    words: list[str]
    """The player's whole list, oldest first, without words that someone else had first."""
    team_words: int | None
    """How many words the channel has, in co-op only."""
    seconds_left: float = 0
    fine: int = 0
    """What the player's misses have cost so far."""
    would_have_scored: int | None = None
    """Set when the submission came too late: it was judged, but nothing was kept."""


@dataclass(slots=True)
class LiveRound:
    round: Round
    referee: Referee
    next_position: int = 0
    lists: dict[int, dict[str, None]] = field(default_factory=dict)
    found: set[str] = field(default_factory=set)
    typing: set[int] = field(default_factory=set)
    """Players with the entry box open, or who play by direct message."""
    closed: bool = False
    """Set before scoring is queued, so that no entry can be written behind it."""
    players: dict[int, str] = field(default_factory=dict)
    """The name of everyone who has joined, with or without a word."""
    dm_players: set[int] = field(default_factory=set)
    told_late: set[int] = field(default_factory=set)
    """Those who have had a late list judged for free, and so get no more grace."""
    first_finders: dict[str, int] = field(default_factory=dict)
    """In order of finding."""
    misses: dict[int, dict[str, Miss]] = field(default_factory=dict)

    def record(self, entries: Iterable[Entry]) -> dict[Verdict, list[str]]:
        """Take in committed entries, and say what each means to its player."""
        verdicts = defaultdict(list)
        for player, word in entries:
            words = self.lists.setdefault(player, {})
            is_first = self.first_finders.setdefault(word, player) == player
            if not is_first and not self.round.mode.is_secret:
                verdicts[Verdict.TAKEN].append(word)
            elif word in words:
                verdicts[Verdict.ALREADY_YOURS].append(word)
            else:
                verdicts[Verdict.ACCEPTED].append(word)
            words[word] = None
            self.found.add(word)
        return verdicts

    def words_of(self, player: int) -> list[str]:
        words = self.lists.get(player, ())
        if self.round.mode.is_secret:
            return list(words)
        return [word for word in words if self.first_finders[word] == player]

    def fine_of(self, player: int) -> int:
        if not (misses := self.misses.get(player)):
            return 0
        return fine(misses.values(), len(self.lists.get(player, ())), self.round.penalty)

    def receipt(
        self,
        player: int,
        verdicts: dict[Verdict, list[str]] | None = None,
        seconds_left: float = 0,
    ) -> Receipt:
        team_words = len(self.found) if self.round.mode is Mode.COOP else None
        words, fined = self.words_of(player), self.fine_of(player)
        return Receipt(self.round, verdicts or {}, words, team_words, seconds_left, fined)
