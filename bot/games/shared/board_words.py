"""Listing a board's words without holding up the event loop."""

import asyncio

from bot.runtime.workers import Priority, Workers
from core.board import Board
from core.dice import dice_for
from core.games.shared.board_words import board_words
from core.language import Language

SEARCH_SECONDS = 10
# Up to 4x4 the dictionary bounds a search to a fraction of a second; beyond, it gets a worker.
SAFE_TILES = 16


async def solve_typed(
    workers: Workers,
    board: Board,
    language: Language,
    owner: int,
    extra: frozenset[str] = frozenset(),
    priority: Priority = Priority.LOOKUP,
) -> list[str]:
    """The words of a board that a user chose, which may have been built to be slow."""
    search = board, dice_for(board, language).scoring.min_length, extra, language
    if len(board.tiles) <= SAFE_TILES and not extra:
        return await asyncio.to_thread(board_words, *search)
    return await workers.run(
        board_words, *search, seconds=SEARCH_SECONDS, owner=owner, priority=priority
    )
