"""Hints: the next step from the player's own grid, in words.

People count cells from 1, and the grid of buttons shows those numbers.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from core.puzzle.deduction import Placing, Refutation, Step, next_step
from core.puzzle.geometry import cells_in
from core.puzzle.model import OPEN, Grid, ProvedPuzzle, agrees, listed, shown, with_tile
from core.puzzle.position import Bound, Clues, DeadEnd, Flaw, Need, Position, Rule, Technique

MOST_EXCLUSIONS = 3


@dataclass(frozen=True, slots=True)
class Hint:
    grid: Grid
    """The player's grid with the step taken."""
    text: str


def give_hint(proved: ProvedPuzzle, grid: Grid) -> Hint:
    """Take back what is wrong, or else place one tile. The grid must not be solved."""
    target = nearest_solution(proved, grid)
    clues = Clues(proved.puzzle, target)
    if not agrees(grid, target):
        return _take_back(clues, grid, target)
    if step := next_step(clues, grid):
        return Hint(step.grid_after, explain(step))
    # A lucky guess can spoil an argument from symmetry, so go back to before it.
    basis = proved.puzzle.given
    while step := next_step(clues, basis):
        if grid[step.placing.cell] == OPEN:
            aside = [tile for tile, kept in zip(grid, basis, strict=True) if tile != kept]
            return Hint(with_tile(grid, *step.placing), explain(step, aside))
        basis = step.grid_after
    tile = max(Position(clues, grid, Technique.TOUCH).left, key=lambda t: len(clues.partners[t]))
    cell = next(c for c, right in enumerate(target) if right == tile and grid[c] == OPEN)
    text = (
        f"{_goes(Placing(cell, tile))} Your tiles are right so far, but no short argument follows"
        " from them, so this one comes from the answer."
    )
    return Hint(with_tile(grid, cell, tile), text)


def nearest_solution(proved: ProvedPuzzle, grid: Grid) -> Grid:
    """The orientation of the answer that keeps the given cells and most of the player's tiles."""
    forms = [form.tiles for form in proved.solution.symmetries()]
    return max(
        (form for form in forms if agrees(proved.puzzle.given, form)),
        key=lambda form: sum(ours == theirs for ours, theirs in zip(form, grid, strict=True)),
    )


def _take_back(clues: Clues, grid: Grid, target: Grid) -> Hint:
    wrong = tuple(cell for cell, tile in enumerate(grid) if tile not in (OPEN, target[cell]))
    dead_end = Position(clues, grid, Technique.TRACE).dead_end
    why = f"as it stood, {_flaw(clues, dead_end)}" if dead_end else "no board can be finished so"
    text = f"Took back {listed(_at(Placing(cell, grid[cell])) for cell in wrong)}: {why}."
    kept = tuple(OPEN if cell in wrong else tile for cell, tile in enumerate(grid))
    return Hint(kept, text)


def explain(step: Step, aside: Sequence[str] = ()) -> str:
    """`aside` names tiles that the player has placed and the step does not take into account."""
    if not aside:
        return f"{_goes(step.placing)} {_argument(step, 'so any will do')}"
    return (
        f"{_goes(step.placing)} To see why, picture the grid without your"
        f" {listed(map(shown, aside))}. {_argument(step, 'and this one suits your tiles')}"
    )


def _argument(step: Step, why_this_way_round: str) -> str:
    position, fork = step.position, step.fork
    if step.refutations:
        refuted = (_refuted(position.clues, each) for each in step.refutations)
        return "\n".join([_options(step), *refuted])
    if fork.need is None:
        return _only_tile(position, step.placing)
    reasons = _reasons(position, fork.need)
    if fork.by_symmetry:
        return (
            f"{_leaves(reasons, cells_in(fork.need.cells))}. Those differ only by turning or"
            f" flipping the board, {why_this_way_round}."
        )
    return f"{reasons}, which leaves no other cell." if reasons else "It is the last tile."


def _leaves(reasons: str, cells: Iterable[int]) -> str:
    numbers = listed((str(cell + 1) for cell in cells), "or")
    return f"{reasons}, which leaves {numbers}" if reasons else f"It can go in {numbers}"


