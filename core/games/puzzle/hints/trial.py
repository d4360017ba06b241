"""Supposing a placing, and following it to a dead end. Trials never nest."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from core.games.puzzle.hints.argument import Argument, for_dead_end
from core.games.puzzle.hints.forks import Fork, argue, easiest, forks, wave
from core.games.puzzle.hints.inference import Claim, Ground, Inference, Placing, Reason
from core.games.puzzle.hints.position import Clues, DeadEnd, Position
from core.games.puzzle.model import Grid, with_tile

# As much supposing as a hint will tell. New puzzles need less: see `_grading`.
MOST_OPTIONS = 4
LONGEST_TRIAL = 5
"""In waves: each makes all the placings that the one before it forced."""


class Refutation(NamedTuple):
    supposed: Placing
    forced: tuple[Placing, ...]
    dead_end: DeadEnd


class Trial:
    """What a grid forces, worked out only as far as it is asked for."""

    def __init__(self, clues: Clues, grid: Grid) -> None:
        self._start = self._end = clues.traced(grid)
        self._waves = 0
        self.forced: list[Placing] = []

    def fails_within(self, waves: int) -> bool:
        while self._waves < waves and not self._end.dead_end:
            grid, placings = wave(self._end, forks(self._end, 1))
            if not placings:
                return False
            self._end = self._end.clues.traced(grid)
            self._waves += 1
            self.forced += placings
        return self._end.dead_end is not None and self._waves <= waves

    def told(self, supposed: Placing | None = None) -> tuple[Argument, DeadEnd]:
        """The way to the dead end, without the placings that it does not need."""
        forced = self.forced
        for placing in reversed(self.forced):
            if self._follow(fewer := [each for each in forced if each != placing])[0].dead_end:
                forced = fewer
        end, trail = self._follow(forced)
        inferences: list[Inference] = []
        pencilled = (supposed,) if supposed else tuple[Placing, ...]()
        for position, choices in trail:
            found = easiest(position, choices)
            assert found
            inferences += (replace(each, pencilled=pencilled) for each in found[1])
            pencilled += found[0].options
        ending, dead_end = for_dead_end(end)
        inferences += (replace(each, pencilled=pencilled) for each in ending)
        return tuple(
            replace(each, supposed=supposed, is_what_if=True, opens_trial=not index)
            for index, each in enumerate(inferences)
        ), dead_end

    def _follow(
        self, placings: list[Placing]
    ) -> tuple[Position, list[tuple[Position, list[Fork]]]]:
        """Make, one at a time, those of the placings that are forced when their turn comes."""
        position, trail = self._start, []
        for placing in placings:
            if position.dead_end:
                break
            if choices := [fork for fork in forks(position, 1) if fork.options == (placing,)]:
                trail.append((position, choices))
                grid = with_tile(position.grid, *placing)
                position = position.clues.traced(grid)
        return position, trail


class Decision(NamedTuple):
    """A fork of which every option but one fails."""

    fork: Fork
    standing: Placing
    failed: dict[Placing, Trial]


def decisions(position: Position, widest: int, most_waves: int) -> Iterator[Decision]:
    """Forks that trials decide, those that take the fewest waves first."""
    trials: dict[Placing, Trial] = {}
    answer = position.clues.orientation
    undecided = sorted(forks(position, widest), key=lambda fork: len(fork.options))
    for waves in range(most_waves + 1):
        for fork in undecided.copy():
            # Trying what is known to be right would only take time.
            standing = [option for option in fork.options if answer[option.cell] == option.tile]
            failed = {}
            for option in fork.options:
                if option in standing or len(standing) > 1:
                    continue
                if option not in trials:
                    trials[option] = Trial(position.clues, with_tile(position.grid, *option))
                if trials[option].fails_within(waves):
                    failed[option] = trials[option]
                else:
                    standing.append(option)
            if failed and len(standing) == 1:
                undecided.remove(fork)
                yield Decision(fork, standing[0], failed)


def why_wrong(clues: Clues, grid: Grid) -> Argument:
    """How to see that a grid cannot be finished, or nothing if there is no short way."""
    if (trial := Trial(clues, grid)).fails_within(len(grid)):
        return trial.told()[0]
    position = clues.traced(grid)
    choices = [fork for fork in forks(position, MOST_OPTIONS) if len(fork.options) > 1]
    choices.sort(key=lambda fork: len(fork.options))
    trials = {
        option: Trial(clues, with_tile(grid, *option))
        for fork in choices
        for option in fork.options
    }
    for waves, fork in product(range(LONGEST_TRIAL + 1), choices):
        if all(trials[option].fails_within(waves) for option in fork.options):
            *lead, options = argue(position, fork)
            told = [each for option in fork.options for each in trials[option].told(option)[0]]
            recall = (Reason(Ground.EARLIER, options.tiles),)
            if fork.need:
                last = Inference(Claim.NO_CELL, options.tiles, (), recall, copy=options.copy)
            else:
                last = Inference(Claim.NO_TILE, (), options.cells, recall)
            return (*lead, options, *told, last)
    return ()
