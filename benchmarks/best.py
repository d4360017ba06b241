"""How much CPU time one process of `tumbleword best` takes to reach a score, from random starts.

The seeds are those of `tumbleword best --seed N`. Loading the list and the engine is not counted.
"""

from math import inf
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import typer

from core.lexicon import load_lexicon
from core.solver.best import BestSearch, ScoredBoard, better
from core.solver.scorer import Engine, fastest_engine


def run(
    search: BestSearch, engine: Engine, target: float, seconds: float
) -> tuple[ScoredBoard, float]:
    steps = search.steps(range(10**9), engine)
    best, started = next(steps).best, process_time()
    while best.points < target and process_time() - started < seconds:
        best = better(best, next(steps).best)
    return best, process_time() - started


def main(
    words: Path | None = None,
    size: int = 3,
    target: int | None = None,
    seconds: float = 5,
    runs: int = 10,
    first_seed: int = 1,
    engine: Engine | None = None,
) -> None:
    """With no target, it is the best that a full-length run finds with seed 0."""
    lexicon, engine, times = load_lexicon(words), engine or fastest_engine(), []
    if target is None:
        target = run(BestSearch(lexicon, size, None, Random(0)), engine, inf, seconds)[0].points
    for seed in range(first_seed, first_seed + runs):
        search = BestSearch(lexicon, size, None, Random(seed))
        best, spent = run(search, engine, target, seconds)
        print(f"Seed {seed}: {best.board}, {best.points} points, {spent:.1f} CPU s", flush=True)
        times += [spent] * (best.points >= target)
    print(f"{len(times)} of {runs} runs reached {target} within {seconds:g} CPU s")
    if times:
        print(
            f"They took {min(times):.1f} to {max(times):.1f}, with a median of {median(times):.1f}"
        )


if __name__ == "__main__":
    typer.run(main)
