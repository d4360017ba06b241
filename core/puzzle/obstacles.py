"""Reasons that no board fits, of the kind that counting alone finds."""

from collections import Counter
from math import ceil

from core.errors import quoted
from core.puzzle.geometry import MOST_NEIGHBOURS
from core.puzzle.model import Puzzle, listed, shown, spell


def plain_obstacle(puzzle: Puzzle) -> str | None:
    board = f"a {puzzle.size}×{puzzle.size} board has {puzzle.cells}"
    for word in puzzle.words:
        tiles = spell(word)
        if "q" in tiles:
            return f"{quoted(word.upper())} has a Q without a U, and Q comes only as the Qu tile."
        if len(tiles) > puzzle.cells:
            return f"{quoted(word.upper())} needs {len(tiles)} tiles, and {board}."

    needed, known = puzzle.needed_tiles(), puzzle.known_tiles()
    if needed.total() > puzzle.cells:
        return f"There are too many letters: {needed.total()} tiles are needed, and {board}."
    if missing := needed - known:
        return f"The tiles are short of {listed(map(shown, sorted(missing.elements())))}."

    room = Counter[str]()
    for tile, partners in puzzle.partners().items():
        room[tile] = max(ceil(len(partners) / MOST_NEIGHBOURS) - known[tile], 0)
        if room.total() > puzzle.cells - known.total():
            return (
                f"{shown(tile)} must touch {len(partners)} different letters, a tile has at most"
                f" {MOST_NEIGHBOURS} neighbours, and there is no cell for another {shown(tile)}."
            )
    return None
