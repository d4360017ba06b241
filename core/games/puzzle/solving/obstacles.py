"""Reasons that no board fits, of the kind that counting alone finds."""

from collections import Counter
from math import ceil

from core.errors import quoted
from core.games.puzzle.geometry import MOST_NEIGHBOURS
from core.games.puzzle.model import Puzzle, shown, spell
from core.i18n import all_of, tr, trn


def plain_obstacle(puzzle: Puzzle) -> str | None:
    board = {"size": f"{puzzle.size}×{puzzle.size}", "cells": puzzle.cells}
    for word in puzzle.words:
        tiles, clue = spell(word), quoted(word.upper())
        if "q" in tiles:
            return tr("{word} has a Q without a U, and Q comes only as the Qu tile.", word=clue)
        if len(tiles) > puzzle.cells:
            return trn(
                "{word} needs {count} tile, and a {size} board has {cells}.",
                "{word} needs {count} tiles, and a {size} board has {cells}.",
                len(tiles),
                word=clue,
                **board,
            )

    needed, known = puzzle.needed_tiles(), puzzle.known_tiles()
    if needed.total() > puzzle.cells:
        return trn(
            "There are too many letters: {count} tile is needed, and a {size} board has {cells}.",
            "There are too many letters: {count} tiles are needed, and a {size} board has {cells}.",
            needed.total(),
            **board,
        )
    if missing := needed - known:
        names = all_of([shown(tile) for tile in sorted(missing.elements())])
        return tr("The tiles are short of {tiles}.", tiles=names)

    room = Counter[str]()
    for tile, partners in puzzle.partners().items():
        room[tile] = max(ceil(len(partners) / MOST_NEIGHBOURS) - known[tile], 0)
        if room.total() > puzzle.cells - known.total():
            # Translators: {letters} is always a number over 8.
            return tr(
                "{tile} must touch {letters} different letters, a tile has at most 8 neighbours,"
                " and there is no cell for another {tile}.",
                tile=shown(tile),
                letters=len(partners),
            )
    return None