def _goes(placing: Placing) -> str:
    return f"Cell {placing.cell + 1} is {shown(placing.tile)}."


def _at(placing: Placing) -> str:
    return f"{shown(placing.tile)} in {placing.cell + 1}"


def _reasons(position: Position, need: Need) -> str:
    """The reasons that matter, with the hardest dropped first where the others suffice."""
    bounds = list(need.bounds)
    for bound in reversed(need.bounds):
        others, cells = [other for other in bounds if other is not bound], position.free
        for other in others:
            cells &= other.cells
        if cells == need.cells:
            bounds = others
    clues, tile = position.clues, need.tile
    beside = [
        f"{shown(bound.about)} ({clues.partners[tile][bound.about].upper()})"
        for bound in bounds
        if bound.rule is Rule.BESIDE
    ]
    parts = [f"must touch {listed(beside)}"] if beside else []
    parts += [_must(clues, tile, b) for b in bounds if b.rule in (Rule.ROOM, Rule.RESERVED)]
    if words := [bound.about for bound in bounds if bound.rule is Rule.PATH]:
        parts.append(_on_path(words))
    subject = "It" if position.left[tile] == 1 else f"One {shown(tile)}"
    return f"{subject} {', and '.join(parts)}" if parts else ""


def _must(clues: Clues, tile: str, bound: Bound) -> str:
    match bound.rule:
        case Rule.BESIDE:
            return f"must touch {shown(bound.about)}"
        case Rule.ROOM:
            return f"needs room to touch {listed(map(shown, sorted(clues.partners[tile])))}"
        case Rule.RESERVED:
            return f"must stay clear of {shown(bound.about)} (its free neighbours are spoken for)"
        case Rule.PATH:
            return _on_path([bound.about])


def _on_path(words: list[str]) -> str:
    return f"must lie where {listed(word.upper() for word in words)} can still be traced"


def _only_tile(position: Position, placing: Placing) -> str:
    if len(position.left) == 1:
        return "No other letter is left."
    excluded = defaultdict(list)
    for tile, bounds in position.bounds.items():
        if tile != placing.tile:
            bound = next(bound for bound in bounds if not bound.cells >> placing.cell & 1)
            reason = "must have more room" if bound.rule is Rule.ROOM else ""
            excluded[reason or _must(position.clues, tile, bound)].append(shown(tile))
    groups = sorted(excluded.items(), key=lambda group: -len(group[1]))
    parts = [f"{listed(tiles)} {reason}" for reason, tiles in groups[:MOST_EXCLUSIONS]]
    if rest := [tile for _, tiles in groups[MOST_EXCLUSIONS:] for tile in tiles]:
        parts.append(f"the clues keep {listed(sorted(rest))} elsewhere too")
    return f"No other tile can go there: {'; '.join(parts)}."


def _options(step: Step) -> str:
    fork = step.fork
    if fork.need is None:
        return f"Only {listed((shown(tile) for _, tile in fork.options), 'or')} could go there."
    leaves = _leaves(_reasons(step.position, fork.need), (cell for cell, _ in fork.options))
    return f"{leaves}, not counting turns and flips." if fork.by_symmetry else f"{leaves}."


def _refuted(clues: Clues, refutation: Refutation) -> str:
    supposed, forced, dead_end = refutation
    if not forced:
        return f"With {_at(supposed)}, {_flaw(clues, dead_end)}."
    return f"{_at(supposed)} forces {listed(map(_at, forced))}; then {_flaw(clues, dead_end)}."


def _flaw(clues: Clues, dead_end: DeadEnd) -> str:
    tile = shown(dead_end.tile)
    match dead_end.flaw:
        case Flaw.APART:
            word = clues.partners[dead_end.tile][dead_end.about]
            return f"{tile} does not touch {shown(dead_end.about)}, as {word.upper()} needs"
        case Flaw.CROWDED:
            return f"{tile} has too few free neighbours for the letters it must touch"
        case Flaw.NO_CELL:
            return f"no cell suits {tile}"
        case Flaw.NO_TILE:
            return f"no tile suits cell {dead_end.cell + 1}"
        case Flaw.NO_PATH:
            return f"{dead_end.about.upper()} cannot be traced"
