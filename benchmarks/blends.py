"""python -m benchmarks.blends [--fit | PAIRS.csv]: how often the blend that people chose is on top.

With no argument, it cross-validates the ranker on blend_examples.txt, and the judge of worth on
blend_verdicts.txt. `--fit` also writes the weights of both.
A file has the columns first, second and blend, and is measured with the shipped weights.
"""

import csv
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from time import process_time

import numpy as np

import data
from core.lexicon import shipped_lexicon
from core.tools.invent.blends.ranking import WEIGHTS_FILE, WORTH_FILE, blends, likeliest_splices
from core.tools.invent.blends.splices import Pair, Traits, splices

FOLDS, STEPS, PENALTY = 5, 150, 1.0
Example = tuple[str, str, str]


def examples() -> list[Example]:
    text = Path(__file__).with_name("blend_examples.txt").read_text("utf-8")
    return re.findall(r"(\w+)\+(\w+)=(\w+)", text.partition("\n")[2])


def shares(places: Sequence[int]) -> str:
    first, five = (sum(place < top for place in places) / len(places) for top in (1, 5))
    return f"{len(places)} pairs, {first:.1%} first, {five:.1%} in the top five"


def fitted(tables: list[np.ndarray]) -> np.ndarray:
    """Softmax regression by Adam. Each table has a row for each splice, the chosen one first."""
    rows, sizes = np.concatenate(tables), list(map(len, tables))
    starts = np.cumsum([0, *sizes[:-1]])
    weights, speed, scale = np.zeros((3, rows.shape[1]), np.float32)
    for _ in range(STEPS):
        odds = np.exp(rows @ weights)
        odds /= np.repeat(np.add.reduceat(odds, starts), sizes)
        slope = odds @ rows - rows[starts].sum(axis=0) + PENALTY * weights
        speed, scale = 0.9 * speed + 0.1 * slope, 0.95 * scale + 0.05 * slope**2
        weights = weights - 0.03 * speed / (np.sqrt(scale) + 1e-6)
    return weights


def coined() -> list[list[Traits]]:
    traits = []
    for first, second, blend in examples():
        if blend in (made := splices(first, second)):
            pair = Pair(first, second, shipped_lexicon())
            traits.append([pair.traits(word) for word in sorted(made, key=blend.__ne__)])
    return traits


def judged() -> list[list[Traits]]:
    """Each splice against showing nothing, which has no traits."""
    traits = []
    text = Path(__file__).with_name("blend_verdicts.txt").read_text("utf-8")
    for first, second, *good in map(str.split, text.splitlines()[1:]):
        for pair in (first, second), (second, first):
            made = likeliest_splices(*pair, shipped_lexicon())
            traits += [[s.traits, {}] if s.written in good else [{}, s.traits] for s in made]
    return traits


def fit(traits: list[list[Traits]], file: str, is_kept: bool) -> list[int]:
    """Where each chosen row is placed by weights that have not seen it."""
    names = sorted({name for table in traits for row in table for name in row})
    tables = [np.array([[row.get(n, 0) for n in names] for row in t], np.float32) for t in traits]
    places = []
    for fold in range(FOLDS):
        weights = fitted([table for n, table in enumerate(tables) if n % FOLDS != fold])
        scores = (table @ weights for table in tables[fold::FOLDS])
        places += [int((each > each[0]).sum()) for each in scores]
    if is_kept:
        kept = {name: round(float(w), 2) for name, w in zip(names, fitted(tables), strict=True)}
        path = Path(data.__file__).parent / file
        path.write_text(json.dumps(kept, indent=0) + "\n", "utf-8", newline="\n")
    return places


def measure(path: Path) -> None:
    with path.open(encoding="utf-8") as file:
        rows = [(row["first"], row["second"], row["blend"]) for row in csv.DictReader(file)]
    lexicon, places, started = shipped_lexicon(), {}, process_time()
    for first, second, blend in rows:
        best = [each.written for each in blends(first, second, lexicon, 5)]
        places[first, second, blend] = [*best, blend].index(blend) if blend in best else 5
    print(f"All: {shares(list(places.values()))}")
    seen = {key for first, second, blend in examples() for key in ((first, second), blend)}
    unseen = [place for row, place in places.items() if seen.isdisjoint((row[:2], row[2]))]
    print(f"Not among the examples: {shares(unseen)}")
    print(f"Time: {(process_time() - started) / len(rows) * 1000:.1f} ms a pair")


def main() -> None:
    if sys.argv[1:] in ([], ["--fit"]):
        places = fit(coined(), WEIGHTS_FILE, is_kept="--fit" in sys.argv)
        print(f"Cross-validated, on the examples that are splices: {shares(places)}")
        places = fit(judged(), WORTH_FILE, is_kept="--fit" in sys.argv)
        print(f"Cross-validated, {places.count(0) / len(places):.1%} of verdicts agree")
    else:
        measure(Path(sys.argv[1]))


if __name__ == "__main__":
    main()
