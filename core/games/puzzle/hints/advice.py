"""What a player should do next from their own grid, and why. Nothing here is worded."""

from dataclasses import dataclass

from core.games.puzzle.hints.argument import Argument
from core.games.puzzle.hints.deduction import next_step
from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.hints.position import Clues
from core.games.puzzle.hints.trial import why_wrong
from core.games.puzzle.model import OPEN, Grid, ProvedPuzzle, agrees, with_tile


@dataclass(frozen=True, slots=True)
class Advice:
    """One tile to place, or wrong ones to take back."""

    before: Grid
    after: Grid
    inferences: Argument = ()
    """Empty where there is no short argument, and the advice comes from the answer."""
    aside: tuple[Placing, ...] = ()
    """The player's tiles that the argument does without."""

    @property
    def placing(self) -> Placing | None:
        return next(iter(_missing(self.after, self.before)), None)

    @property
    def wrong(self) -> tuple[Placing, ...]:
        return _missing(self.before, self.after)


def _missing(grid: Grid, other: Grid) -> tuple[Placing, ...]:
    """The tiles of one grid that the other lacks."""
    return tuple(Placing(c, tile) for c, tile in enumerate(grid) if tile not in (OPEN, other[c]))


def nearest_solution(proved: ProvedPuzzle, grid: Grid) -> Grid:
    """The orientation of the answer that keeps the given cells and most of the player's tiles."""
    forms = [form.tiles for form in proved.solution.symmetries()]
    return max(
        (form for form in forms if agrees(proved.puzzle.given, form)),
        key=lambda form: sum(ours == theirs for ours, theirs in zip(form, grid, strict=True)),
    )


def advise(proved: ProvedPuzzle, grid: Grid) -> Advice:
    """Take back what is wrong, or else place one tile. The grid must not be solved."""
    target = nearest_solution(proved, grid)
    clues = Clues(proved.puzzle, target)
    if not agrees(grid, target):
        kept = tuple(t if t == right else OPEN for t, right in zip(grid, target, strict=True))
        return Advice(grid, kept, why_wrong(clues, grid))
    if step := next_step(clues, grid):
        return Advice(grid, step.grid_after, step.inferences)
    # A lucky guess can spoil an argument from symmetry, so go back to before it.
    basis = proved.puzzle.given
    while step := next_step(clues, basis):
        if grid[step.placing.cell] == OPEN:
            after = with_tile(grid, *step.placing)
            return Advice(grid, after, step.inferences, _missing(grid, basis))
        basis = step.grid_after
    cell, tile = max(_missing(target, grid), key=lambda each: len(clues.partners[each.tile]))
    return Advice(grid, with_tile(grid, cell, tile))
