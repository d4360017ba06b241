"""One inference as sentences: which tile it is about, each of its reasons, and what follows.

Each sentence is a whole message. Its fields are only letters, clues and the numbers that the grid
of buttons shows, which count from 1, so no field has to agree with the words around it.
"""

from collections.abc import Iterable, Iterator, Sequence

from core.games.puzzle.hints.inference import Claim, Copy, Ground, Inference, Reason, Spot
from core.games.puzzle.model import shown
from core.i18n import all_of, one_of, tr, trn

_SIDE_NEIGHBOURS = 5
_LONGEST_LIST = 6
_MOST_RECALLED = 9
"""Cell numbers that one reason repeats from earlier inferences."""


def sentences(inference: Inference, *, is_told: bool = False) -> list[str]:
    """`is_told`: the reader has just learnt which tile goes where, so it need not be kept back."""
    match inference.claim:
        case Claim.CONFINE | Claim.PLACE | Claim.NO_CELL:
            said = _about_a_tile(inference, is_told)
        case Claim.EXCLUDE | Claim.SHORTLIST | Claim.FILL | Claim.NO_TILE:
            said = _about_a_cell(inference)
        case _:
            said = _dead_end(inference)
    return list(dict.fromkeys(said))


def all_tiles(tiles: Iterable[str]) -> str:
    return all_of([shown(tile) for tile in tiles])


def all_cells(cells: Iterable[int]) -> str:
    return all_of([str(cell + 1) for cell in cells])


def _any_cell(cells: Iterable[int]) -> str:
    return one_of([str(cell + 1) for cell in cells])


def is_not(cell: int, tiles: Iterable[str]) -> str:
    names = one_of([shown(tile) for tile in tiles])
    # Translators: In hints, {tiles} is one letter or a list, here as in “A, B or C”.
    return tr("So cell {cell} is not {tiles}.", cell=cell + 1, tiles=names)


def look_at_what_is_left() -> str:
    return tr("Look at what is left.")


def _about_a_tile(inference: Inference, is_told: bool) -> Iterator[str]:
    tile, reasons = shown(inference.tiles[0]), inference.reasons
    beside = [reason for reason in reasons if reason.ground is Ground.BESIDE]
    partners = all_of([_partner(reason) for reason in beside])
    is_plain = inference.placing and not (inference.mirrored or inference.is_what_if)
    if is_plain and not reasons:
        yield tr("The {tile} is all that is left.", tile=tile)
        return
    if is_plain and is_told and len(beside) == len(reasons):
        # Translators: “It” is a letter. {partners} is as in “A (for ACT) and O (for COP)”.
        yield tr("It must touch {partners}, and no other cell does.", partners=partners)
        return
    yield from _which_copy(inference.copy, tile)
    if is_plain and len(beside) == len(reasons):
        yield tr(
            "The {tile} must touch {partners}, and only one cell does.",
            tile=tile,
            partners=partners,
        )
        return
    if not reasons:
        yield tr("The {tile} could go in any free cell.", tile=tile)
    for reason in reasons:
        if reason.ground is Ground.BESIDE:
            yield _must_touch(reason.tiles, partners)
        elif reason.ground is Ground.EARLIER and not reason.spots:
            yield tr("Nothing else worked.")
        else:
            yield from _narrowing(reason, tile)
    yield from _cells_left(inference, tile, is_told)


def _which_copy(copy: Copy, tile: str) -> Iterator[str]:
    if copy is Copy.LAST:
        # Translators: The board has this letter twice, and one of them is placed.
        yield tr("Think about the other {tile}.", tile=tile)
    elif copy is Copy.ONE:
        # Translators: The letter is still to be placed twice, and what follows is true of one.
        yield tr("Take just one {tile} for now.", tile=tile)
    elif copy is Copy.EACH:
        yield tr("This goes for each {tile}.", tile=tile)


