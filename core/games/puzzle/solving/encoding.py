"""A puzzle as clauses for a SAT solver.

The unknowns are where each *piece* lies. A piece is one physical tile: there is one for each tile
known to be on the board, and a *spare* with an unknown face for each cell left over. A clue
chooses a piece for each of its letters, and consecutive pieces are *linked*, which means that they
touch. Clues share the links, so what the solver learns about one clue holds for all of them.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, count, pairwise, product
from math import ceil, isqrt

from pysat.card import ITotalizer
from pysat.solvers import Solver

from core.board import neighbours
from core.games.puzzle.geometry import (
    FEWEST_NEIGHBOURS,
    MOST_NEIGHBOURS,
    Symmetry,
    symmetries,
    symmetries_keeping,
)
from core.games.puzzle.model import OPEN, Grid, Puzzle, spell

FEW_OPTIONS = 9
"""Up to here, pairs are as short as a table. At least 3, or a table would not shrink."""
ORIENTING_PIECES = 4
"""Four pieces never lie on one mirror line of a 3x3 board, and seldom of a larger one."""

Choice = dict[int, int]
"""For each piece that a letter of a clue may use, the variable saying that it does."""


class Encoding:
    """Adds a puzzle's clauses to `sat`. The puzzle has passed `obstacles.plain_obstacle`."""

    def __init__(self, puzzle: Puzzle, sat: Solver, *, reused: bool = False) -> None:
        self._puzzle = puzzle
        self._add = sat.add_clause
        self._variables = count(1)
        self._true = next(self._variables)
        self._false = -self._true
        self._add([self._true])
        self._around = neighbours(puzzle.size, puzzle.size)
        self._known = puzzle.known_tiles()
        self._pieces = sorted(self._known.elements())
        self._spares = range(len(self._pieces), puzzle.cells)
        # Clauses for every pair are slow to write, and repay it only in long or repeated searches.
        self._by_pairs = reused or bool(self._spares)
        self._links: dict[tuple[int, int], int] = {}
        self.holds = dict(zip(puzzle.words, self._new(len(puzzle.words)), strict=True))
        """For each clue, the variable that switches it on."""

        # shows[tile][cell], lies[piece][cell] and faces[spare][tile] are variables.
        faces = sorted(self._known) + [OPEN] * bool(self._spares)  # OPEN: a letter in no clue.
        self._shows = {tile: self._places(tile) for tile in faces}
        self._lies = [self._shows[t] if self._is_only(t) else self._places(t) for t in self._pieces]
        self._lies += [self._new(puzzle.cells) for _ in self._spares]
        self._faces = {
            spare: {tile: next(self._variables) for tile in self._shows} for spare in self._spares
        }

        self._fill_board()
        self._choices = self._trace_clues()
        self._order_spares(self._choices)
        self._limit_links()
        self._orient(symmetries_keeping(puzzle.given), self._best_connected(), [])

    def read(self, model: Sequence[int]) -> Grid:
        """The board of a model, with an open cell wherever a spare is of no use."""
        true = set(model)
        idle = [s for s in self._spares if not any(choice[s] in true for choice in self._choices)]
        return tuple(
            given
            if any(self._lies[spare][cell] in true for spare in idle)
            else next(tile for tile, shows in self._shows.items() if shows[cell] in true)
            for cell, given in enumerate(self._puzzle.given)
        )

    def forbid(self, grid: Grid) -> None:
        """Rule out a board, with its rotations and reflections."""
        for symmetry in symmetries(self._puzzle.size):
            self._add([-self._shows[grid[source]][cell] for cell, source in enumerate(symmetry)])

    def _new(self, how_many: int) -> list[int]:
        return [next(self._variables) for _ in range(how_many)]

    def _places(self, tile: str) -> list[int]:
        """A variable for each cell that the givens leave possible, which saves many clauses."""
        given = self._puzzle.given
        is_settled = not self._spares and given.count(tile) == self._known[tile]
        possible = (tile,) if is_settled else (tile, OPEN)
        return [next(self._variables) if shown in possible else self._false for shown in given]

    def _is_only(self, tile: str) -> bool:
        return self._known[tile] == 1 and not self._spares

    def _exactly_one(self, variables: Iterable[int]) -> None:
        options = [variable for variable in variables if variable != self._false]
        self._add(options)
        self._at_most_one(options)

    def _at_most_one(self, options: list[int]) -> None:
        if self._by_pairs or len(options) <= FEW_OPTIONS:
            for first, second in combinations(options, 2):
                self._add([-first, -second])
            return
        # Laid out in a table, one row and one column fix an option: far fewer clauses than pairs.
        width = isqrt(len(options))
        rows, columns = self._new(ceil(len(options) / width)), self._new(width)
        for option, (row, column) in zip(options, product(rows, columns), strict=False):
            self._add([-option, row])
            self._add([-option, column])
        self._at_most_one(rows)
        self._at_most_one(columns)

    def _fill_board(self) -> None:
        # Saying it by cell and by piece is redundant, and spares the solver a pigeonhole proof.
        for lies in self._lies:
            self._exactly_one(lies)
        for faces in self._faces.values():
            self._exactly_one(faces.values())
        for cell, given in enumerate(self._puzzle.given):
            self._exactly_one(lies[cell] for lies in self._lies)
            if len(self._known) < self._puzzle.cells:
                self._exactly_one(shows[cell] for shows in self._shows.values())
            if given != OPEN:
                self._add([self._shows[given][cell]])
            for piece, tile in enumerate(self._pieces):
                if not self._is_only(tile):
                    self._add([-self._lies[piece][cell], self._shows[tile][cell]])
            for spare, faces in self._faces.items():
                for tile, face in faces.items():
                    self._add([-self._lies[spare][cell], -face, self._shows[tile][cell]])

    def _trace_clues(self) -> list[Choice]:
        """Link the pieces along each clue. Returns the choices that are left open."""
        clues = sorted(map(spell, self._puzzle.words), key=len, reverse=True)
        # Copies of a tile are interchangeable, so the clue with most of them takes them in order.
        namer = {tile: max(clues, key=lambda clue: clue.count(tile)) for tile in self._known}
        open_choices = []
        for clue in clues:
            holds, choices = self.holds["".join(clue)], []
            for at, tile in enumerate(clue):
                if clue is namer[tile]:
                    choices.append({self._pieces.index(tile) + clue[:at].count(tile): self._true})
                else:
                    choices.append(self._choose(tile))
                    open_choices.append(choices[-1])
            for first, second in combinations(range(len(clue)), 2):
                if clue[first] == clue[second]:
                    for piece in choices[first].keys() & choices[second].keys():
                        self._add([-choices[first][piece], -choices[second][piece]])
            for here, following in pairwise(choices):
                for piece, chosen in here.items():
                    for other, also_chosen in following.items():
                        if piece != other:
                            self._add([-holds, -chosen, -also_chosen, self._link(piece, other)])
        return open_choices

    def _choose(self, tile: str) -> Choice:
        copies = [piece for piece, face in enumerate(self._pieces) if face == tile]
        choice = {piece: next(self._variables) for piece in (*copies, *self._spares)}
        self._exactly_one(choice.values())
        for spare in self._spares:
            self._add([-choice[spare], self._faces[spare][tile]])
        return choice

    def _link(self, piece: int, other: int) -> int:
        pair = (min(piece, other), max(piece, other))
        if pair not in self._links:
            link = self._links[pair] = next(self._variables)
            for first, second in (pair, pair[::-1]):
                here, there = self._lies[first], self._lies[second]
                for cell, around in enumerate(self._around):
                    if here[cell] != self._false:
                        self._add([-link, -here[cell], *[there[near] for near in around]])
        return self._links[pair]

    def _order_spares(self, choices: list[Choice]) -> None:
        """Spares are interchangeable too, so each is first used after the one before it."""
        for earlier, spare in pairwise(self._spares):
            earlier_was_used = self._false
            for choice in choices:
                self._add([-choice[spare], earlier_was_used])
                by_now = next(self._variables)
                self._add([-by_now, earlier_was_used, choice[earlier]])
                earlier_was_used = by_now

    def _limit_links(self) -> None:
        """A piece has no more links than its cell has neighbours, which is slow to learn."""
        for piece, lies in enumerate(self._lies):
            links = [link for pair, link in self._links.items() if piece in pair]
            if len(links) <= FEWEST_NEIGHBOURS:
                continue
            with ITotalizer(links, MOST_NEIGHBOURS, next(self._variables)) as counter:
                self._variables = count(counter.top_id + 1)
                for clause in counter.cnf.clauses:
                    self._add(clause)
                more_than = counter.rhs
                for cell, around in enumerate(self._around):
                    if len(around) < len(more_than):
                        self._add([-lies[cell], -more_than[len(around)]])

    def _best_connected(self) -> list[int]:
        partners = self._puzzle.partners()
        links = [len(partners[tile]) / self._known[tile] for tile in self._pieces]
        return sorted(range(len(links)), key=lambda piece: -links[piece])[:ORIENTING_PIECES]

    def _orient(self, left: list[Symmetry], pieces: list[int], unless: list[int]) -> None:
        """Search one orientation of eight: a piece takes the first cell it can turn to."""
        if len(left) == 1 or not pieces:
            return
        for cell, lies in enumerate(self._lies[pieces[0]]):
            if any(symmetry[cell] < cell for symmetry in left):
                self._add([*unless, -lies])
            else:
                fixing = [symmetry for symmetry in left if symmetry[cell] == cell]
                self._orient(fixing, pieces[1:], [*unless, -lies])
