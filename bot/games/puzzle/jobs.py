"""What workers do for puzzles. They are the only processes of the bot that load pysat."""

import time
from random import Random

from core.games.puzzle.attempt import Kind
from core.games.puzzle.facts.theorems import Facts
from core.games.puzzle.model import Level, ProvedPuzzle, Puzzle
from core.games.puzzle.solving.verdict import SolverResult
from core.language import Language


def make(kinds: list[Kind], language: Language, random: Random) -> list[ProvedPuzzle]:
    from core.games.puzzle.making.generator import generate

    return [generate(size, level, language.lexicon, random) for size, level in kinds]


def solve(puzzle: Puzzle, seconds: float) -> SolverResult:
    from core.games.puzzle.solving.solver import solve_puzzle

    deadline = time.monotonic() + seconds
    return solve_puzzle(puzzle, lambda: time.monotonic() > deadline)


def make_around(
    words: tuple[str, ...], size: int, level: Level, language: Language, random: Random
) -> ProvedPuzzle:
    from core.games.puzzle.making.own_words import generate_around

    return generate_around(words, size, level, language, random)


def facts(size: int) -> Facts:
    from core.games.puzzle.facts.three_by_three import facts_for

    return facts_for(size)
