"""What a player is told about one submission in a round."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from core.games.rounds.round import Round, RoundKind
from core.games.shared.receipt import Receipt
from core.games.shared.referee import Verdict
from core.i18n import tr


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundReceipt(Receipt):
    round: Round
    words: list[str]
    """The player's whole list, oldest first, without words that someone else had first."""
    team_words: int | None = None
    """How many words the channel has, in co-op only."""
    team: int = 0
    team_list: Sequence[str] = ()
    """The words of the player's own team, oldest first. No other team may see them."""
    par: int | None = None
    seconds_left: float = 0
    is_late: bool = False
    """A late submission is judged, but nothing of it is kept."""
    found_by_others: Container[str] = ()
    """As far as the player may know."""

    @property
    def face_value(self) -> int:
        """Of the accepted words, before the mode doubles or strikes any."""
        return self.round.scoring.total(self.accepted)

    @property
    def points(self) -> int:
        """What the accepted words score, unless `may_score_less`."""
        mode, points, total = self.round.mode, self.round.scoring.points, 0
        for word in self.accepted:
            is_only = word not in self.found_by_others
            total += points(word) * mode.times(is_only=is_only, is_first=is_only)
        return total

    @property
    def may_score_less(self) -> bool:
        return self.round.scored_at is None and self.round.has_secret_rivals

    def _reason(self, verdict: Verdict) -> str:
        if verdict is Verdict.NOT_ON_BOARD and self.round.game is RoundKind.SCRAMBLE:
            return tr("Not in these letters")
        if verdict is Verdict.TAKEN and self.team and self.round.mode.is_secret:
            return tr("Your team has it already")
        return Receipt._reason(self, verdict)
