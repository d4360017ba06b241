"""A puzzle as its player sees it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
from math import isqrt

from core.board import Board
from core.language import EN, Language

OPEN = "."
MIN_SIZE, MAX_SIZE = 3, 5

Grid = tuple[str, ...]


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@lru_cache(maxsize=256)
def spell(word: str) -> tuple[str, ...]:
    """The tiles that a clue runs through."""
    return tuple(re.findall("qu|.", word))


def shown(tile: str) -> str:
    return tile.capitalize()


def alphabetical(items: Iterable[str], language: Language) -> list[str]:
    """Tiles or words in the language's own order, in which Ñ follows N."""
    places = {letter: place for place, letter in enumerate(language.letters)}
    return sorted(items, key=lambda item: [places.get(letter, ord(letter)) for letter in item])


def spelling_note(word: str, language: Language) -> str:
    """What follows a clue's tiles, as in `STRASSE (Straße)`, if more than its case differs."""
    spelling = language.spelling(word)
    return "" if spelling.lower() == word else f" ({spelling})"


def as_board(grid: Grid) -> Board:
    return Board(grid, isqrt(len(grid)))


def with_tile(grid: Grid, cell: int, tile: str) -> Grid:
    return (*grid[:cell], tile, *grid[cell + 1 :])


def agrees(part: Grid, whole: Grid) -> bool:
    return all(tile in (OPEN, other) for tile, other in zip(part, whole, strict=True))


@dataclass(frozen=True, slots=True)
class Puzzle:
    size: int
    words: tuple[str, ...]
    given: Grid
    tiles: tuple[str, ...] | None = None
    """Every tile of the board, sorted, where the player is told them."""
    language: Language = EN
    """Playing needs only its alphabet, so a puzzle outlives its pack."""

    @property
    def cells(self) -> int:
        return self.size * self.size

    @property
    def has_givens(self) -> bool:
        return any(tile != OPEN for tile in self.given)

    def needed_tiles(self) -> Counter[str]:
        """The fewest copies of each tile that the clues and the given cells call for."""
        needed = Counter(tile for tile in self.given if tile != OPEN)
        for word in self.words:
            tiles = spell(word)
            for tile in tiles:
                needed[tile] = max(needed[tile], tiles.count(tile))
        return needed

    def known_tiles(self) -> Counter[str]:
        """The tiles that are certainly on the board. For a generated puzzle, all of them."""
        return Counter(self.tiles) if self.tiles else self.needed_tiles()

    def partners(self) -> dict[str, dict[str, str]]:
        """The adjacency graph: for each tile, the tiles it must touch and a clue that says so."""
        graph: dict[str, dict[str, str]] = {tile: {} for tile in sorted(self.known_tiles())}
        for word in self.words:
            for first, second in pairwise(spell(word)):
                graph.setdefault(first, {}).setdefault(second, word)
                graph.setdefault(second, {}).setdefault(first, word)
        return graph

    def traced(self, grid: Grid) -> list[str]:
        board = as_board(grid)
        return [word for word in self.words if board.trace(word) is not None]


@dataclass(frozen=True, slots=True)
class ProvedPuzzle:
    """A puzzle with the one board that fits it."""

    puzzle: Puzzle
    level: Level
    solution: Board

    def is_solved_by(self, grid: Grid) -> bool:
        return as_board(grid).canonical() == self.solution.canonical()
