"""Boards and their geometry.

tile    what one die shows: a letter, two letters such as "qu", or BLOCKED
cell    a place on the board, numbered row by row from 0
path    the cells that a word runs through
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf

BLOCKED = "#"
MIN_SIDE, MAX_SIDE = 3, 6
_QUICK_STEPS = 200

Path = tuple[int, ...]


@cache
def neighbours(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells that touch it in any of the eight directions."""
    places = [divmod(cell, width) for cell in range(width * height)]
    return tuple(
        tuple(cell for cell, (y, x) in enumerate(places) if max(abs(y - row), abs(x - column)) == 1)
        for row, column in places
    )


@dataclass(frozen=True, slots=True)
class Board:
    tiles: tuple[str, ...]
    width: int

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]]) -> "Board":
        return cls(tuple(tile for row in rows for tile in row), len(rows[0]))

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def rows(self) -> list[tuple[str, ...]]:
        starts = range(0, len(self.tiles), self.width)
        return [self.tiles[start : start + self.width] for start in starts]

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return neighbours(self.width, self.height)

    def __str__(self) -> str:
        """The written form, which `parse_board` always reads back as the same board."""
        return "/".join("".join(map(_written, row)) for row in self.rows)

    def symmetries(self) -> list["Board"]:
        """The eight rotations and reflections, this board first."""
        rows, forms = self.rows, []
        for _ in range(4):
            forms += [Board.from_rows(rows), Board.from_rows(rows[::-1])]
            rows = list(zip(*rows[::-1], strict=True))
        return forms

    def canonical(self) -> "Board":
        """The one form that all rotations and reflections of this board share."""
        return min(self.symmetries(), key=lambda board: (board.width, board.tiles))

    def trace(self, word: str) -> Path | None:
        """A path that spells the word, in any dictionary or none."""
        return next(self.paths(word), None)

    def spells(self, word: str) -> bool:
        """Gives up on a long search, which only a board typed to be slow can cause."""
        return next(self.paths(word, _QUICK_STEPS), None) is not None

    def paths(self, word: str, most_steps: float = inf) -> Iterator[Path]:
        """The paths that spell the word. Of those with the same cells and end, only the first."""
        tiles, touching = self.tiles, self.neighbours
        tried: set[tuple[int, int]] = set()
        stack: list[tuple[int, int, Path]] = [(0, 0, ())]
        while stack and len(tried) <= most_steps:
            at, used, path = stack.pop()
            if (state := (path[-1] if path else 0, used)) in tried:
                continue
            tried.add(state)
            if at == len(word):
                yield path
                continue
            stack += [
                (at + len(tiles[cell]), used | 1 << cell, (*path, cell))
                for cell in reversed(touching[path[-1]] if path else range(len(tiles)))
                if word.startswith(tiles[cell], at) and not used >> cell & 1
            ]


def _written(tile: str) -> str:
    # Case carries no meaning when read back, so only Qu can go without brackets.
    plain = tile == "qu" or (len(tile) == 1 and tile != "q")
    shown = tile.capitalize() if tile.capitalize().lower() == tile else tile
    return shown if plain else f"[{shown}]"
