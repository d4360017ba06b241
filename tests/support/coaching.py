"""Finished rounds for the coach, with no database."""

from dataclasses import replace

from core.board.notation import parse_board
from core.dice import DEFAULT_DICE
from core.games.coach.sheet import Sheet
from core.games.rounds.modes import Entry, Mode, tally
from core.games.rounds.round import Origin, Round, RoundKind
from core.lexicon import Lexicon
from tests.support.boards import BOARD

ROUND = Round(
    guild_id=1,
    channel_id=1,
    started_by=1,
    game=RoundKind.BOGGLE,
    mode=Mode.CLASSIC,
    dice=DEFAULT_DICE,
    origin=Origin.DEALT,
    board=parse_board(BOARD),
    familiar=1,
    penalty=0,
    seconds=180,
    started_at=0,
    ends_at=180,
)


def sheet_of(board, legal, mine):
    """Of a player alone, for whom every legal word is featured."""
    round_ = replace(ROUND, board=parse_board(board))
    table = tally([Entry(1, word) for word in mine], round_.mode, round_.scoring, {})
    return Sheet(round_, table, 1, legal, Lexicon.from_words(legal))


def every_path(board, word, path=()):
    if not word:
        return [path]

    def touches(cell):
        here, last = divmod(cell, board.width), divmod(path[-1], board.width)
        return all(abs(a - b) <= 1 for a, b in zip(here, last, strict=True))

    return [
        whole
        for cell, tile in enumerate(board.tiles)
        if word.startswith(tile) and cell not in path and (not path or touches(cell))
        for whole in every_path(board, word[len(tile) :], (*path, cell))
    ]
