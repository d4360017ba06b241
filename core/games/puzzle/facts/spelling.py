"""Lettering a board so that real three-letter words trace a given set of edges."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise, permutations

from pysat.formula import IDPool
from pysat.solvers import Solver

from core.games.puzzle.solving.solver import ENGINE


def words_tracing(edges: Sequence[tuple[int, int]], words: Iterable[str]) -> list[str] | None:
    """Three-letter words that use each edge once, with a different letter in every cell."""
    usable = [word for word in words if len(word) == len(set(word)) == 3 and "q" not in word]
    cells, letters = sorted({cell for edge in edges for cell in edge}), sorted(set("".join(usable)))
    paths = [
        path
        for path in permutations(cells, 3)
        if all(step in edges or step[::-1] in edges for step in pairwise(path))
    ]
    variable = IDPool().id
    with Solver(name=ENGINE) as sat:

        def at_most_one(options: list[int]) -> list[int]:
            sat.append_formula([-a, -b] for a, b in combinations(options, 2))
            return options

        for cell in cells:
            at_most_one([variable((cell, letter)) for letter in letters])
        for letter in letters:
            at_most_one([variable((cell, letter)) for cell in cells])
        for edge in edges:
            using = (path for path in paths if set(edge) in map(set, pairwise(path)))
            sat.add_clause(at_most_one([variable(path) for path in using]))
        for path in paths:
            sat.add_clause([-variable(path), *(variable((path, word)) for word in usable)])
            for word in usable:
                spelled = map(variable, zip(path, word, strict=True))
                sat.append_formula([-variable((path, word)), shows] for shows in spelled)
        if not sat.solve():
            return None
        true = set(sat.get_model())
    taken = [path for path in paths if variable(path) in true]
    return sorted(word for path in taken for word in usable if variable((path, word)) in true)
