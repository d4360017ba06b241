"""python -m benchmarks.names [--fit]: how well the parts of a name tell whether it is worth using.

name_verdicts.jsonl.gz has a line for each errand: its kind, its words, and the names made for it.
A name is its verdict, its merit before any worth was added, its pattern, and its slots' letters.
name_words.txt rates words by themselves, which helps with those that few names had.
Both are model-labelled. `--fit` also writes the worth that the bot uses.
"""

import gzip
import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

import data
from core.language import EN
from core.tools.invent.kinds.grammar import SLOT, Kind, grammar_of
from core.tools.invent.kinds.merit import WORD, WORTH_FILE, worth_key

FOLDS, STEPS, PENALTY = 5, 400, 4.0
SCALE, LEAST = 1.6, 0.15
"""Merit for each unit of log odds, and the least worth that is kept."""


class Verdict(NamedTuple):
    errand: int
    fold: int
    """By the errand's words, since one may have been rated in several rounds."""
    is_good: bool
    merit: float
    traits: list[str]


def word_ratings() -> dict[str, str]:
    text = Path(__file__).with_name("name_words.txt").read_text("utf-8")
    return dict(line.split() for line in text.splitlines()[1:])


def traits_of(kind: str, key: str, ratings: dict[str, str]) -> list[str]:
    """A word's worth is partly the same for every kind, and for every word rated as it is."""
    slot, _, word = key.partition(" ")
    if slot != WORD:
        return [f"{kind}/{key}"]
    alike = [f"{kind}/rated {n}{digit}" for n, digit in enumerate(ratings.get(word, ""))]
    return [f"{kind}/{key}", f"/{key}", *alike]


def verdicts(ratings: dict[str, str]) -> list[Verdict]:
    found = []
    with gzip.open(Path(__file__).with_name("name_verdicts.jsonl.gz")) as file:
        for errand, (kind, about, names) in enumerate(map(json.loads, file)):
            for is_good, merit, pattern, *letters in names:
                keys = (pattern, *map(worth_key, SLOT.findall(pattern), letters))
                traits = [trait for key in keys for trait in traits_of(kind, key, ratings)]
                found.append(Verdict(errand, crc32(about.encode()) % FOLDS, is_good, merit, traits))
    return found


def fitted(rows: Sequence[Verdict]) -> dict[str, float]:
    """Logistic regression by Adam. Each errand has a term, since some are harder to please."""
    columns: dict[str, int] = defaultdict(lambda: len(columns))
    cells = [
        (n, columns[trait], value)
        for n, row in enumerate(rows)
        for trait, value in (
            *((trait, 1) for trait in row.traits),
            *(("merit", row.merit), ("always", 5), (f"errand {row.errand}", 1.5)),
        )
    ]
    row_of, column_of, values = map(np.array, zip(*cells, strict=True))
    wanted = np.array([row.is_good for row in rows])
    weights, speed, scale = np.zeros((3, len(columns)))
    for step in range(STEPS):
        misses = 1 / (1 + np.exp(-np.bincount(row_of, weights[column_of] * values))) - wanted
        slope = np.bincount(column_of, misses[row_of] * values) + PENALTY * weights
        speed, scale = 0.9 * speed + 0.1 * slope, 0.95 * scale + 0.05 * slope**2
        weights = weights - 0.05 * (1 - step / STEPS) * speed / (np.sqrt(scale) + 1e-6)
    return dict(zip(columns, weights.tolist(), strict=True))


def cross_validate(rows: Sequence[Verdict]) -> None:
    errands = defaultdict(list)
    for fold in range(FOLDS):
        weights = fitted([row for row in rows if row.fold != fold])
        for row in (row for row in rows if row.fold == fold):
            worth = SCALE * sum(weights.get(trait, 0) for trait in row.traits)
            errands[row.errand].append((row.is_good, row.merit, row.merit + worth))
    print(f"{len(rows)} names, {np.mean([row.is_good for row in rows]):.1%} worth using")
    for column, label in (1, "merit alone"), (2, "merit and worth, cross-validated"):
        ranked = (sorted(names, key=lambda name: -name[column]) for names in errands.values())
        share = np.mean([name[0] for names in ranked for name in names[:3]])
        print(f"An errand's best three by {label}: {share:.1%}")


def write_worth(weights: dict[str, float], ratings: dict[str, str]) -> None:
    words = {*ratings, *(name.split(" ", 1)[1] for name in weights if name.startswith("/"))}
    table = {}
    for kind in Kind:
        seen = (name.partition("/")[2] for name in weights if name.startswith(f"{kind}/"))
        patterns = {each for form in grammar_of(EN).forms[kind] for each in form.patterns}
        slots = {worth_key(slot, "").strip() for slot in SLOT.findall(" ".join(patterns))}
        keys = {key for key in seen if key in patterns or key.split()[0] in slots}
        worth = {
            key: SCALE * sum(weights.get(trait, 0) for trait in traits_of(kind, key, ratings))
            for key in sorted(keys | {f"{WORD} {word}" for word in words})
        }
        table[kind] = {key: round(each, 1) for key, each in worth.items() if abs(each) >= LEAST}
    path = Path(data.__file__).parent / WORTH_FILE
    path.write_text(json.dumps(table, indent=0) + "\n", "utf-8", newline="\n")


def main() -> None:
    rows = verdicts(ratings := word_ratings())
    cross_validate(rows)
    if "--fit" in sys.argv:
        write_worth(fitted(rows), ratings)


if __name__ == "__main__":
    main()
