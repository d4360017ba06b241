"""The theorems about 4x4 boards with distinct letters.

The counts of paths are computed on each call. The smallest puzzles take a minute to find and to
prove smallest, so they are kept here, checked on each call, and found again by `repeat_search`.
"""

from itertools import count
from math import ceil
from string import ascii_lowercase
from typing import NamedTuple

from core.games.puzzle.facts.fewest import fixing_sets
from core.games.puzzle.facts.rivals import KingGraph, most_paths_kept, paths_through
from core.games.puzzle.facts.spelling import words_tracing
from core.games.puzzle.facts.theorems import Facts
from core.games.puzzle.model import OPEN, Puzzle
from core.games.puzzle.solving.solver import solve_puzzle
from core.games.puzzle.solving.verdict import Uniqueness
from core.lexicon import Lexicon

SIZE = 4
BEST_KNOWN_TIER = 10
TWO_LETTER_CLUES = "ab bc cd cf dg ef ei fj fk gh gj gl hk im kp lp no op"
THREE_LETTER_CLUES = "act and arm bid cup him new the you"


class SmallestPuzzles(NamedTuple):
    fewest_adjacencies: int
    """No smaller set of edges fixes the board, even one that leaves a cell out."""
    two_letter_clues: list[str]
    three_letter_clues: list[str]


def compute_facts_4x4() -> Facts:
    graph = KingGraph(SIZE)
    pairs, words = _checked(TWO_LETTER_CLUES.split()), _checked(THREE_LETTER_CLUES.split())
    figures = {
        "three_letter_paths": sum(paths_through(cells.bit_count()) for cells in graph.around),
        "paths_that_force_uniqueness": most_paths_kept(graph) + 1,
        "fewest_adjacencies": len(pairs),
        "fewest_three_letter_words": ceil(len(pairs) / 2),  # A word has two edges.
    }
    examples = {"fewest_adjacencies_known": pairs, "fewest_three_letter_words_known": words}
    return {**figures, **examples, "proved": list(figures)}


def repeat_search(lexicon: Lexicon, size: int = SIZE) -> SmallestPuzzles:
    """Find the smallest puzzles from nothing, having tried every smaller set of edges."""
    graph, common = KingGraph(size), lexicon.featured(BEST_KNOWN_TIER)
    fewest = next(most for most in count() if any(fixing_sets(graph, most)))
    for most in range(fewest, len(graph.edges) + 1):
        for edges in map(graph.ends, fixing_sets(graph, most, every_cell=True)):
            if words := words_tracing(edges, common):
                pairs = [ascii_lowercase[a] + ascii_lowercase[b] for a, b in edges]
                return SmallestPuzzles(fewest, _checked(pairs, size), _checked(words, size))
    raise ValueError("The word list has too few common words of three letters.")


def _checked(clues: list[str], size: int = SIZE) -> list[str]:
    puzzle = Puzzle(size, tuple(clues), (OPEN,) * size**2)
    names_every_tile = len(puzzle.needed_tiles()) == puzzle.cells
    if not names_every_tile or solve_puzzle(puzzle).verdict is not Uniqueness.UNIQUE:
        raise AssertionError(f"{' '.join(clues)} does not fix a board of distinct letters.")
    return clues
