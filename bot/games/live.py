"""What memory holds of a round in play. All of it can be rebuilt from the database."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.storage.rounds import Round
from core.modes import Entry, Mode
from core.referee import Referee, Verdict

GRACE_SECONDS = 10
"""How long after time a list that was already being typed is still taken."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """What one player is told about one submission."""

    round: Round
    verdicts: dict[Verdict, list[str]]
    words: list[str]
    """The player's whole list, oldest first."""
    team_words: int | None
    """How many words the channel has, in co-op only."""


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

    def record(self, entries: Iterable[Entry]) -> dict[Verdict, list[str]]:
        """Take in committed entries, and say what each means to its player."""
        verdicts = defaultdict(list)
        for player, word in entries:
            words = self.lists.setdefault(player, {})
            if word in words:
                verdicts[Verdict.ALREADY_YOURS].append(word)
            elif word in self.found and self.round.mode is not Mode.CLASSIC:
                verdicts[Verdict.TAKEN].append(word)
            else:
                verdicts[Verdict.ACCEPTED].append(word)
            words[word] = None
            self.found.add(word)
        return verdicts

    def receipt(self, player: int, verdicts: dict[Verdict, list[str]] | None = None) -> Receipt:
        team_words = len(self.found) if self.round.mode is Mode.COOP else None
        return Receipt(self.round, verdicts or {}, list(self.lists.get(player, ())), team_words)
