"""What a person can see in a partly filled grid without supposing anything.

Every conclusion keeps its reasons, so that grading and hints come from the same reasoning.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from core.games.puzzle.geometry import cells_in, reach, roomy, spread
from core.games.puzzle.model import OPEN, Grid, Puzzle, spell


class Technique(IntEnum):
    """From the easiest. Each is used together with those before it."""

    TOUCH = 1
    """A tile must touch its partners that are already placed."""
    COUNT = 2
    """Partners need room, and every cell needs a tile."""
    TRACE = 3
    """A whole clue must run through cells that its letters can still take."""
    TRIAL = 4
    """Suppose a placing, and follow it to a dead end."""


class Rule(Enum):
    BESIDE = auto()
    """The tile must touch the placed tile `about`."""
    ROOM = auto()
    """The tile needs enough free neighbours for its partners."""
    RESERVED = auto()
    """The free cells around the placed tile `about` are all needed for its partners."""
    PATH = auto()
    """The tile must lie on a path for the clue `about`."""
    INNER = auto()
    """The plainest case of ROOM: the tile has too many partners for a corner, or for a side."""


class Bound(NamedTuple):
    """A reason that a tile must lie within some cells."""

    cells: int
    rule: Rule
    about: str = ""
    tile: str = ""
    at: int = 0
    """With PATH, the tile's place in the clue."""
    span: range = range(0)
    """With PATH, the places in the clue that the reason needs."""


class Flaw(Enum):
    APART = auto()
    CROWDED = auto()
    NO_CELL = auto()
    NO_TILE = auto()
    NO_PATH = auto()


class DeadEnd(NamedTuple):
    """Why a grid cannot be finished."""

    flaw: Flaw
    tile: str = ""
    about: str = ""
    cell: int = 0


@dataclass(frozen=True, slots=True)
class Need:
    """A copy of `tile` must go in one of `cells`, because of `bounds`."""

    tile: str
    cells: int
    bounds: tuple[Bound, ...]


class Clues:
    """What stays the same while a puzzle is worked on. All of its tiles must be known."""

    def __init__(self, puzzle: Puzzle, orientation: Grid | None = None) -> None:
        self.orientation = orientation or puzzle.given
        """The answer, if known. It picks between placings that mirror each other, and no more."""
        self.size = puzzle.size
        self.copies = dict(sorted(puzzle.known_tiles().items()))
        self.partners = puzzle.partners()
        self.spellings = {word: spell(word) for word in puzzle.words}
        self._traced: dict[Grid, Position] = {}

    def traced(self, grid: Grid) -> "Position":
        """All that a grid shows, worked out once, since trials meet the same grids many times."""
        if grid not in self._traced:
            self._traced[grid] = Position(self, grid, Technique.TRACE)
        return self._traced[grid]


