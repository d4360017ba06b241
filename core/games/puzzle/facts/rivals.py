"""The other ways to lay out a board of distinct letters, for boards too large to try them all.

edge    two cells that touch. A set of edges is a mask, with a bit for each of `KingGraph.edges`
rival   a rearrangement of the tiles that is no rotation or reflection, and so breaks some edge

A tile is named by the cell that it starts in. docs/puzzle-mathematics.md explains the methods.
"""

from itertools import combinations

from core.games.puzzle.geometry import cells_in, symmetries, touching

POLISHING_STEPS = 300
"""How long to look for a better rival once there is one."""


class KingGraph:
    def __init__(self, size: int) -> None:
        self.size, self.around = size, touching(size)
        self.cells = range(size * size)
        self.edges = [(a, b) for a, b in combinations(self.cells, 2) if self.around[a] >> b & 1]
        self.bit = [[0] * len(self.cells) for _ in self.cells]
        """The edge between two cells as a mask, which is 0 where they do not touch."""
        for index, (a, b) in enumerate(self.edges):
            self.bit[a][b] = self.bit[b][a] = 1 << index

    def ends(self, edges: int) -> list[tuple[int, int]]:
        return [self.edges[index] for index in cells_in(edges)]

    def orientations(self, edges: int) -> set[int]:
        ends = self.ends(edges)
        return {sum(self.bit[turn[a]][turn[b]] for a, b in ends) for turn in symmetries(self.size)}


def paths_through(degree: int) -> int:
    """How many three-letter paths have a cell with this many edges as their middle."""
    return degree * (degree - 1)


def most_paths_kept(graph: KingGraph) -> int:
    """The most three-letter paths that any rival keeps, by branch and bound."""
    around = graph.around
    order = sorted(graph.cells, key=lambda tile: -around[tile].bit_count())
    whole = [paths_through(around[tile].bit_count()) for tile in order]
    best = 0

    def at_most(cell_of: dict[int, int]) -> int:
        """What is kept if every edge that still could survives. It is exact on a full board."""
        paths, taken = sum(whole[len(cell_of) :]), sum(1 << cell for cell in cell_of.values())
        for tile, cell in cell_of.items():
            partners = [cell_of.get(partner) for partner in cells_in(around[tile])]
            kept = sum(around[cell] >> other & 1 for other in partners if other is not None)
            room = (around[cell] & ~taken).bit_count()
            paths += paths_through(kept + min(partners.count(None), room))
        return paths

    def extend(cell_of: dict[int, int]) -> None:
        nonlocal best
        tile, free = order[len(cell_of)], set(graph.cells) - set(cell_of.values())
        options = [(at_most(placed := cell_of | {tile: cell}), placed) for cell in free]
        for paths, placed in sorted(options, key=lambda option: -option[0]):
            if paths <= best:
                break
            if len(placed) < len(order):
                extend(placed)
            elif paths < sum(whole):
                best = paths

    extend({})
    return best


def find_rival(graph: KingGraph, kept: int) -> int:
    """The edges broken by a rival that keeps these, preferably few; 0 if there is no such rival."""
    around = graph.around
    partners = [sum(1 << b for b in graph.cells if graph.bit[a][b] & kept) for a in graph.cells]
    order = _most_tied_first(partners)
    earlier = [[t for t in order[:at] if around[tile] >> t & 1] for at, tile in enumerate(order)]
    cell_of = list(graph.cells)
    best, steps_left = (1 << len(graph.edges) + 1) - 1, None

    def extend(at: int, free: int, broken: int) -> None:
        nonlocal best, steps_left
        if steps_left == 0 or broken.bit_count() >= best.bit_count():
            return
        steps_left = steps_left and steps_left - 1
        if at == len(order):
            if broken:
                best, steps_left = broken, POLISHING_STEPS
            return
        tile, options, waiting = order[at], free, partners[order[at]].bit_count()
        for other in earlier[at]:
            if partners[tile] >> other & 1:
                options &= around[cell_of[other]]
                waiting -= 1
        for cell in sorted(cells_in(options), key=lambda cell: cell != tile):
            if (around[cell] & free).bit_count() >= waiting:
                cell_of[tile] = cell
                apart = (other for other in earlier[at] if not graph.bit[cell][cell_of[other]])
                extend(at + 1, free ^ 1 << cell, broken | sum(graph.bit[tile][o] for o in apart))

    extend(0, (1 << len(order)) - 1, 0)
    return 0 if steps_left is None else best


def _most_tied_first(partners: list[int]) -> list[int]:
    """The tiles, each time the one with most partners among those before it."""
    order, placed = list[int](), 0
    while left := [tile for tile in range(len(partners)) if not placed >> tile & 1]:
        ties = [((partners[t] & placed).bit_count(), partners[t].bit_count(), t) for t in left]
        order.append(max(ties)[-1])
        placed |= 1 << order[-1]
    return order
