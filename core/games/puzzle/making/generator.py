"""Making puzzles that are proved unique and graded by the reasoning they need.

It grows a board that is rich in well-known words, gives cells until the level's techniques finish
it, drops spare clues and grades the result. The solver then proves it unique from exactly what
the player sees.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from core.board import Board, Path
from core.errors import Refusal
from core.games.puzzle.making.boards import clue_words, grow_board, links, spells_offence
from core.games.puzzle.making.grading import Grader
from core.games.puzzle.model import OPEN, Level, ProvedPuzzle, Puzzle, alphabetical, with_tile
from core.games.puzzle.notation import check_size
from core.games.puzzle.solving.solver import SearchTimedOut, after_slices, clue_tester, solve_puzzle
from core.games.puzzle.solving.verdict import Uniqueness
from core.i18n import tr
from core.language import Language
from core.lexicon import Lexicon

MOST_BOARDS = 200
TRIES_PER_BOARD = 3
PROOF_SLICES = 5
FEWEST_CLUES = 3
MOST_CLUES = {3: 7, 4: 12, 5: 18}
"""What fits above the grid on a phone."""


@dataclass(frozen=True, slots=True)
class Recipe:
    repeats: int
    """The most tiles that may be second copies."""
    givens: range
    """How many cells are given: the first of these numbers that makes the puzzle workable."""


RECIPES = {
    (3, Level.EASY): Recipe(0, range(2, 4)),
    (3, Level.MEDIUM): Recipe(0, range(2)),
    (3, Level.HARD): Recipe(0, range(1)),
    (4, Level.EASY): Recipe(0, range(5, 7)),
    (4, Level.MEDIUM): Recipe(1, range(3, 6)),
    (4, Level.HARD): Recipe(1, range(1, 4)),
    (5, Level.EASY): Recipe(4, range(9, 12)),
    (5, Level.MEDIUM): Recipe(4, range(6, 9)),
    (5, Level.HARD): Recipe(3, range(6, 9)),
}


class Brief(NamedTuple):
    """What a puzzle is to be like."""

    level: Level
    givens: range
    language: Language
    kept: Collection[str] = ()
    """Words that must be among its clues."""


def generate(size: int, level: Level, lexicon: Lexicon, random: Random) -> ProvedPuzzle:
    check_size(size)
    recipe = RECIPES[size, level]
    for _ in range(MOST_BOARDS):
        board, paths = grow_board((OPEN,) * size**2, recipe.repeats, clue_words(lexicon), random)
        has_idle_cell = len({cell for path in paths.values() for cell in path}) < size * size
        if has_idle_cell or spells_offence(board, lexicon.language):
            continue
        if proved := pose(board, paths, Brief(level, recipe.givens, lexicon.language), random):
            return proved
    raise Refusal(tr("No puzzle came of that search: the word list is too small."))


def pose(
    board: Board, paths: Mapping[str, Path], brief: Brief, random: Random
) -> ProvedPuzzle | None:
    """A puzzle whose answer is this board, with clues from among its words."""
    for _ in range(TRIES_PER_BOARD):
        with suppress(SearchTimedOut):
            if puzzle := _try_posing(board, paths, brief, random):
                return ProvedPuzzle(puzzle, brief.level, board)
    return None


def _try_posing(
    board: Board, paths: Mapping[str, Path], brief: Brief, random: Random
) -> Puzzle | None:
    level, givens, language, kept = brief

    def is_workable(puzzle: Puzzle) -> bool:
        return Grader(puzzle, board.tiles, level).is_workable()

    size = board.width
    tiles = tuple(sorted(board.tiles)) if len(set(board.tiles)) < len(board.tiles) else None
    puzzle = Puzzle(size, _telling_words(paths, kept, random), (OPEN,) * size**2, tiles, language)
    is_trimmed = False
    for count in givens:
        puzzle = _with_givens(puzzle, board, count, random)
        if not is_workable(puzzle):
            continue
        if level is Level.HARD:
            puzzle = _without_provably_spare_clues(puzzle, kept, board)
        elif not is_trimmed:  # A second trim would lengthen what the new cell is there to shorten.
            puzzle, is_trimmed = _without_spare_clues(puzzle, kept, is_workable), True
        puzzle = replace(puzzle, words=tuple(alphabetical(puzzle.words, language)))
        # Another given cell may make up for a clue that has gone, or shorten an argument.
        grader = Grader(puzzle, board.tiles, level)
        if level is Level.HARD and not grader.is_workable():
            continue
        if grader.is_too_easy() or not FEWEST_CLUES <= len(puzzle.words) <= MOST_CLUES[size]:
            return None
        if grader.is_easily_told():
            return puzzle if _is_proved(puzzle) else None
    return None


def _is_proved(puzzle: Puzzle) -> bool:
    return solve_puzzle(puzzle, after_slices(PROOF_SLICES)).verdict is Uniqueness.UNIQUE


def _without_provably_spare_clues(puzzle: Puzzle, kept: Collection[str], board: Board) -> Puzzle:
    with clue_tester(puzzle, board.tiles, PROOF_SLICES) as fix_the_board:
        return _without_spare_clues(
            puzzle,
            kept,
            lambda fewer: fewer.known_tiles().total() == fewer.cells and fix_the_board(fewer.words),
        )


def _telling_words(
    paths: Mapping[str, Path], kept: Collection[str], random: Random
) -> tuple[str, ...]:
    """Words that between them use every link that any word does, the most telling first."""
    chosen, told = list(kept), {link for word in kept for link in links(paths[word])}
    untold = {word: links(paths[word]) - told for word in random.sample(sorted(paths), len(paths))}
    while untold := {word: new for word, new in untold.items() if new}:
        chosen.append(max(untold, key=lambda word: len(untold[word]) + 2 * random.random()))
        told = untold[chosen[-1]]
        untold = {word: new - told for word, new in untold.items()}
    return tuple(chosen)


def _with_givens(puzzle: Puzzle, board: Board, count: int, random: Random) -> Puzzle:
    """Give more cells, favouring tiles that the clues say little about."""
    given, partners, copies = puzzle.given, puzzle.partners(), puzzle.known_tiles()

    def vagueness(cell: int) -> float:
        tile = board.tiles[cell]
        told = len(partners.get(tile, ())) / max(copies[tile], 1) ** 2
        return random.random() - told / len(board.neighbours[cell])

    while puzzle.cells - given.count(OPEN) < count:
        cell = max((cell for cell, tile in enumerate(given) if tile == OPEN), key=vagueness)
        given = with_tile(given, cell, board.tiles[cell])
    return replace(puzzle, given=given)


def _without_spare_clues(
    puzzle: Puzzle, kept: Collection[str], is_enough: Callable[[Puzzle], bool]
) -> Puzzle:
    for word in reversed(puzzle.words):
        fewer = replace(puzzle, words=tuple(other for other in puzzle.words if other != word))
        if word not in kept and fewer.words and is_enough(fewer):
            puzzle = fewer
    return puzzle
