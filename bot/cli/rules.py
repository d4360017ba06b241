"""The rules by which `solve` and `score` count a board."""

from dataclasses import dataclass

from core.board import Board
from core.dice import DiceSet, dice_for, dice_set
from core.language import DEFAULT_LANGUAGE

USUAL_MIN_LENGTH = 3
"""Published scores count three-letter words on boards of every size."""


@dataclass(frozen=True, slots=True)
class ChosenRules:
    named: DiceSet | None
    min_length: int

    @classmethod
    def of(cls, name: str | None, min_length: int | None) -> "ChosenRules":
        dice = None if name is None else dice_set(name)
        return cls(dice, min_length or (dice.scoring.min_length if dice else USUAL_MIN_LENGTH))

    def dice(self, board: Board) -> DiceSet:
        """The set whose points are used."""
        return self.named or dice_for(board, DEFAULT_LANGUAGE)

    def describe(self, board: Board) -> str:
        dice = self.dice(board)
        used = f"Rules: {dice.name} ({dice.size}×{dice.size}) points, {self.min_length}+ letters."
        if self.named or self.min_length >= dice.scoring.min_length:
            return used
        return (
            f"{used} A round needs {dice.scoring.min_length}+: for that, use --rules {dice.name}."
        )
