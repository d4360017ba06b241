"""The exhaustive search for small sets of edges that fix a board of distinct letters.

demand   the edges that a rival breaks. A set fixes the board when it has an edge of every demand

The search branches on the unmet demand with fewest edges left. Rivals are far too many to list,
so it looks for a new one only when a set meets all the demands that it knows.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.games.puzzle.facts.rivals import KingGraph, find_rival
from core.games.puzzle.geometry import cells_in

SYMMETRY_DEPTH = 11
"""Larger sets are quicker to search again than to recognise in another orientation."""

_Masks = NDArray[np.int64]


def fixing_sets(graph: KingGraph, most: int, *, every_cell: bool = False) -> Iterator[int]:
    """Sets of at most `most` edges that fix the board: each minimal one, in some orientation."""
    demands = [sum(edges) for edges in graph.bit] if every_cell else []
    searched = np.empty(0, np.int64)

    def extend(chosen: int, allowed: int, unmet: _Masks) -> Iterator[int]:
        nonlocal searched
        size, known = chosen.bit_count(), len(demands)
        if size <= SYMMETRY_DEPTH and (searched & ~chosen == 0).any():
            return
        if not len(unmet):
            if not (broken := find_rival(graph, chosen)):
                yield chosen
                return
            demands.extend(graph.orientations(broken))
            unmet = np.array([broken])
        for edge in cells_in(_branches(unmet & allowed, most - size)):
            if known < len(demands):
                newly = np.array(demands[known:])
                unmet, known = np.concatenate([unmet, newly[newly & chosen == 0]]), len(demands)
            allowed ^= 1 << edge  # The later branches are those without this edge.
            yield from extend(chosen | 1 << edge, allowed, unmet[unmet & 1 << edge == 0])
        if size <= SYMMETRY_DEPTH:
            searched = np.append(searched, list(graph.orientations(chosen)))

    return extend(0, (1 << len(graph.edges)) - 1, np.array(demands, np.int64))


def _branches(unmet: _Masks, edges_left: int) -> int:
    """Edges of which any solution has one. A last edge must meet every demand alone."""
    if edges_left > 1:
        return int(unmet[np.bitwise_count(unmet).argmin()])
    return int(np.bitwise_and.reduce(unmet)) if edges_left else 0
