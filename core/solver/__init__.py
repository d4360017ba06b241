"""Finding the words on boards: `solve` for one board, `core.solver.scorer` for many."""

from core.solver.single import solve

__all__ = ["solve"]
