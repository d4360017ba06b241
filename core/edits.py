"""The small changes by which a search moves from board to board."""

import numpy as np
from numpy.typing import NDArray

from core.solver.batch import Grids


def edited(
    grids: Grids, cells: NDArray[np.intp], bag: NDArray[np.int32], rng: np.random.Generator
) -> Grids:
    """Copies of the boards, each with two of `cells` swapped or one redrawn from the bag."""
    rows = np.arange(len(grids))
    index = rng.integers(len(cells), size=len(grids))
    cell = cells[index]
    another = cells[(index + rng.integers(1, max(len(cells), 2), len(grids))) % len(cells)]
    swaps = rng.random(len(grids)) < 0.5
    copies = grids.copy()
    copies[rows, np.where(swaps, another, cell)] = grids[rows, cell]
    copies[rows, cell] = np.where(swaps, grids[rows, another], rng.choice(bag, len(grids)))
    return copies
