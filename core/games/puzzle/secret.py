"""What would give an open puzzle away."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from core.board import Board
from core.games.puzzle.model import ProvedPuzzle
from core.games.shared.spoilers import Lookup, Secret, readings
from core.i18n import mark

_SAME_PUZZLE = 0.6
"""Of a puzzle's clues or cells. Two of three is the least that one dropped clue can leave."""


@dataclass(slots=True)
class SecretPuzzle(Secret):
    proved: ProvedPuzzle
    refusal = mark("That puzzle is still being played, so I will not solve it until it closes.")

    def is_given_away_by(self, lookup: Lookup) -> bool:
        return bool(lookup.clues) and (
            _most_are_among(self.proved.puzzle.words, lookup.clues)
            or any(_shows_solution(board, lookup.clues, self.proved) for board in lookup.solutions)
        )


def _shows_solution(board: Board, clues: Collection[str], proved: ProvedPuzzle) -> bool:
    """Whether a board solved from these clues is the puzzle's, even with its letters renamed."""
    solution = proved.solution
    if len(board.tiles) != len(solution.tiles):
        return False
    paths, asked = [solution.trace(word) or () for word in proved.puzzle.words], _either_way(clues)
    for form in board.symmetries():
        alike = sum(a == b for a, b in zip(form.tiles, solution.tiles, strict=True))
        renamed = sum("".join(form.tiles[cell] for cell in path) in asked for path in paths)
        if alike >= _SAME_PUZZLE * len(form.tiles) or renamed >= _SAME_PUZZLE * len(paths):
            return True
    return False


def _either_way(clues: Iterable[str]) -> set[str]:
    return {spelling for clue in clues for spelling in (clue, clue[::-1])}


def _most_are_among(words: Collection[str], clues: Iterable[str]) -> bool:
    either_way = _either_way(clues)
    return sum(bool(readings(word) & either_way) for word in words) >= _SAME_PUZZLE * len(words)
