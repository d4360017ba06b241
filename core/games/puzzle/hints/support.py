"""Which of a position's many bounds a conclusion needs.

A `Position` notes every bound that it sees. Here they are dropped one at a time, the hardest to
explain first, for as long as the conclusion still follows from the rest.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from core.games.puzzle.geometry import reach, roomy
from core.games.puzzle.hints.position import Bound, Position, Rule

_Item = TypeVar("_Item")

_EASIEST_FIRST = (Rule.BESIDE, Rule.INNER, Rule.RESERVED, Rule.ROOM, Rule.PATH)


class Support(NamedTuple):
    bounds: list[Bound]
    """Those that give the conclusion, the easiest first."""
    premises: list[Bound]
    """Those that narrow the other letters of the paths among `bounds`."""


def plain_bounds(position: Position, bounds: Iterable[Bound]) -> list[Bound]:
    """Those that the grid shows at once, each as it would be seen without the others."""
    plain = []
    for bound in bounds:
        if bound.rule is Rule.ROOM:
            inner = roomy(position.clues.size, len(position.clues.partners[bound.tile]))
            if position.free & ~inner:
                plain.append(bound._replace(cells=inner, rule=Rule.INNER))
            plain.append(bound._replace(cells=~position.cramped(bound.tile, position.free)))
        elif bound.rule is not Rule.PATH:
            plain.append(bound)
    return sorted(plain, key=lambda bound: _EASIEST_FIRST.index(bound.rule))


def letters_of(position: Position, path: Bound) -> tuple[str, ...]:
    return position.clues.spellings[path.about][path.span.start : path.span.stop]


def narrowed(premises: Iterable[Bound]) -> dict[str, int]:
    marks: dict[str, int] = {}
    for bound in premises:
        marks[bound.tile] = marks.get(bound.tile, -1) & bound.cells
    return marks


def cells_of(position: Position, bound: Bound, marks: Mapping[str, int]) -> int:
    """What a bound allows when nothing is known of the unplaced tiles but `marks`."""
    if bound.rule is not Rule.PATH:
        return bound.cells
    possible = tuple(
        position.placed[tile] | (position.free & marks.get(tile, -1) * (tile in position.left))
        for tile in letters_of(position, bound)
    )
    path = reach(possible, position.clues.size)
    if not all(path):
        return 0
    if not bound.tile:  # The clue as a whole, which either can be traced or cannot.
        return -1
    cells = path[bound.at - bound.span.start]
    return -1 if cells & position.placed[bound.tile] else cells


def support(position: Position, bounds: Iterable[Bound], wanted: Callable[[int], bool]) -> Support:
    """Few and easy bounds that leave free cells which are `wanted`, as all of them together do."""

    def suffices(own: list[Bound], premises: list[Bound]) -> bool:
        cells, marks = position.free, narrowed(premises)
        for bound in own:
            cells &= cells_of(position, bound, marks)
        return wanted(cells)

    bounds = list(bounds)
    own = plain_bounds(position, bounds)
    if suffices(own, []):
        return Support(_fewest(own, lambda fewer: suffices(fewer, [])), [])

    paths = sorted((b for b in bounds if b.rule is Rule.PATH), key=lambda path: len(path.span))
    own += paths
    letters = dict.fromkeys(tile for path in paths for tile in letters_of(position, path))
    of_tile = [plain_bounds(position, position.bounds.get(tile, ())) for tile in letters]
    # Whole tiles go first, since each one that stays takes an inference of its own.
    of_tile = _fewest(
        sorted(filter(None, of_tile), key=len), lambda fewer: suffices(own, _joined(fewer))
    )
    premises = _joined(of_tile)
    own = _fewest(own, lambda fewer: suffices(fewer, premises))
    premises = _fewest(premises, lambda fewer: suffices(own, fewer))
    for index in range(len(own)):
        while shorter := next(
            (
                path
                for path in _shorter(own[index])
                if suffices([*own[:index], path, *own[index + 1 :]], premises)
            ),
            None,
        ):
            own[index] = shorter
    return Support(own, premises)


def _joined(groups: list[list[Bound]]) -> list[Bound]:
    return [bound for group in groups for bound in group]


def _fewest(items: list[_Item], suffice: Callable[[list[_Item]], bool]) -> list[_Item]:
    for index in reversed(range(len(items))):
        if suffice(fewer := items[:index] + items[index + 1 :]):
            items = fewer
    return items


def _shorter(path: Bound) -> list[Bound]:
    spans = (path.span[1:], path.span[:-1]) if len(path.span) > 2 else ()
    return [path._replace(span=span) for span in spans if not path.tile or path.at in span]
