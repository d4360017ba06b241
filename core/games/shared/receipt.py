"""What a player is told about one submission. Front ends only choose how to show it."""

from dataclasses import dataclass
from typing import NamedTuple

from core.games.shared.referee import Verdict, Verdicts
from core.games.shared.wording import HELPED
from core.i18n import mark, tr
from core.language import Language

_REASONS = {
    Verdict.TAKEN: mark("Someone was first"),
    Verdict.ALREADY_YOURS: mark("Already yours"),
    Verdict.TOO_SHORT: mark("Too short"),
    Verdict.NOT_ON_BOARD: mark("Not on the board"),
    Verdict.NOT_A_WORD: mark("Not a word"),
    Verdict.NOT_LETTERS: mark("Not just letters"),
    Verdict.BARRED: mark("Not allowed in this server"),
    Verdict.SLUR: mark("Slurs never count."),
}
_REPEATS = (Verdict.TAKEN, Verdict.ALREADY_YOURS)
_IN_THE_TILES = (Verdict.ACCEPTED, *_REPEATS, Verdict.BARRED)


class Uncounted(NamedTuple):
    """Words that did not count, for one reason."""

    verdict: Verdict
    reason: str
    words: list[str]
    """As they may be shown. A slur is not repeated, so its reason stands alone."""
    penalty: int
    """What each new one costs."""

    @property
    def is_repeat(self) -> bool:
        return self.verdict in _REPEATS


@dataclass(frozen=True, slots=True, kw_only=True)
class Receipt:
    language: Language
    verdicts: Verdicts
    fine: int = 0
    """What the player's misses have cost so far."""
    penalty: int = 0
    """The venue's price for each miss, which takes the place of the fine for guessing."""
    is_helped: bool = False

    @property
    def accepted(self) -> list[str]:
        return self.verdicts.get(Verdict.ACCEPTED, [])

    @property
    def uncounted(self) -> list[Uncounted]:
        return [
            Uncounted(
                verdict,
                self._reason(verdict),
                [] if verdict is Verdict.SLUR else self.shown(verdict),
                self.penalty if verdict in (Verdict.NOT_A_WORD, Verdict.NOT_ON_BOARD) else 0,
            )
            for verdict in _REASONS
            if verdict in self.verdicts
        ]

    @property
    def fine_notice(self) -> str:
        """Why their points have fallen, if no penalty has said so."""
        if self.penalty or not self.fine:
            return ""
        return tr(
            "So many are not in the tiles that guessing costs you {points}.", points=self.fine
        )

    @property
    def notices(self) -> list[str]:
        return list(filter(None, (self.fine_notice, tr(HELPED) if self.is_helped else "")))

    def shown(self, verdict: Verdict) -> list[str]:
        """Other words stay as tiles, since a spelling would tell a quiz's real word."""
        words = self.verdicts.get(verdict, [])
        return list(map(self.language.spelling, words)) if verdict in _IN_THE_TILES else words

    def _reason(self, verdict: Verdict) -> str:
        return tr(_REASONS[verdict])
