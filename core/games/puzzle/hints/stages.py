"""Hints: advice from the player's own grid, shown a stage at a time.

inference  one short step: it rules cells out, places a tile or meets a dead end
advice     all the inferences that lead to one tile, or that show a mistake
page       what one press shows: where to look, then each inference, then the tile
"""

from dataclasses import dataclass
from enum import IntEnum

from core.games.puzzle.hints import wording
from core.games.puzzle.hints.advice import Advice
from core.games.puzzle.hints.deduction import Step
from core.games.puzzle.hints.inference import Claim, Inference, Placing


class Stage(IntEnum):
    LOOK = 1
    WHY = 2
    TILE = 3


@dataclass(frozen=True, slots=True)
class ShownHint:
    """One page, ready to draw. It holds nothing that only a later page tells."""

    stage: Stage
    text: str
    earlier: tuple[str, ...] = ()
    """The steps before this one, to which it may refer."""
    step: int = 0
    steps: int = 0
    tiles: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    look: tuple[int, ...] = ()
    ruled_out: tuple[int, ...] = ()
    """The cells that this step closes to `tiles`."""
    possible: tuple[int, ...] = ()
    """The cells that it leaves them."""
    pencilled: tuple[Placing, ...] = ()
    placing: Placing | None = None


def last_page(advice: Advice) -> int:
    """Pages count from 1."""
    return len(advice.inferences) + 2


def stage_of(advice: Advice, page: int) -> Stage:
    if page >= last_page(advice):
        return Stage.TILE
    return Stage.LOOK if page == 1 else Stage.WHY


def show_page(advice: Advice, page: int) -> ShownHint:
    stage, inferences = stage_of(advice, page), advice.inferences
    if stage is Stage.TILE:
        *earlier, text = wording.whole(advice)
        return ShownHint(stage, text, tuple(earlier), placing=advice.placing)
    if not inferences:
        return ShownHint(stage, wording.where_to_look(advice))
    inference = inferences[max(page - 2, 0)]
    if stage is Stage.LOOK:
        text, words = wording.where_to_look(advice), inference.words
        return ShownHint(stage, text, words=words, look=_look(inference))
    *earlier, text = wording.steps(advice)[: page - 1]
    is_secret = inference.placing is not None and not inference.is_what_if
    forced = (inference.placing,) if inference.placing and inference.is_what_if else ()
    return ShownHint(
        stage,
        text,
        tuple(earlier),
        step=page - 1,
        steps=len(inferences),
        tiles=() if is_secret and inference.claim is Claim.FILL else inference.tiles,
        words=inference.words,
        look=_look(inference),
        ruled_out=() if is_secret else inference.ruled_out,
        possible=inference.cells if inference.claim is Claim.CONFINE else (),
        pencilled=inference.pencilled + forced,
    )


def _look(inference: Inference) -> tuple[int, ...]:
    is_about_a_tile = inference.claim in (Claim.CONFINE, Claim.PLACE, Claim.NO_CELL)
    return inference.look if is_about_a_tile else inference.cells or inference.look


def explain(step: Step) -> str:
    """A line for each inference."""
    return "\n".join(map(wording.worded, step.inferences))
