"""What a person can see in a partly filled grid without supposing anything.

Every conclusion keeps its reasons, so that grading and hints come from the same reasoning.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from core.puzzle.geometry import cells_in, spread, touching
from core.puzzle.model import OPEN, Grid, Puzzle, spell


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


class Bound(NamedTuple):
    """A reason that a tile must lie within some cells."""

    cells: int
    rule: Rule
    about: str = ""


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
        """Settles only the choice between placings that mirror each other."""
        self.size = puzzle.size
        self.copies = dict(sorted(puzzle.known_tiles().items()))
        self.partners = puzzle.partners()
        self.spellings = {word: spell(word) for word in puzzle.words}


class Position:
    def __init__(self, clues: Clues, grid: Grid, technique: Technique) -> None:
        self.clues, self.grid = clues, grid
        self._placed = dict.fromkeys([OPEN, *clues.copies], 0)
        for cell, tile in enumerate(grid):
            self._placed[tile] |= 1 << cell
        self.free = self._placed.pop(OPEN)
        self._beside = {tile: spread(at, clues.size) for tile, at in self._placed.items()}
        self.left = {
            tile: left
            for tile, copies in clues.copies.items()
            if (left := copies - self._placed[tile].bit_count())
        }
        self.allowed = dict.fromkeys(self.left, self.free)
        """Where the unplaced copies of each tile may go."""
        self.bounds: dict[str, list[Bound]] = {tile: [] for tile in self.left}
        self._for_one_copy: list[tuple[str, Bound]] = []

        self.dead_end = self._touch()
        if technique >= Technique.COUNT:
            self.dead_end = self.dead_end or self._count()
        if technique >= Technique.TRACE:
            self.dead_end = self.dead_end or self._trace()
        self.dead_end = self.dead_end or self._shortage()

    def needs(self) -> Iterator[Need]:
        for tile, cells in self.allowed.items():
            yield Need(tile, cells, tuple(self.bounds[tile]))
        for tile, bound in self._for_one_copy:
            yield Need(tile, bound.cells & self.allowed[tile], (bound, *self.bounds[tile]))

    def tiles_for(self, cell: int) -> list[str]:
        return [tile for tile, cells in self.allowed.items() if cells >> cell & 1]

    def _bind_every_copy(self, tile: str, bound: Bound) -> None:
        if self.free & ~bound.cells:
            self.allowed[tile] &= bound.cells
            self.bounds[tile].append(bound)

    def _bind_one_copy(self, tile: str, bound: Bound) -> None:
        if self.left[tile] == 1:
            self._bind_every_copy(tile, bound)
        else:
            self._for_one_copy.append((tile, bound))

    def _unmet_partners(self) -> Iterator[tuple[str, list[str]]]:
        """Each tile whose copies are all placed, with the partners that it does not yet touch."""
        for tile, partners in self.clues.partners.items():
            if tile not in self.left:
                beside = self._beside[tile]
                yield tile, [other for other in partners if not beside & self._placed[other]]

    def _touch(self) -> DeadEnd | None:
        for tile, unmet in self._unmet_partners():
            for partner in unmet:
                if partner not in self.left:
                    return DeadEnd(Flaw.APART, tile, partner)
                self._bind_one_copy(partner, Bound(self._beside[tile], Rule.BESIDE, tile))
        return None

    def _count(self) -> DeadEnd | None:
        for tile, unmet in self._unmet_partners():
            around = self._beside[tile] & self.free
            if len(unmet) > around.bit_count():
                return DeadEnd(Flaw.CROWDED, tile)
            if len(unmet) == around.bit_count():
                for other in self.left:
                    if other not in unmet:
                        self._bind_every_copy(other, Bound(~around, Rule.RESERVED, tile))
        for tile in self.left:
            if self.clues.copies[tile] == 1:
                self._bind_every_copy(tile, Bound(~self._cramped(tile), Rule.ROOM))
        return None

    def _cramped(self, tile: str) -> int:
        """The cells with too few free neighbours for the partners they do not already touch."""
        partners, around, cramped = self.clues.partners[tile], touching(self.clues.size), 0
        for cell in cells_in(self.allowed[tile]):
            short = len(partners) - (around[cell] & self.free).bit_count()
            if short > 0 and short > sum(self._beside[other] >> cell & 1 for other in partners):
                cramped |= 1 << cell
        return cramped

    def _trace(self) -> DeadEnd | None:
        # Every clue starts from the same cells, so that each finding rests on one clue alone.
        possible = {tile: at | self.allowed.get(tile, 0) for tile, at in self._placed.items()}
        for word, tiles in self.clues.spellings.items():
            reach = self._reach([possible[tile] for tile in tiles])
            if not all(reach):
                return DeadEnd(Flaw.NO_PATH, about=word)
            for tile, cells in zip(tiles, reach, strict=True):
                if not cells & self._placed[tile] and cells != possible[tile]:
                    self._bind_one_copy(tile, Bound(cells, Rule.PATH, word))
        return None

    def _reach(self, cells: list[int]) -> list[int]:
        """Narrow each letter's cells to those that a path through the whole clue can use."""
        size = self.clues.size
        for at in range(1, len(cells)):
            cells[at] &= spread(cells[at - 1], size)
        for at in range(len(cells) - 2, -1, -1):
            cells[at] &= spread(cells[at + 1], size)
        for at, own in enumerate(cells):
            if own & self.free and own.bit_count() == 1:  # A cell serves one letter of a clue.
                cells[:] = [mask if i == at else mask & ~own for i, mask in enumerate(cells)]
        return cells

    def _shortage(self) -> DeadEnd | None:
        fillable = 0
        for tile, cells in self.allowed.items():
            if cells.bit_count() < self.left[tile]:
                return DeadEnd(Flaw.NO_CELL, tile)
            fillable |= cells
        for tile, bound in self._for_one_copy:
            if not bound.cells & self.allowed[tile]:
                return DeadEnd(Flaw.NO_CELL, tile)
        for cell in cells_in(self.free & ~fillable):
            return DeadEnd(Flaw.NO_TILE, cell=cell)
        return None
