"""Turning what a position shows into a chain of inferences, each short enough to take in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from core.games.puzzle.geometry import cells_in, touching
from core.games.puzzle.hints.inference import Claim, Copy, Ground, Inference, Reason, Spot
from core.games.puzzle.hints.position import Bound, DeadEnd, Flaw, Need, Position, Rule
from core.games.puzzle.hints.support import cells_of, letters_of, narrowed, plain_bounds, support

# Effort is counted in things to look at: one is a tile that must be touched.
_EFFORT = {
    Ground.BESIDE: 1,
    Ground.NEAR: 1,
    Ground.INNER: 2,
    Ground.EARLIER: 2,
    Ground.ROOM: 3,
    Ground.RESERVED: 4,
    Ground.PATH: 3,
}
_SPOT_EFFORT = 2
_INFERENCE_EFFORT = 3
_MOST_EFFORT = 6
"""Of one inference's reasons. With more, it is split."""
LONGEST_ARGUMENT = 4
"""Past this many inferences, an argument is long."""

Argument = tuple[Inference, ...]


def effort(argument: Iterable[Inference]) -> int:
    """How much there is to explain."""
    return sum(_INFERENCE_EFFORT + _effort(each.reasons) for each in argument)


def _effort(reasons: Iterable[Reason]) -> int:
    return sum(
        _EFFORT[reason.ground] + _SPOT_EFFORT * len(reason.spots) + len(reason.tiles) // 3
        for reason in reasons
    )


def for_tile(position: Position, need: Need, cells: Sequence[int]) -> Argument:
    """Why a tile is in one of `cells`: those of `need`, less any that mirror them."""
    arguer = _Arguer(position)
    last = arguer.confine(need, lambda left: not left & ~need.cells)
    last = replace(
        last,
        claim=Claim.PLACE if len(cells) == 1 else Claim.CONFINE,
        cells=tuple(cells),
        mirrored=tuple(cell for cell in cells_in(need.cells) if cell not in cells),
    )
    return (*arguer.said, last)


def for_cell(position: Position, cell: int) -> Argument:
    """Why a cell can hold none but the tiles that the position leaves for it."""
    argument = _for_cell(position, cell, [])
    if len(argument) <= LONGEST_ARGUMENT:
        return argument
    # A long argument opens with what a person sees first: the fact that pins a tile down most.
    facts = [
        bound
        for bounds in position.bounds.values()
        for bound in plain_bounds(position, bounds)
        if not bound.cells >> cell & 1
    ]
    facts.sort(key=lambda bound: (bound.cells & position.free).bit_count())
    return _for_cell(position, cell, facts[:1])


def _for_cell(position: Position, cell: int, opening: list[Bound]) -> Argument:
    arguer, tiles = _Arguer(position), tuple(position.tiles_for(cell))
    supports = {
        tile: support(position, bounds, lambda left: not left >> cell & 1)
        for tile, bounds in position.bounds.items()
        if tile not in tiles
    }
    arguer.narrow(opening)
    for found in supports.values():
        arguer.narrow(found.premises)
    excluded = tuple(tile for tile in supports if arguer.has_barred(tile, cell))
    groups: dict[tuple[Ground, str, str], Reason] = {}
    for tile, found in supports.items():
        if tile in excluded:
            continue
        reason = arguer.reason(found.bounds[0])
        if reason.ground in (Ground.INNER, Ground.ROOM):
            among = position.free if reason.ground is Ground.ROOM else -1
            around = touching(position.clues.size)[cell] & among
            reason = replace(reason, cells=tuple(cells_in(around)))
        key = reason.ground, reason.about, tile * (reason.ground is Ground.PATH)
        groups[key] = _merged(groups[key], reason) if key in groups else reason
    *earlier, last = _in_parts(sorted(groups.values(), key=lambda reason: -len(reason.tiles)))
    for reasons in earlier:
        out = tuple(tile for reason in reasons for tile in reason.tiles)
        arguer.said.append(Inference(Claim.EXCLUDE, out, (cell,), reasons, (cell,)))
        excluded += out
    if excluded:
        last += (Reason(Ground.EARLIER, excluded),)
    claim = {0: Claim.NO_TILE, 1: Claim.FILL}.get(len(tiles), Claim.SHORTLIST)
    return (*arguer.said, Inference(claim, tiles, (cell,), last))


def for_dead_end(position: Position) -> tuple[Argument, DeadEnd]:
    """The easiest way to see that a grid cannot be finished."""
    argued = ((_for_flaw(position, dead_end), dead_end) for dead_end in position.dead_ends)
    return min(argued, key=lambda pair: effort(pair[0]))


def _for_flaw(position: Position, dead_end: DeadEnd) -> Argument:
    arguer, tile = _Arguer(position), dead_end.tile
    match dead_end.flaw:
        case Flaw.NO_TILE:
            return for_cell(position, dead_end.cell)
        case Flaw.NO_CELL:
            need = min((n for n in position.needs() if n.tile == tile), key=_spare_cells(position))
            copies = 1 if _is_for_one_copy(position, need) else position.left[tile]
            last = arguer.confine(need, lambda left: left.bit_count() < copies)
            return (*arguer.said, replace(last, claim=Claim.NO_CELL))
        case Flaw.NO_PATH:
            span = range(len(position.clues.spellings[dead_end.about]))
            clue = Bound(0, Rule.PATH, dead_end.about, span=span)
            found = support(position, [clue], lambda left: not left)
            arguer.narrow(found.premises)
            reason = arguer.reason(found.bounds[0] if found.bounds else clue)
            return (*arguer.said, Inference(Claim.NO_PATH, (), (), (reason,)))
        case Flaw.APART:
            claim, bound = Claim.APART, Bound(0, Rule.BESIDE, dead_end.about, tile)
        case Flaw.CROWDED:
            claim, bound = Claim.CROWDED, Bound(0, Rule.RESERVED, tile, tile)
    cells = tuple(cells_in(position.placed[tile]))
    return (Inference(claim, (tile,), cells, (arguer.reason(bound),)),)


