"""Boards and their geometry.

tile    what one die shows: a letter, two letters such as "qu", or BLOCKED
cell    a place on the board, numbered row by row from 0
path    the cells that a word runs through
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

BLOCKED = "#"
MIN_SIDE, MAX_SIDE = 3, 6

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
        tiles, touching = self.tiles, self.neighbours
        dead_ends: set[tuple[int, int]] = set()

        def extend(at: int, used: int, options: Sequence[int]) -> Path | None:
            if at == len(word):
                return ()
            for cell in options:
                if used >> cell & 1 or not word.startswith(tiles[cell], at):
                    continue
                state = (cell, used | 1 << cell)
                if state not in dead_ends:
                    rest = extend(at + len(tiles[cell]), state[1], touching[cell])
                    if rest is not None:
                        return (cell, *rest)
                    dead_ends.add(state)
            return None

        return extend(0, 0, range(len(tiles)))


def _written(tile: str) -> str:
    # Case carries no meaning when read back, so only Qu can go without brackets.
    plain = tile == "qu" or (len(tile) == 1 and tile != "q")
    shown = tile.capitalize() if tile.capitalize().lower() == tile else tile
    return shown if plain else f"[{shown}]"
