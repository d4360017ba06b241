"""How the levels differ, and the CPU time that making a puzzle and a hint takes."""

from random import Random
from statistics import mean, median
from time import process_time

from core.lexicon import shipped_lexicon
from core.puzzle.boards import clue_words
from core.puzzle.deduction import walk
from core.puzzle.generator import generate
from core.puzzle.hints import give_hint
from core.puzzle.model import OPEN, Level, ProvedPuzzle
from core.puzzle.position import Technique

PUZZLES = 20


def slowest_hint(proved: ProvedPuzzle) -> float:
    grid, slowest = proved.puzzle.given, 0.0
    while OPEN in grid:
        started = process_time()
        grid = give_hint(proved, grid).grid
        slowest = max(slowest, process_time() - started)
    return slowest


def measure(size: int, level: Level) -> str:
    made, seconds = [], []
    for seed in range(PUZZLES):
        started = process_time()
        made.append(generate(size, level, shipped_lexicon(), Random(seed)))
        seconds.append(process_time() - started)
    puzzles = [proved.puzzle for proved in made]
    steps = [step.technique for puzzle in puzzles for step in walk(puzzle) or ()]
    cells = [
        f"{size}x{size} {level}",
        f"{mean(len(puzzle.words) for puzzle in puzzles):.1f}",
        f"{mean(puzzle.cells - puzzle.given.count(OPEN) for puzzle in puzzles):.1f}",
        *(f"{steps.count(technique) / PUZZLES:.1f}" for technique in Technique),
        f"{median(seconds):.2f} / {max(seconds):.2f}",
        f"{max(map(slowest_hint, made)) * 1000:.0f}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    clue_words(shipped_lexicon())
    techniques = " | ".join(technique.name.capitalize() for technique in Technique)
    print(f"Means of {PUZZLES} puzzles; steps are counted by the technique that they need.")
    print(f"| Puzzle | Clues | Given | {techniques} | Making, median / worst s | Worst hint ms |")
    for size in (3, 4, 5):
        for level in Level:
            print(measure(size, level), flush=True)


if __name__ == "__main__":
    main()
