"""The puzzle solver beside a plain encoding on the same SAT engine, in CPU time in one run.

The plain encoding has a variable for each tile in each cell and for each clue letter in each cell.
Both find a board, forbid its eight orientations, and search again; both times include encoding.
A plain run is stopped at a cap, so where it says `>` the ratio is a lower bound.

Last come 5x5 puzzles with repeated letters and unknown tiles, each some words of a dealt board:
any familiar ones, and then the longest, which leave far less room.
"""

from collections import Counter
from collections.abc import Callable
from itertools import combinations, pairwise
from random import Random
from statistics import geometric_mean, median
from time import process_time

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver

from core.board import neighbours
from core.dice import dice_set
from core.dice.deal import deal
from core.games.puzzle.geometry import symmetries
from core.games.puzzle.making.generator import generate
from core.games.puzzle.model import OPEN, Level, Puzzle, spell
from core.games.puzzle.notation import parse_puzzle
from core.games.puzzle.solving.solver import ENGINE, SLICE, solve_puzzle
from core.language import EN
from core.lexicon import FAMILIAR, shipped_lexicon
from core.solver import solve

TARGET = 3
CAP_SECONDS = 10
GENERATED = 8
DEALT_SEEDS, DEALT_TARGET = range(20), 18
TIGHT_SEEDS, TIGHT_TARGET = range(7000, 7040), 38
"""The solver was not tuned on these."""
TIGHT_CLUES = 22

DISTINCT = "numeral tides loafs crabs gears flirt"
REPEATED = "riposte antics probes patios let bisect eons escort"
UNKNOWN_TILES = (
    "respite ebbs heir pens rebel bees err shire sheet sit steel beset rib lest let",
    "thesauri zones untrue surer notes stereo shies nurse zest unrest",
)


def plain_clauses(puzzle: Puzzle, pool: IDPool) -> list[list[int]]:
    cells, around = range(puzzle.cells), neighbours(puzzle.size, puzzle.size)
    known, clauses = puzzle.known_tiles(), list[list[int]]()

    def at_most_one(variables: list[int]) -> list[int]:
        clauses.extend([-a, -b] for a, b in combinations(variables, 2))
        return variables

    for cell, given in enumerate(puzzle.given):
        clauses.append(at_most_one([pool.id((tile, cell)) for tile in known]))
        if given != OPEN:
            clauses.append([pool.id((given, cell))])
    if known.total() == puzzle.cells:  # Told or implied; without this it is far slower still.
        for tile, copies in known.items():
            shows = [pool.id((tile, cell)) for cell in cells]
            clauses += CardEnc.equals(shows, copies, vpool=pool).clauses
    for word in puzzle.words:
        tiles = spell(word)
        path = [[pool.id((word, at, cell)) for cell in cells] for at in range(len(tiles))]
        for tile, step in zip(tiles, path, strict=True):
            clauses.append(at_most_one(step))
            clauses += [[-step[cell], pool.id((tile, cell))] for cell in cells]
        for cell in cells:
            at_most_one([step[cell] for step in path])
            clauses += [[-a[cell], *(b[near] for near in around[cell])] for a, b in pairwise(path)]
    return clauses


def plain_verdict(puzzle: Puzzle) -> str:
    pool, deadline, known = IDPool(), process_time() + CAP_SECONDS, puzzle.known_tiles()
    with Solver(name=ENGINE, bootstrap_with=plain_clauses(puzzle, pool)) as sat:
        for verdict in ("none", "unique"):
            found = None
            while found is None:
                if process_time() > deadline:
                    return "unknown"
                sat.conf_budget(SLICE)
                found = sat.solve_limited()
            if not found:
                return verdict
            true = set(sat.get_model())
            board = [
                next(tile for tile in known if pool.id((tile, cell)) in true)
                for cell in range(puzzle.cells)
            ]
            for symmetry in symmetries(puzzle.size):
                sat.add_clause([-pool.id((board[s], cell)) for cell, s in enumerate(symmetry)])
    return "several"


