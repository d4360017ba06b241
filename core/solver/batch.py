"""Many boards of one shape, as an array."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.board import Board

Grids = NDArray[np.int32]
"""A row for each board and a column for each cell, holding indexes into a list of tiles."""


@dataclass(frozen=True, slots=True)
class Batch:
    tiles: tuple[str, ...]
    grids: Grids
    width: int

    @classmethod
    def of(cls, boards: Sequence[Board]) -> "Batch":
        """One or more boards of the same shape."""
        index: dict[str, int] = {}
        grids = [[index.setdefault(tile, len(index)) for tile in board.tiles] for board in boards]
        return cls(tuple(index), np.array(grids, np.int32), boards[0].width)

    def __len__(self) -> int:
        return len(self.grids)

    @property
    def height(self) -> int:
        return int(self.grids.shape[1]) // self.width

    def board(self, row: int) -> Board:
        return Board(tuple(self.tiles[tile] for tile in self.grids[row].tolist()), self.width)
