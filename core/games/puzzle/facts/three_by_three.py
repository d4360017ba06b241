"""The theorems about 3x3 boards with distinct letters, computed from nothing.

The king's graph has 20 edges, so a set of edges is a 20-bit mask and a table has one entry for
each. docs/puzzle-mathematics.md explains the method.
"""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from core.board import neighbours
from core.games.puzzle.facts.four_by_four import compute_facts_4x4
from core.games.puzzle.facts.theorems import Facts, check_facts_size
from core.games.puzzle.geometry import symmetries

SIZE = 3
CELLS = SIZE * SIZE
EDGES = [(a, b) for a, around in enumerate(neighbours(SIZE, SIZE)) for b in around if a < b]

Masks = NDArray[np.uint32]


def three_letter_paths() -> list[int]:
    """The two edges of each path through three cells. A path and its reverse both count."""
    return [
        _mask([(first, middle), (middle, last)])
        for middle, around in enumerate(neighbours(SIZE, SIZE))
        for first, last in permutations(around, 2)
    ]


def _mask(edges: list[tuple[int, int]]) -> int:
    return sum(1 << EDGES.index((min(edge), max(edge))) for edge in edges)


def _surviving_edges() -> Masks:
    """For each of the 9! ways to rearrange the tiles, the edges whose ends still touch."""
    moved_to = np.fromiter(permutations(range(CELLS)), dtype=(np.uint8, CELLS))
    touch = np.zeros((CELLS, CELLS), np.uint32)
    for a, b in EDGES:
        touch[a, b] = touch[b, a] = 1
    survivors = np.zeros(len(moved_to), np.uint32)
    for bit, (a, b) in enumerate(EDGES):
        survivors |= touch[moved_to[:, a], moved_to[:, b]] << np.uint32(bit)
    return survivors


def fixing_table() -> NDArray[np.bool_]:
    """For each set of edges, whether only the board's symmetries keep all of them."""
    fits = np.bincount(_surviving_edges(), minlength=1 << len(EDGES)).astype(np.uint32)
    for bit in range(len(EDGES)):  # The superset sum: what keeps a set keeps its subsets.
        halves = fits.reshape(-1, 2, 1 << bit)
        halves[:, 0] += halves[:, 1]
    fixes: NDArray[np.bool_] = fits == len(symmetries(SIZE))
    return fixes


def _touch_every_cell(masks: Masks) -> Masks:
    for cell in range(CELLS):
        masks = masks[masks & _mask([edge for edge in EDGES if cell in edge]) != 0]
    return masks


def _most_paths_within(masks: Masks) -> int:
    """A cell with d edges is the middle of d(d - 1) paths."""
    paths = np.zeros(len(masks), np.uint16)
    for cell in range(CELLS):
        degree = np.bitwise_count(masks & _mask([edge for edge in EDGES if cell in edge]))
        paths += degree * (degree - 1)
    return int(paths.max())


def _fewest_paths_that_fix(fixes: NDArray[np.bool_]) -> int:
    """Breadth first: the edge sets that one path covers, then two, and so on."""
    paths = set(three_letter_paths())
    covered, words = np.zeros(1, np.uint32), 0
    while not fixes[covered].any():
        reached = np.zeros_like(fixes)
        for path in paths:
            reached[covered | path] = True
        covered, words = np.flatnonzero(reached).astype(np.uint32), words + 1
    return words


def compute_facts() -> dict[str, int]:
    fixes = fixing_table()
    labeling = np.flatnonzero(fixes).astype(np.uint32)
    ambiguous = np.flatnonzero(~fixes).astype(np.uint32)
    sizes = np.bitwise_count(labeling)
    return {
        "three_letter_paths": len(three_letter_paths()),
        "paths_that_force_uniqueness": _most_paths_within(ambiguous) + 1,
        "fewest_three_letter_words": _fewest_paths_that_fix(fixes),
        "fewest_adjacencies": int(sizes.min()),
        "fewest_adjacencies_using_all_letters": int(
            np.bitwise_count(_touch_every_cell(labeling)).min()
        ),
        "labeling_subgraphs": len(labeling),
        "smallest_labeling_subgraphs": int((sizes == sizes.min()).sum()),
    }


def facts_for(size: int) -> Facts:
    """The facts of either size. A 4x4 board is too large for a table, and has its own methods."""
    check_facts_size(size)
    return compute_facts() if size == SIZE else compute_facts_4x4()
