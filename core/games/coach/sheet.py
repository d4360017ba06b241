"""One player's finished round, and what one more word would have done in it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.games.coach.leads import find_leads
from core.games.rounds.modes import Mode, Standing
from core.games.rounds.round import Round
from core.games.rounds.teams import side_of
from core.lexicon import Lexicon


class Worth(NamedTuple):
    gain: int
    """The points that the player would have had."""
    loss: int
    """Those that a rival would have lost."""
    rivals: list[int]
    """Who else had the word, and so changed what it was worth."""

    @property
    def swing(self) -> int:
        return self.gain + self.loss


class Sheet:
    def __init__(
        self,
        round_: Round,
        table: Sequence[Standing],
        player: int,
        legal: Iterable[str],
        lexicon: Lexicon,
    ) -> None:
        self.round, self.lexicon = round_, lexicon
        own = next((each for each in table if each.player == player), None)
        self._is_harmless = bool(own and own.is_harmless)
        self.mine = frozenset(own.words if own else ())
        self.featured = frozenset(filter(lexicon.features, legal))
        self._rivals: dict[str, dict[tuple[int, int], int]] = defaultdict(dict)
        """For each word, the other sides that had it, and a player of each."""
        ours = set(self.mine)
        for other in table:
            if round_.mode is Mode.COOP or (own and own.team and other.team == own.team):
                ours.update(other.words)
            elif other is not own and (self._is_harmless or not other.is_harmless):
                side = side_of(other.player, other.team)
                for word in other.scored:
                    self._rivals[word][side] = other.player
                for word in other.struck:
                    self._rivals[word].setdefault(side, other.player)
        self.missed = self.featured - ours
        """A word that a partner had was not missed."""
        # A blocked word of their own is not read back to them.
        self.leads = find_leads(round_.board, self.featured | (self.mine - lexicon.blocked))

    def worth(self, word: str) -> Worth:
        """Of a missed word, had the player sent it last of all."""
        times, points = self.round.mode.times, self.round.scoring.points(word)
        rivals, alone = self._rivals.get(word, {}), times(is_only=True, is_first=True)
        gain = times(is_only=False, is_first=False) if rivals else alone
        is_hurt = len(rivals) == 1 and not self._is_harmless
        loss = alone - times(is_only=False, is_first=True) if is_hurt else 0
        players = list(rivals.values()) if gain != alone else []
        return Worth(gain * points, loss * points, players)
