"""How the levels differ, and the CPU time that making a puzzle and a hint takes."""

from random import Random
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from core.games.puzzle.hints.advice import advise
from core.games.puzzle.hints.deduction import walk
from core.games.puzzle.hints.position import Technique
from core.games.puzzle.hints.stages import last_page, show_page
from core.games.puzzle.making.boards import clue_words
from core.games.puzzle.making.generator import generate
from core.games.puzzle.model import OPEN, Level, ProvedPuzzle
from core.lexicon import shipped_lexicon

PUZZLES = 20
SHORT = 160
"""Characters: about four lines on a phone."""


class Hints(NamedTuple):
    """Those that finish one puzzle."""

    lengths: list[int]
    """Of each step. One that places a tile has two wordings, and the longer counts."""
    most_steps: int
    slowest: float


def follow_hints(proved: ProvedPuzzle) -> Hints:
    grid, lengths, most_steps, slowest = proved.puzzle.given, [], 0, 0.0
    while OPEN in grid:
        started = process_time()
        advice = advise(proved, grid)
        slowest = max(slowest, process_time() - started)
        pages = [len(show_page(advice, page).text) for page in range(2, last_page(advice) + 1)]
        lengths += [*pages[:-2], max(pages[-2:])]
        grid, most_steps = advice.after, max(most_steps, len(advice.inferences))
    return Hints(lengths, most_steps, slowest)


def measure(size: int, level: Level) -> tuple[str, list[int]]:
    made, seconds = [], []
    for seed in range(PUZZLES):
        started = process_time()
        made.append(generate(size, level, shipped_lexicon(), Random(seed)))
        seconds.append(process_time() - started)
    puzzles = [proved.puzzle for proved in made]
    steps = [step.technique for puzzle in puzzles for step in walk(puzzle) or ()]
    hints = [follow_hints(proved) for proved in made]
    longest = [each.most_steps for each in hints]
    cells = [
        f"{size}x{size} {level}",
        f"{mean(len(puzzle.words) for puzzle in puzzles):.1f}",
        f"{mean(puzzle.cells - puzzle.given.count(OPEN) for puzzle in puzzles):.1f}",
        *(f"{steps.count(technique) / PUZZLES:.1f}" for technique in Technique),
        f"{median(longest):g} / {max(longest)}",
        f"{median(seconds):.2f} / {max(seconds):.2f}",
        f"{max(each.slowest for each in hints) * 1000:.0f}",
    ]
    return f"| {' | '.join(cells)} |", [length for each in hints for length in each.lengths]


def main() -> None:
    clue_words(shipped_lexicon())
    techniques = " | ".join(technique.name.capitalize() for technique in Technique)
    print(f"Means of {PUZZLES} puzzles; tiles are counted by the technique that they need.")
    print(
        f"| Puzzle | Clues | Given | {techniques} | Steps in the longest hint, median / most"
        " | Making, median / worst s | Worst hint ms |"
    )
    lengths = []
    for size in (3, 4, 5):
        for level in Level:
            row, more = measure(size, level)
            lengths += more
            print(row, flush=True)
    share = sum(length <= SHORT for length in lengths) / len(lengths)
    print(f"{share:.1%} of {len(lengths)} steps are within {SHORT} characters.", end=" ")
    print(f"The median has {median(lengths):g} and the longest {max(lengths)}.")


if __name__ == "__main__":
    main()
