"""Advice in the reader's language. It is stored as data, and worded each time that it is shown."""

from collections.abc import Sequence

from core.games.puzzle.hints.advice import Advice
from core.games.puzzle.hints.inference import DEAD_ENDS, Claim, Copy, Ground, Inference, Placing
from core.games.puzzle.hints.sentences import (
    all_cells,
    all_tiles,
    is_not,
    look_at_what_is_left,
    sentences,
)
from core.games.puzzle.model import shown
from core.i18n import all_of, mark, tr, trn

_WHERE = {
    Copy.ONLY: mark("Where can the {tile} go?"),
    # Translators: The board has this letter twice, and one of them is placed.
    Copy.LAST: mark("Where can the other {tile} go?"),
    Copy.ONE: mark("Where can one {tile} go?"),
    Copy.EACH: mark("Where can each {tile} go?"),
}
# Each for an argument of one step, and for the first step of several.
_COUNT_PARTNERS = (
    mark("Count the letters that are next to {tile} in the clues."),
    mark("First, count the letters that are next to {tile} in the clues."),
)
_COUNT_CELLS = (
    mark("Count the free cells around {tile}."),
    mark("First, count the free cells around {tile}."),
)
_SEE_TILES = (
    mark("See which tiles must touch {tile}."),
    mark("First, see which tiles must touch {tile}."),
)
_SEE_CLUES = (
    mark("See what {tile} is next to in {words}."),
    mark("First, see what {tile} is next to in {words}."),
)


def first_lesson(advice: Advice) -> str:
    last = advice.inferences[-1]
    rule = tr("Letters side by side in a clue must touch, diagonals too.")
    move = tr("Tap {cell}, then {tile}.", cell=last.cells[0] + 1, tile=shown(last.tiles[0]))
    return f"{rule} {worded(last)} {move}"


def second_lesson(why: str) -> str:
    # Translators: “It” is the one cell that is left for a letter.
    return f"{why} " + tr("Find it, and fill it.")


def lesson_on_a_mistake(why: str) -> str:
    # Translators: Undo is a button.
    return f"{why} " + tr("Undo takes back your last move.")


def end_of_lesson() -> str:
    # Translators: Hint is a button.
    return tr(
        "That is the method: find a letter whose neighbours in the clues are already placed."
        " The rest is yours, and Hint is there if you get stuck."
    )


def where_to_look(advice: Advice) -> str:
    if wrong := len(advice.wrong):
        return trn("One of your tiles is wrong.", "{count} of your tiles are wrong.", wrong)
    if not advice.inferences:
        return tr("All good so far, but I can't see an easy next step.")
    last = advice.inferences[-1]
    if last.claim is Claim.FILL:
        question = tr("Which tile fits cell {cell}?", cell=last.cells[0] + 1)
    else:
        question = tr(_WHERE[last.copy], tile=shown(last.tiles[0]))
    return f"{question} {_start(advice.inferences)}"


def _start(inferences: Sequence[Inference]) -> str:
    if any(each.supposed for each in inferences):
        return tr("Narrow it down, then try each choice until all but one fail.")
    if not (reasons := inferences[0].reasons):
        return look_at_what_is_left()
    reason, has_more = reasons[0], len(inferences) > 1
    tile = all_tiles(reason.tiles[:1])
    match reason.ground:
        case Ground.INNER | Ground.ROOM:
            return tr(_COUNT_PARTNERS[has_more], tile=tile)
        case Ground.RESERVED:
            return tr(_COUNT_CELLS[has_more], tile=shown(reason.about))
        case Ground.BESIDE | Ground.NEAR if not reason.word:
            return tr(_SEE_TILES[has_more], tile=shown(reason.about))
        case _:
            own = (r.word.upper() for r in reasons if r.word and r.tiles == reason.tiles)
            return tr(_SEE_CLUES[has_more], tile=tile, words=all_of(list(dict.fromkeys(own))))


def steps(advice: Advice) -> list[str]:
    """A line for each inference, stopping short of which tile goes where."""
    lines = [worded(inference, secret=True) for inference in advice.inferences]
    if advice.aside:
        lines[0] = f"{without([tile for _, tile in advice.aside])} {lines[0]}"
    return lines


def whole(advice: Advice) -> list[str]:
    """The steps, ending with what the advice does."""
    inferences, placing = advice.inferences, advice.placing
    if placing is None:
        return _taking_back(advice)
    if not inferences:
        why = tr("That one is hard to explain, so I peeked at the answer.")
        return [f"{goes(placing)} {why}"]
    *earlier, _ = steps(advice)
    last = [worded(inferences[-1])]
    if advice.aside and not earlier:
        earlier = [without([tile for _, tile in advice.aside])]
    if advice.aside and inferences[-1].mirrored:
        # Translators: “This one” is a cell.
        last.append(tr("This one suits your tiles."))
    return [*earlier, " ".join(last)]


def _taking_back(advice: Advice) -> list[str]:
    if len(advice.wrong) == 1 and [each.claim for each in advice.inferences] == [Claim.APART]:
        return [_taking_back_a_stray(advice.wrong[0], advice.inferences[0])]
    cells, tiles = zip(*advice.wrong, strict=True)
    # Translators: As in “I took A and T off 3 and 7”, where 3 and 7 are cells.
    took = tr("I took {tiles} off {cells}.", tiles=all_tiles(tiles), cells=all_cells(cells))
    if len(advice.inferences) == 1:
        why = [tr("This is what was wrong."), *sentences(advice.inferences[0])]
        return [" ".join([took, *why])]
    if advice.inferences:
        return [*steps(advice), f"{took} " + tr("That is where the grid went wrong.")]
    return [f"{took} " + tr("The mistake is hard to explain, so I peeked at the answer.")]


def _taking_back_a_stray(wrong: Placing, apart: Inference) -> str:
    """The commonest mistake, in one sentence."""
    [reason] = apart.reasons
    return tr(
        "I took {taken} off {cell}: {word} needs {tile} to touch {partner}, and it didn't.",
        taken=shown(wrong.tile),
        cell=wrong.cell + 1,
        tile=shown(apart.tiles[0]),
        partner=shown(reason.about),
        word=reason.word.upper(),
    )


def without(aside: Sequence[str]) -> str:
    return tr("For this, picture the grid without your {tiles}.", tiles=all_tiles(aside))


def worded(inference: Inference, *, secret: bool = False) -> str:
    """With `secret`, an inference that places a tile stops short of saying which goes where."""
    if inference.placing and not inference.is_what_if and not secret:
        return " ".join([goes(inference.placing), *sentences(inference, is_told=True)])
    said, supposed = sentences(inference), inference.supposed
    if inference.opens_trial and supposed:
        cell, tile = supposed
        # Translators: Suppose that the letter {tile} is in the cell with the number {cell}.
        said.insert(0, tr("Try {tile} in {cell}.", tile=shown(tile), cell=cell + 1))
    elif inference.opens_trial:
        said.insert(0, tr("Look at your grid as it is."))
    elif supposed:
        cell, tile = supposed
        # Translators: Go on supposing that the letter {tile} is in that cell.
        said.insert(0, tr("Still with {tile} in {cell}.", tile=shown(tile), cell=cell + 1))
    if supposed and inference.claim in DEAD_ENDS:
        said.append(is_not(supposed.cell, [supposed.tile]))
    return " ".join(said)


def goes(placing: Placing) -> str:
    return tr("Cell {cell} is {tile}.", cell=placing.cell + 1, tile=shown(placing.tile))
