"""How an attempt changes: moves that can be undone, and hints that are paid for by the stage."""

from dataclasses import replace

from core.games.puzzle.attempt import Attempt
from core.games.puzzle.hints.advice import Advice
from core.games.puzzle.hints.stages import ShownHint, Stage, last_page, show_page, stage_of
from core.games.puzzle.model import Grid, ProvedPuzzle
from core.games.puzzle.play import points, stage_cost

MOST_UNDOS = 50


def moved(attempt: Attempt, grid: Grid) -> Attempt:
    if grid == attempt.grid:
        return attempt
    return _on(attempt, grid, (*attempt.history, attempt.grid)[-MOST_UNDOS:])


def undone(attempt: Attempt, seen: Grid) -> Attempt:
    if seen != attempt.grid or not attempt.history:
        return attempt
    return _on(attempt, attempt.history[-1], attempt.history[:-1])


def _on(attempt: Attempt, grid: Grid, history: tuple[Grid, ...]) -> Attempt:
    turn = attempt.hint_turn + 1
    return replace(attempt, grid=grid, history=history, hint_text="", hint_turn=turn)


def worth(proved: ProvedPuzzle, attempt: Attempt) -> int:
    """What a solve would score now."""
    return max(points(proved) - _spent(proved, attempt), 0)


def _spent(proved: ProvedPuzzle, attempt: Attempt) -> int:
    if attempt.hint_points is None:
        return points(proved) - points(proved, attempt.hints)
    return attempt.hint_points


def open_advice(attempt: Attempt) -> Advice | None:
    """The latest advice, while the grid is the one that it was given for."""
    advice = attempt.advice
    return advice if advice and advice.before == attempt.grid else None


def shown_hint(attempt: Attempt) -> ShownHint | None:
    if not (advice := attempt.advice):
        return None
    last = last_page(advice)
    if attempt.grid == advice.after and attempt.hint_page == last:
        return show_page(advice, last)
    # Once its tile has been undone, the page that tells of placing it is no longer true.
    return show_page(advice, min(attempt.hint_page, last - 1)) if open_advice(attempt) else None


def next_stage(attempt: Attempt) -> Stage:
    advice = open_advice(attempt)
    return stage_of(advice, attempt.hint_page + 1) if advice else Stage.LOOK


def price(proved: ProvedPuzzle, attempt: Attempt, stage: Stage) -> int:
    """What is still to pay for taking the open advice, or else new advice, as far as a stage."""
    advice = open_advice(attempt)
    if advice is None or not attempt.hint_page:
        return stage_cost(proved, stage)
    paid = stage_cost(proved, stage_of(advice, attempt.hint_page))
    return max(stage_cost(proved, stage) - paid, 0)


def hinted(proved: ProvedPuzzle, attempt: Attempt, advice: Advice, *, to_the_end: bool) -> Attempt:
    """Turn to the next page of the advice, or to its last, which changes the grid."""
    page = attempt.hint_page + 1
    attempt = replace(attempt, hint_points=_spent(proved, attempt))
    if advice != open_advice(attempt):
        kept = _pages_kept(attempt, advice)
        attempt = replace(attempt, advice=advice, hint_page=kept, hints=attempt.hints + (not kept))
        page = max(kept, 1)
    page = last_page(advice) if to_the_end else min(page, last_page(advice))
    stage = stage_of(advice, page)
    attempt = replace(
        attempt,
        hint_page=page,
        hint_points=_spent(proved, attempt) + price(proved, attempt, stage),
        hint_turn=attempt.hint_turn + 1,
        hint_text="",
    )
    return moved(attempt, advice.after) if stage is Stage.TILE else attempt


def _pages_kept(attempt: Attempt, advice: Advice) -> int:
    """Someone who fills another cell and comes back to the same tile does not pay twice."""
    earlier = attempt.advice
    if not (earlier and advice.inferences and advice.placing and earlier.placing == advice.placing):
        return 0
    return min(attempt.hint_page, 2)
