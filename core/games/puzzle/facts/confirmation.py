"""A second method for the smallest 3x3 puzzles, which uses the solver and no table."""

from itertools import combinations
from string import ascii_lowercase

from core.board import Board, neighbours
from core.games.puzzle.model import OPEN, Puzzle
from core.games.puzzle.solving.solver import solve_puzzle
from core.games.puzzle.solving.verdict import Uniqueness

_BOARD = Board(tuple(ascii_lowercase[:9]), 3)


def _pairs(board: Board) -> set[str]:
    tiles = board.tiles
    return {
        tiles[cell] + tiles[other]
        for cell, around in enumerate(neighbours(3, 3))
        for other in around
        if tiles[cell] < tiles[other]
    }


def two_letter_puzzles(clues: int) -> list[tuple[str, ...]]:
    """Every list of this many two-letter clues that fixes ABC/DEF/GHI, with its tiles known.

    A rival board refutes every list that it holds, so few lists need the solver themselves.
    """
    bits = {pair: 1 << bit for bit, pair in enumerate(sorted(_pairs(_BOARD)))}
    undecided = list(map(sum, combinations(bits.values(), clues)))
    unique = []
    while undecided:
        chosen = undecided.pop()
        words = tuple(pair for pair, bit in bits.items() if chosen & bit)
        answer = solve_puzzle(Puzzle(3, words, (OPEN,) * 9, _BOARD.tiles))
        if answer.verdict is Uniqueness.UNIQUE:
            unique.append(words)
        for rival in answer.boards:
            if rival.canonical() != _BOARD.canonical():
                broken = sum(bits[pair] for pair in bits.keys() - _pairs(rival))
                undecided = [mask for mask in undecided if mask & broken]
    return sorted(unique)
