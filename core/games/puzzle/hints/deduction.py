"""Solving as a person does: one tile at a time, each by the argument that is easiest to explain.

No step relies on the answer, so a finished walk is a second proof that a puzzle is unique.
"""

from dataclasses import dataclass
from itertools import islice

from core.games.puzzle.geometry import symmetries_keeping
from core.games.puzzle.hints.argument import LONGEST_ARGUMENT, Argument, effort
from core.games.puzzle.hints.forks import Fork, argue, easiest, forks
from core.games.puzzle.hints.inference import Claim, Ground, Inference, Placing, Reason
from core.games.puzzle.hints.position import Clues, Position, Technique
from core.games.puzzle.hints.trial import (
    LONGEST_TRIAL,
    MOST_OPTIONS,
    Decision,
    Refutation,
    decisions,
)
from core.games.puzzle.model import OPEN, Grid, Puzzle, with_tile

_TRACING = (Ground.NEAR, Ground.PATH)
_TRIALS_FOUND, _TRIALS_COMPARED = 4, 2


@dataclass(frozen=True, slots=True)
class Step:
    """The way to one more tile."""

    placing: Placing
    technique: Technique
    position: Position
    fork: Fork
    refutations: tuple[Refutation, ...] = ()
    inferences: Argument = ()
    """The whole argument. The last one places the tile."""

    @property
    def grid_after(self) -> Grid:
        return with_tile(self.position.grid, *self.placing)


def next_step(clues: Clues, grid: Grid, hardest: Technique = Technique.TRIAL) -> Step | None:
    if step := _direct(Position(clues, grid, Technique.TOUCH)):
        return step
    position = Position(clues, grid, min(hardest, Technique.TRACE))
    if position.dead_end:
        return None
    steps = [step] if (step := _direct(position)) else []
    if hardest is Technique.TRIAL and (not step or len(step.inferences) > LONGEST_ARGUMENT):
        steps += _by_trial(position, 1 if step else LONGEST_TRIAL)
    return min(steps, key=lambda step: effort(step.inferences), default=None)


def walk(puzzle: Puzzle, hardest: Technique = Technique.TRIAL) -> list[Step] | None:
    """The steps from the given cells to a full board, or None if these techniques get stuck."""
    if puzzle.known_tiles().total() != puzzle.cells:
        return None
    clues, grid, steps = Clues(puzzle), puzzle.given, []
    while OPEN in grid:
        if (step := next_step(clues, grid, hardest)) is None:
            return None
        steps.append(step)
        grid = step.grid_after
    return steps


def _direct(position: Position) -> Step | None:
    if position.dead_end or not (found := easiest(position, forks(position, 1))):
        return None
    fork, inferences = found
    traces = any(reason.ground in _TRACING for each in inferences for reason in each.reasons)
    technique = Technique.TRACE if traces else min(position.technique, Technique.COUNT)
    return Step(fork.options[0], technique, position, fork, (), inferences)


def _by_trial(position: Position, most_waves: int) -> list[Step]:
    """The few that look shortest, since telling a trial takes far longer than finding it."""
    found = list(islice(decisions(position, MOST_OPTIONS, most_waves), _TRIALS_FOUND))
    found.sort(key=lambda each: sum(2 + len(trial.forced) for trial in each.failed.values()))
    return [_told(position, decision) for decision in found[:_TRIALS_COMPARED]]


def _told(position: Position, decision: Decision) -> Step:
    fork, standing, failed = decision
    inferences, refutations = argue(position, fork), []
    options = inferences[-1]
    for supposed, trial in failed.items():
        told, dead_end = trial.told(supposed)
        inferences += told
        refutations.append(Refutation(supposed, told[-1].pencilled[1:], dead_end))
    last = Inference(
        Claim.FILL if fork.need is None else Claim.PLACE,
        (standing.tile,),
        (standing.cell,),
        (Reason(Ground.EARLIER, options.tiles),),
        copy=options.copy,
        mirrored=_mirrors(position.grid, standing.cell, options.mirrored),
    )
    return Step(standing, Technique.TRIAL, position, fork, tuple(refutations), (*inferences, last))


def _mirrors(grid: Grid, cell: int, among: tuple[int, ...]) -> tuple[int, ...]:
    images = {turn[cell] for turn in symmetries_keeping(grid)}
    return tuple(other for other in among if other in images)