def _is_for_one_copy(position: Position, need: Need) -> bool:
    return len(need.bounds) > len(position.bounds[need.tile])


def _spare_cells(position: Position) -> Callable[[Need], int]:
    return lambda need: (
        need.cells.bit_count()
        - (1 if _is_for_one_copy(position, need) else position.left[need.tile])
    )


def _merged(group: Reason, reason: Reason) -> Reason:
    letters = group.letters if group.ground is Ground.RESERVED else ()
    return replace(group, tiles=group.tiles + reason.tiles, word="", letters=letters)


def _in_parts(reasons: Sequence[Reason]) -> list[tuple[Reason, ...]]:
    """Every part but the first leaves room to recall the parts before it."""
    parts: list[tuple[Reason, ...]] = [()]
    for reason in reasons:
        recall = _EFFORT[Ground.EARLIER] * (len(parts) > 1)
        if parts[-1] and recall + _effort([*parts[-1], reason]) > _MOST_EFFORT:
            parts.append(())
        parts[-1] += (reason,)
    return parts


class _Arguer:
    """Keeps what has been said, so that each inference rests only on those before it."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._marks: dict[str, int] = {}
        self.said: list[Inference] = []

    def confine(self, need: Need, wanted: Callable[[int], bool]) -> Inference:
        """Say what leads up to the cells that are `wanted`, and return the last inference."""
        found = support(self._position, need.bounds, wanted)
        self.narrow(found.premises)
        return self._confine(need.tile, found.bounds)

    def narrow(self, premises: list[Bound]) -> None:
        for tile in narrowed(premises):
            known = self._position.free & self._marks.get(tile, -1)
            if news := [b for b in premises if b.tile == tile and known & ~b.cells]:
                last = self._confine(tile, news)  # This may say something first.
                self.said.append(last)

    def has_barred(self, tile: str, cell: int) -> bool:
        return not self._marks.get(tile, -1) >> cell & 1

    def _confine(self, tile: str, bounds: list[Bound]) -> Inference:
        position = self._position
        copy = Copy.ONLY if position.clues.copies[tile] == 1 else Copy.LAST
        if position.left[tile] > 1:
            copy = Copy.EACH
            # What holds for only one copy comes last, since nothing may be built on it.
            bounds = sorted(bounds, key=lambda bound: bound.rule in (Rule.BESIDE, Rule.PATH))
        known = position.free & self._marks.get(tile, -1)
        bounds = [b for b in bounds if known & ~cells_of(position, b, self._marks)]
        masks = iter([cells_of(position, bound, self._marks) for bound in bounds])
        inferences = []
        for reasons in _in_parts([self.reason(bound) for bound in bounds]):
            cells = known
            for reason in reasons:
                cells &= next(masks)
                if copy is Copy.EACH and reason.ground in (Ground.BESIDE, Ground.NEAR, Ground.PATH):
                    copy = Copy.ONE
            if tile in self._marks:
                reasons = (Reason(Ground.EARLIER, (tile,), spots=(self._spot(tile),)), *reasons)
            out = () if copy is Copy.ONE else tuple(cells_in(known & ~cells))
            inferences.append(
                Inference(Claim.CONFINE, (tile,), tuple(cells_in(cells)), reasons, out, copy)
            )
            self._marks[tile] = known = cells
        self.said += inferences[:-1]
        return inferences[-1]

    def _spot(self, tile: str) -> Spot:
        free, marks = self._position.free, self._marks[tile]
        return Spot(tile, tuple(cells_in(free & marks)), tuple(cells_in(free & ~marks)))

    def reason(self, bound: Bound) -> Reason:
        position, tiles = self._position, (bound.tile,) * bool(bound.tile)
        partners = position.clues.partners.get(bound.tile, {})
        match bound.rule:
            case Rule.BESIDE:
                cells = tuple(cells_in(position.placed[bound.about]))
                return Reason(Ground.BESIDE, tiles, bound.about, partners[bound.about], (), cells)
            case Rule.INNER | Rule.ROOM:
                return Reason(Ground[bound.rule.name], tiles, letters=tuple(sorted(partners)))
            case Rule.RESERVED:
                unmet = tuple(sorted(position.unmet[bound.about]))
                cells = tuple(cells_in(position.free_beside(bound.about)))
                return Reason(Ground.RESERVED, tiles, bound.about, "", unmet, cells)
            case Rule.PATH:
                letters = letters_of(position, bound)
                others = [t for t in dict.fromkeys(letters) if letters.count(t) > (t in tiles)]
                spots = tuple(self._spot(tile) for tile in others if tile in self._marks)
                is_a_pair = tiles and len(letters) == len(set(letters)) == 2
                if is_a_pair and spots and not position.placed[partner := spots[0].tile]:
                    cells = spots[0].cells
                    return Reason(Ground.NEAR, tiles, partner, bound.about, (), cells, spots)
                cells = tuple(cell for cell, tile in enumerate(position.grid) if tile in letters)
                return Reason(Ground.PATH, tiles, "", bound.about, letters, cells, spots)