def timed(decide: Callable[[Puzzle], str], puzzle: Puzzle) -> tuple[str, float]:
    started = process_time()
    return decide(puzzle), process_time() - started


def compare(name: str, puzzles: list[Puzzle]) -> None:
    ours, plain, capped = [], [], False
    for puzzle in puzzles:
        verdict, seconds = timed(lambda each: solve_puzzle(each).verdict, puzzle)
        plain_says, plain_seconds = timed(plain_verdict, puzzle)
        assert plain_says in (verdict, "unknown"), puzzle
        capped |= plain_says == "unknown"
        ours.append(seconds)
        plain.append(plain_seconds)
    ratio, over = geometric_mean(plain) / geometric_mean(ours), ">" if capped else " "
    print(
        f"{name:36}{len(puzzles):3}{geometric_mean(ours):9.3f}  {over}{geometric_mean(plain):7.3f}"
        f"  {over}{ratio:5.1f}x{'' if ratio >= TARGET else f'  under {TARGET}x'}"
    )


def dealt_words(random: Random) -> list[str]:
    dice, lexicon = dice_set("5x5"), shipped_lexicon()
    return sorted(solve(deal(dice, lexicon, random), lexicon, dice.scoring.min_length))


def dealt_puzzle(seed: int) -> Puzzle:
    """15 to 25 familiar words of a dealt 5x5 board, and nothing else."""
    random = Random(seed)
    words = [word for word in dealt_words(random) if shipped_lexicon().offers(word, FAMILIAR)]
    return parse_puzzle(" ".join(random.sample(words, random.randint(15, 25))), 5, language=EN)


def tight_puzzle(seed: int) -> Puzzle:
    words = sorted(dealt_words(Random(seed)), key=len, reverse=True)
    return parse_puzzle(" ".join(words[:TIGHT_CLUES]), 5, language=EN)


def capped_verdict(puzzle: Puzzle) -> str:
    deadline = process_time() + CAP_SECONDS
    answer = solve_puzzle(puzzle, lambda: process_time() > deadline)
    assert all(len(puzzle.traced(board.tiles)) == len(puzzle.words) for board in answer.boards)
    return answer.verdict


def report_decided(name: str, puzzles: list[Puzzle], target: int) -> None:
    verdicts, times = zip(*(timed(capped_verdict, puzzle) for puzzle in puzzles), strict=True)
    assert "none" not in verdicts  # The dealt board fits.
    decided = sum(
        verdict != "unknown" and seconds <= CAP_SECONDS
        for verdict, seconds in zip(verdicts, times, strict=True)
    )
    print(
        f"\n5x5, {name}: a verdict on {decided} of {len(puzzles)} within {CAP_SECONDS} s"
        f"{'' if decided >= target else f', under {target}'}"
        f" ({', '.join(f'{count} {verdict}' for verdict, count in Counter(verdicts).items())})"
    )
    print(f"{min(times):.2f} to {max(times):.2f} s, with a median of {median(times):.2f}")


def main() -> None:
    print(f"{'Geometric means':36}  n   ours s   plain s   ratio")
    compare("4x4, distinct letters", [parse_puzzle(DISTINCT, 4, language=EN)])
    compare(
        "4x4, repeats, tiles known", [parse_puzzle(REPEATED, 4, "abceeilnooprsstt", language=EN)]
    )
    for number, words in enumerate(UNKNOWN_TILES, 1):
        compare(f"4x4, repeats, tiles unknown ({number})", [parse_puzzle(words, 4, language=EN)])
    for size in (3, 4, 5):
        made = [generate(size, Level.HARD, shipped_lexicon(), Random(s)) for s in range(GENERATED)]
        compare(f"{size}x{size}, generated hard", [proved.puzzle for proved in made])
    report_decided("familiar words", [*map(dealt_puzzle, DEALT_SEEDS)], DEALT_TARGET)
    report_decided("longest words", [*map(tight_puzzle, TIGHT_SEEDS)], TIGHT_TARGET)


if __name__ == "__main__":
    main()