def _narrowing(reason: Reason, tile: str) -> Iterator[str]:
    """Why one tile is kept to some cells."""
    partners = len(reason.letters)
    match reason.ground:
        case Ground.EARLIER:
            yield from map(_spot, reason.spots)
        case Ground.INNER if partners > _SIDE_NEIGHBOURS:
            yield trn(
                "The {tile} has {count} letter to touch, too many for a corner or side.",
                "The {tile} has {count} letters to touch, too many for a corner or side.",
                partners,
                tile=tile,
            )
        case Ground.INNER:
            yield trn(
                "The {tile} has {count} letter to touch, too many for a corner.",
                "The {tile} has {count} letters to touch, too many for a corner.",
                partners,
                tile=tile,
            )
        case Ground.ROOM:
            names = all_tiles(reason.letters)
            yield tr("{tile} needs room to touch {partners}.", tile=tile, partners=names)
        case _:
            yield from _ties(reason)


def _cells_left(inference: Inference, tile: str, is_told: bool) -> Iterator[str]:
    cells, mirrored = inference.cells, inference.mirrored
    if _LONGEST_LIST < len(cells) > len(inference.ruled_out) > 0:
        # Translators: In hints, {cells} is one cell's number or a list, as in “3, 4 or 7”.
        yield tr("So {tile} can't go in {cells}.", tile=tile, cells=_any_cell(inference.ruled_out))
    elif inference.claim is Claim.NO_CELL and cells:
        yield tr("That leaves only {cells} for {tile}: too few.", tile=tile, cells=all_cells(cells))
    elif inference.claim is Claim.NO_CELL:
        yield tr("Then {tile} has nowhere to go.", tile=tile)
    elif inference.claim is Claim.CONFINE or inference.is_what_if:
        # Translators: In hints, {cells} is one cell's number or a list, as in “3, 4 or 7”.
        yield tr("So the {tile} goes in cell {cells}.", tile=tile, cells=_any_cell(cells))
        if mirrored:
            yield tr("The rest are just mirror images.")
    elif mirrored and is_told:
        yield tr(
            "{tile} could go in {cells}: it's the same board, turned or flipped.",
            tile=tile,
            cells=_any_cell(sorted(cells + mirrored)),
        )
    elif mirrored:
        # Translators: A turn or flip of the whole board.
        yield tr(
            "Any cell left for {tile} will do: it's the same board, turned or flipped.", tile=tile
        )
    else:
        yield tr("That leaves one cell for {tile}.", tile=tile)


def _about_a_cell(inference: Inference) -> Iterator[str]:
    if not inference.reasons:
        yield look_at_what_is_left()
    for reason in inference.reasons:
        yield from _kept_out(reason)
    cell, tiles = inference.cells[0], inference.tiles
    if inference.claim is Claim.EXCLUDE:
        yield is_not(cell, sorted(tiles))
    elif inference.claim is Claim.NO_TILE:
        yield tr("So no tile fits cell {cell}.", cell=cell + 1)
    elif inference.claim is Claim.FILL and not inference.is_what_if:
        yield tr("So only one tile fits cell {cell}.", cell=cell + 1)
    else:
        names = one_of([shown(tile) for tile in tiles])
        # Translators: {tiles} is one letter, or a list as in “A, B or C”.
        yield tr("So only {tiles} fits cell {cell}.", tiles=names, cell=cell + 1)


def _kept_out(reason: Reason) -> Iterator[str]:
    """Why some tiles cannot be in one cell."""
    tiles, how_many = all_tiles(reason.tiles), len(reason.tiles)
    match reason.ground:
        case Ground.EARLIER:
            yield tr("The steps before rule out the rest.")
        case Ground.BESIDE:
            yield _must_touch(reason.tiles, shown(reason.about))
        case Ground.INNER:
            # Translators: The form follows how many letters {tiles} lists. {number} is 3 or 5.
            yield trn(
                "{tiles} has over {number} letters to touch.",
                "{tiles} have over {number} letters to touch.",
                how_many,
                tiles=tiles,
                number=len(reason.cells),
            )
        case Ground.ROOM:
            yield trn(
                "{tiles} would be too boxed in there.",
                "{tiles} would all be too boxed in there.",
                how_many,
                tiles=tiles,
            )
        case _:
            yield from _ties(reason)