class Position:
    def __init__(self, clues: Clues, grid: Grid, technique: Technique) -> None:
        self.clues, self.grid, self.technique = clues, grid, technique
        self.placed = dict.fromkeys([OPEN, *clues.copies], 0)
        for cell, tile in enumerate(grid):
            self.placed[tile] |= 1 << cell
        self.free = self.placed.pop(OPEN)
        self._beside = {tile: at and spread(at, clues.size) for tile, at in self.placed.items()}
        self.left = {
            tile: left
            for tile, copies in clues.copies.items()
            if (left := copies - self.placed[tile].bit_count())
        }
        self.allowed = dict.fromkeys(self.left, self.free)
        """Where the unplaced copies of each tile may go."""
        self.bounds: dict[str, list[Bound]] = {tile: [] for tile in self.left}
        self._for_one_copy: list[Bound] = []
        self.unmet = {
            tile: [other for other in partners if not self._beside[tile] & self.placed[other]]
            for tile, partners in clues.partners.items()
            if tile not in self.left
        }
        """Each tile whose copies are all placed, with the partners that it does not yet touch."""

        self.dead_ends = list(self._touch())
        if technique >= Technique.COUNT and not self.dead_ends:
            self.dead_ends += self._count()
        self.dead_ends = self.dead_ends or list(self._shortage())
        if technique >= Technique.TRACE and not self.dead_ends:
            self.dead_ends = list(self._trace()) or list(self._shortage())
        self.dead_end = self.dead_ends[0] if self.dead_ends else None

    def needs(self) -> Iterator[Need]:
        for tile, cells in self.allowed.items():
            yield Need(tile, cells, tuple(self.bounds[tile]))
        for bound in self._for_one_copy:
            tile = bound.tile
            yield Need(tile, bound.cells & self.allowed[tile], (bound, *self.bounds[tile]))

    def tiles_for(self, cell: int) -> list[str]:
        return [tile for tile, cells in self.allowed.items() if cells >> cell & 1]

    def cells_with_few_tiles(self, most: int) -> int:
        over = [0] * (most + 1)  # The cells that suit more than 0, 1, 2… tiles.
        for cells in self.allowed.values():
            for count in range(most, 0, -1):
                over[count] |= over[count - 1] & cells
            over[0] |= cells
        return self.free & ~over[most]

    def free_beside(self, tile: str) -> int:
        return self._beside[tile] & self.free

    def cramped(self, tile: str, cells: int) -> int:
        """Those cells with too few free neighbours for the partners they do not already touch."""
        partners, size = self.clues.partners[tile], self.clues.size
        beside = [self._beside[other] for other in partners if self.placed[other]]
        unplaced = len(partners) - len(beside)
        cramped = cells & ~roomy(size, unplaced, self.free)
        for cell in cells_in(cells & ~cramped & ~roomy(size, len(partners), self.free)):
            apart = unplaced + sum(not around >> cell & 1 for around in beside)
            cramped |= 1 << cell & ~roomy(size, apart, self.free)
        return cramped

    def _bind_every_copy(self, bound: Bound) -> None:
        if self.free & ~bound.cells:
            self.allowed[bound.tile] &= bound.cells
            self.bounds[bound.tile].append(bound)

    def _bind_one_copy(self, bound: Bound) -> None:
        if self.left[bound.tile] == 1:
            self._bind_every_copy(bound)
        else:
            self._for_one_copy.append(bound)

    def _touch(self) -> Iterator[DeadEnd]:
        for tile, unmet in self.unmet.items():
            for partner in unmet:
                if partner not in self.left:
                    yield DeadEnd(Flaw.APART, tile, partner)
                else:
                    self._bind_one_copy(Bound(self._beside[tile], Rule.BESIDE, tile, partner))

    def _count(self) -> Iterator[DeadEnd]:
        for tile, unmet in self.unmet.items():
            around = self.free_beside(tile)
            if len(unmet) > around.bit_count():
                yield DeadEnd(Flaw.CROWDED, tile)
            if around and len(unmet) == around.bit_count():
                for other in self.left:
                    if other not in unmet:
                        self._bind_every_copy(Bound(~around, Rule.RESERVED, tile, other))
        for tile, cells in self.allowed.items():
            if self.clues.copies[tile] == 1 and (cramped := self.cramped(tile, cells)):
                self._bind_every_copy(Bound(~cramped, Rule.ROOM, "", tile))

    def _trace(self) -> Iterator[DeadEnd]:
        # Every clue starts from the same cells, so that each finding rests on one clue alone.
        possible = {tile: at | self.allowed.get(tile, 0) for tile, at in self.placed.items()}
        for word, tiles in self.clues.spellings.items():
            start = tuple(map(possible.__getitem__, tiles))
            narrowed = reach(start, self.clues.size)
            if not all(narrowed):
                yield DeadEnd(Flaw.NO_PATH, about=word)
            elif narrowed != start:
                for at, (tile, cells) in enumerate(zip(tiles, narrowed, strict=True)):
                    if cells != start[at] and not cells & self.placed[tile]:
                        self._bind_one_copy(
                            Bound(cells, Rule.PATH, word, tile, at, range(len(tiles)))
                        )

    def _shortage(self) -> Iterator[DeadEnd]:
        fillable = 0
        for tile, cells in self.allowed.items():
            if cells.bit_count() < self.left[tile]:
                yield DeadEnd(Flaw.NO_CELL, tile)
            fillable |= cells
        for bound in self._for_one_copy:
            if not bound.cells & self.allowed[bound.tile]:
                yield DeadEnd(Flaw.NO_CELL, bound.tile)
        for cell in cells_in(self.free & ~fillable):
            yield DeadEnd(Flaw.NO_TILE, cell=cell)
