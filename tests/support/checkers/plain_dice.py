"""A plain check that dice can show some tiles, sharing no code with the product."""

from pysat.card import CardEnc, EncType
from pysat.formula import IDPool
from pysat.solvers import Solver


def can_roll(tiles, dice):
    """Whether each tile can have a die of its own, as a SAT solver sees it."""
    ids = IDPool()
    with Solver() as solver:
        for cell, tile in enumerate(tiles):
            solver.add_clause([ids.id((cell, n)) for n, die in enumerate(dice) if tile in die])
        for n in range(len(dice)):
            cells = [ids.id((cell, n)) for cell in range(len(tiles))]
            if len(cells) > 1:
                solver.append_formula(CardEnc.atmost(cells, encoding=EncType.pairwise).clauses)
        return solver.solve()