def _ties(reason: Reason) -> Iterator[str]:
    """The reasons that read the same whether a tile or a cell is in question."""
    if reason.ground is Ground.RESERVED:
        # Translators: As in “T needs 3 and 4 for A and E”, where 3 and 4 are cells.
        yield tr(
            "{tile} needs {cells} for {partners}.",
            tile=shown(reason.about),
            cells=all_cells(reason.cells),
            partners=all_tiles(reason.letters),
        )
    elif reason.ground is Ground.NEAR:
        yield _spot(reason.spots[0])
        yield _must_touch(reason.tiles, _partner(reason))
    else:
        yield from _recalled(reason.spots)
        tile = all_tiles(reason.tiles)
        # Translators: {word} is a clue, or a part of one as in “O-N-E (HONEY)”.
        yield tr("You need {tile} to spell {word}.", tile=tile, word=_path(reason))


def _dead_end(inference: Inference) -> Iterator[str]:
    [reason] = inference.reasons
    about = shown(reason.about)
    if inference.claim is Claim.NO_PATH:
        yield from _recalled(reason.spots)
        yield tr("Now you can't spell {word}.", word=_path(reason))
    elif inference.claim is Claim.APART:
        yield tr(
            "{tile} does not touch {partner}, as {word} needs.",
            tile=shown(inference.tiles[0]),
            partner=about,
            word=reason.word.upper(),
        )
    elif reason.cells:
        # Translators: The form follows how many cell numbers {cells} lists.
        yield trn(
            "{tile} must still touch {partners}, but only {cells} is free.",
            "{tile} must still touch {partners}, but only {cells} are free.",
            len(reason.cells),
            tile=about,
            partners=all_tiles(reason.letters),
            cells=all_cells(reason.cells),
        )
    else:
        yield tr(
            "{tile} must still touch {partners}, but has no free cell.",
            tile=about,
            partners=all_tiles(reason.letters),
        )


def _must_touch(tiles: Sequence[str], partners: str) -> str:
    # Translators: The form follows how many letters {tiles} lists.
    return trn(
        "The {tiles} must touch {partners}.",
        "{tiles} must touch {partners}.",
        len(tiles),
        tiles=all_tiles(tiles),
        partners=partners,
    )


def _recalled(spots: Sequence[Spot]) -> Iterator[str]:
    numbers = sum(min(len(spot.cells), len(spot.barred)) for spot in spots)
    if len(spots) > 2 or numbers > _MOST_RECALLED:
        yield tr("Remember where {tiles} can go.", tiles=all_tiles(s.tile for s in spots))
    else:
        yield from map(_spot, spots)


def _spot(spot: Spot) -> str:
    if len(spot.barred) < len(spot.cells):
        return tr("{tile} is not in {cells}.", tile=shown(spot.tile), cells=_any_cell(spot.barred))
    # Translators: In hints, {cells} is one cell's number or a list, as in “3, 4 or 7”.
    return tr("{tile} is in {cells}.", tile=shown(spot.tile), cells=_any_cell(spot.cells))


def _partner(reason: Reason) -> str:
    if not reason.word:
        return shown(reason.about)
    # Translators: A letter to be touched, and the clue that asks for it: “A (for ACT)”.
    return tr("{tile} (for {word})", tile=shown(reason.about), word=reason.word.upper())


def _path(reason: Reason) -> str:
    word, part = reason.word.upper(), "-".join(map(shown, reason.letters))
    return word if "".join(reason.letters) == reason.word else f"{part} ({word})"
