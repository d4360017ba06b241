"""The CPU time that making a puzzle takes in each installed language, and how often it fails."""

from itertools import product
from random import Random
from statistics import median
from time import process_time

from core.errors import Refusal
from core.games.puzzle.making.boards import clue_words
from core.games.puzzle.making.generator import generate
from core.games.puzzle.model import Level
from core.language import Language, installed_languages

PUZZLES = 3
"""Of each size and level."""


def measure(language: Language) -> str:
    cells, failures = [language.code, f"{len(clue_words(language.lexicon).lexicon):,}"], 0
    for size in (3, 4, 5):
        seconds = []
        for level, seed in product(Level, range(PUZZLES)):
            started = process_time()
            try:
                generate(size, level, language.lexicon, Random(seed))
            except Refusal:
                failures += 1
            seconds.append(process_time() - started)
        cells.append(f"{median(seconds):.2f} / {max(seconds):.2f}")
    return f"| {' | '.join(cells)} | {failures} |"


def main() -> None:
    print(f"Median / worst CPU seconds, over {PUZZLES} puzzles of each level")
    print("| Language | Clue words | 3x3 | 4x4 | 5x5 | Failures |")
    for language in installed_languages():
        print(measure(language), flush=True)


if __name__ == "__main__":
    main()
