"""What makes a puzzle easy, medium or hard: the arguments that its hints would give."""

from dataclasses import dataclass

from core.games.puzzle.hints.argument import LONGEST_ARGUMENT
from core.games.puzzle.hints.deduction import next_step
from core.games.puzzle.hints.forks import forks, wave
from core.games.puzzle.hints.position import Clues, Position, Technique
from core.games.puzzle.hints.trial import decisions
from core.games.puzzle.model import OPEN, Grid, Level, Puzzle, with_tile

ENDGAME_TILES = 4
TRIAL_OPTIONS, TRIAL_WAVES = 3, 1
"""Wider or deeper trials seldom make an argument that is short enough."""


@dataclass(frozen=True, slots=True)
class Grade:
    techniques: tuple[Technique, ...]
    """What the hardest step may be."""
    most_inferences: int
    """In the argument for any one tile."""


GRADES = {
    Level.EASY: Grade((Technique.TOUCH,), 1),
    Level.MEDIUM: Grade((Technique.COUNT, Technique.TRACE), LONGEST_ARGUMENT),
    Level.HARD: Grade((Technique.TRIAL,), 12),
}


class Grader:
    def __init__(self, puzzle: Puzzle, solution: Grid, level: Level) -> None:
        self._puzzle, self._grade = puzzle, GRADES[level]
        self._clues = Clues(puzzle, solution)

    def is_workable(self) -> bool:
        knows_all_tiles = sum(self._clues.copies.values()) == self._puzzle.cells
        hardest = self._grade.techniques[-1]
        return knows_all_tiles and not _cells_beyond(self._clues, self._puzzle.given, hardest)

    def is_too_easy(self) -> bool:
        """Whether the level's technique is not needed, or only to tell the last few tiles apart."""
        if not (easier := self._grade.techniques[0] - 1):
            return False
        return _cells_beyond(self._clues, self._puzzle.given, Technique(easier)) <= ENDGAME_TILES

    def is_easily_told(self) -> bool:
        """Whether hints finish the puzzle, with no long argument."""
        grade, grid = self._grade, self._puzzle.given
        while OPEN in grid:
            step = next_step(self._clues, grid, grade.techniques[-1])
            if step is None or len(step.inferences) > grade.most_inferences:
                return False
            grid = step.grid_after
        return True


def _cells_beyond(clues: Clues, grid: Grid, hardest: Technique) -> int:
    """How many cells these techniques leave open. It explains nothing, and so is quick."""
    easiest_first = sorted({Technique.TOUCH, min(hardest, Technique.TRACE)})
    while OPEN in grid:
        for technique in easiest_first:
            position = Position(clues, grid, technique)
            grid, placings = wave(position, forks(position, 1))
            if placings:
                break
        else:
            trials = decisions(position, TRIAL_OPTIONS, TRIAL_WAVES)
            if hardest < Technique.TRIAL or not (found := next(trials, None)):
                break
            grid = with_tile(grid, *found.standing)
    return grid.count(OPEN)
