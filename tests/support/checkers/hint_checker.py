"""A sceptical reader of hints, who shares no code with the reasoning that gives them.

It knows the clues, the tiles and the grid, and never the answer. It accepts an inference only
if the reasons that it cites, tried cell by cell and path by path, give what it claims.
"""

import re
from collections import Counter
from itertools import pairwise

from tests.support.puzzles import orientations

DEAD_ENDS = {"no_cell", "no_tile", "no_path", "apart", "crowded"}


class Reader:
    def __init__(self, puzzle, grid):
        self.puzzle, self.size, self.grid = puzzle, puzzle.size, list(grid)
        self.spellings = {word: re.findall("qu|.", word) for word in puzzle.words}
        self.copies = Counter(puzzle.tiles or {t for s in self.spellings.values() for t in s})
        self.copies |= Counter(tile for tile in puzzle.given if tile != ".")
        self.free = {cell for cell, tile in enumerate(grid) if tile == "."}
        self.left = self.copies - Counter(grid)
        self.notes = {tile: set(self.free) for tile in self.left}
        """Where the inferences so far let each unplaced tile go."""
        self.some_copy = {}
        """Cells of which they say only that one holds the tile."""

    def around(self, cell):
        row, column = divmod(cell, self.size)
        return {
            other
            for other in range(self.size**2)
            if max(abs(other // self.size - row), abs(other % self.size - column)) == 1
        }

    def cells_of(self, tile):
        return {cell for cell, held in enumerate(self.grid) if held == tile}

    def beside(self, tile):
        return {cell for own in self.cells_of(tile) for cell in self.around(own)}

    def partners(self, tile):
        pairs = [pair for tiles in self.spellings.values() for pair in pairwise(tiles)]
        return {b for a, b in pairs if a == tile} | {a for a, b in pairs if b == tile}

    def unmet(self, tile):
        assert not self.left[tile]
        return {p for p in self.partners(tile) if not self.cells_of(p) & self.beside(tile)}

    def images(self, cells):
        """Those cells under every turn or flip that leaves the grid as it is."""
        turns = orientations(range(self.size**2), self.size)
        kept = [turn for turn in turns if [self.grid[cell] for cell in turn] == self.grid]
        return {turn[cell] for turn in kept for cell in cells}

    def paths(self, reason):
        assert "".join(reason.letters) in reason.word
        assert reason.word in self.spellings
        noted = {spot.tile: self.recalled(spot) for spot in reason.spots}
        paths = [()]
        for tile in reason.letters:
            cells = self.cells_of(tile) | (noted.get(tile, self.free) if self.left[tile] else set())
            if tile in reason.tiles:
                cells &= self.cells_of(tile) | self.notes[tile]
            paths = [
                (*path, cell)
                for path in paths
                for cell in (cells & self.around(path[-1]) if path else cells)
                if cell not in path
            ]
        return paths

    def recalled(self, spot):
        assert self.notes[spot.tile] <= set(spot.cells), "No earlier step says so"
        assert set(spot.barred) == self.free - set(spot.cells)
        return set(spot.cells)

    def allows(self, reason, tile):
        """The cells that one reason leaves a tile, and whether that binds all of its copies."""
        is_last = self.left[tile] == 1
        match reason.ground:
            case "earlier":
                for spot in reason.spots:
                    self.recalled(spot)
                if tile in self.some_copy:
                    return self.some_copy[tile] & self.notes[tile], False
                return self.notes[tile], True
            case "beside":
                assert tile in self.unmet(reason.about)
                if reason.word:
                    assert {tile, reason.about} in map(set, pairwise(self.spellings[reason.word]))
                return self.beside(reason.about), is_last
            case "near":
                [spot] = reason.spots
                assert spot.tile == reason.about in self.partners(tile)
                assert not self.cells_of(spot.tile)
                cells = {cell for own in self.recalled(spot) for cell in self.around(own)}
                assert not cells & self.cells_of(tile), "A placed copy could serve"
                return cells, is_last
            case "inner" | "room":
                partners = self.partners(tile)
                assert self.copies[tile] == 1
                assert set(reason.letters) in (partners, set())
                return {c for c in self.free if self.has_room(c, partners, reason.ground)}, True
            case "reserved":
                unmet, cells = self.unmet(reason.about), self.beside(reason.about) & self.free
                assert (set(reason.letters), set(reason.cells)) == (unmet, cells)
                assert len(unmet) == len(cells)
                assert tile not in unmet
                return self.free - cells, True
            case "path":
                paths, cells = self.paths(reason), []
                for at, letter in enumerate(reason.letters):
                    used = {path[at] for path in paths}
                    if letter == tile and used <= self.free:
                        cells.append(used)
                assert cells, "A placed copy could serve"
                return (set.intersection(*cells), True) if is_last else (cells, False)

    def has_room(self, cell, partners, ground):
        around = self.around(cell)
        if ground == "inner":
            return len(around) >= len(partners)
        return len(partners - {self.grid[other] for other in around}) <= len(around & self.free)

    def cells_left(self, inference):
        """The sets of cells in which the reasons put every copy, and those for some one copy."""
        [tile], every, some = inference.tiles, set(self.free), []
        for reason in inference.reasons:
            cells, binds_all = self.allows(reason, tile)
            if binds_all:
                every &= cells
            else:
                assert not some, "Two reasons may speak of different copies"
                some = cells if isinstance(cells, list) else [cells]
        return every, [cells & every for cells in some]

    def kept_out(self, inference):
        [cell], out = inference.cells, set()
        for reason in inference.reasons:
            for tile in reason.tiles:
                if reason.ground == "earlier":
                    cells, binds_all = self.notes[tile], True
                else:
                    cells, binds_all = self.allows(reason, tile)
                if binds_all and cell not in cells:
                    out.add(tile)
                    self.notes[tile].discard(cell)
        return out

    def read(self, inference):
        claim, tiles, cells = inference.claim, inference.tiles, set(inference.cells)
        if claim in ("confine", "place"):
            every, some = self.cells_left(inference)
            told = self.images(cells) if inference.mirrored else cells
            assert set(inference.mirrored) <= told
            assert not set(inference.ruled_out) & every
            assert any(found <= told for found in (every, *some))
            if inference.copy == "one" and claim == "confine":
                self.some_copy[tiles[0]] = told
            elif claim == "confine":
                assert every <= told
                self.notes[tiles[0]] &= told
        elif claim == "exclude":
            assert set(tiles) <= self.kept_out(inference)
        elif claim in ("fill", "shortlist", "no_tile"):
            out = self.kept_out(inference)
            if [reason.ground for reason in inference.reasons] == ["earlier"]:  # After trials.
                out = {tile for tile in self.left if not cells & self.notes[tile]}
            assert set(self.left) - out <= set(tiles)
        elif claim == "no_cell":
            every, some = self.cells_left(inference)
            assert len(every) < self.left[tiles[0]] or not all(some)
        elif claim == "no_path":
            [reason] = inference.reasons
            assert not self.paths(reason)
        elif claim == "apart":
            [reason] = inference.reasons
            assert not self.left[tiles[0]]
            assert tiles[0] in self.unmet(reason.about)
        else:
            assert claim == "crowded"
            [reason] = inference.reasons
            unmet, cells = self.unmet(tiles[0]), self.beside(tiles[0]) & self.free
            assert (set(reason.letters), set(reason.cells)) == (unmet, cells)
            assert len(unmet) > len(cells)

    def after(self, cell, tile):
        assert cell in self.free
        assert self.left[tile]
        return Reader(self.puzzle, [tile if c == cell else t for c, t in enumerate(self.grid)])


def check(puzzle, grid, inferences):
    """Gives the placing that the inferences prove, or None if they prove the grid wrong."""
    reader, trial = Reader(puzzle, grid), None
    for inference in inferences:
        if inference.opens_trial:
            assert trial is None
            supposed = inference.supposed
            trial = reader.after(*supposed) if supposed else Reader(puzzle, grid)
        assert inference.is_what_if == (trial is not None)
        (trial or reader).read(inference)
        if trial:
            pencilled = {(c, tile) for c, tile in enumerate(trial.grid) if tile != grid[c]}
            assert pencilled == set(inference.pencilled)
        if inference.claim in DEAD_ENDS:
            if not (trial and supposed):
                return None
            reader.notes[supposed.tile] -= reader.images([supposed.cell])
            trial = None
        elif inference.claim in ("place", "fill"):
            placing = inference.cells[0], inference.tiles[0]
            if not trial:
                return placing
            trial = trial.after(*placing)
    raise AssertionError("The argument stops short")
