"""What the word tools cost to load and to run. docs/word-tools.md says how quality is scored."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from time import process_time

import psutil

from core.errors import Refusal
from core.invent import Method, inventor
from core.lexicon import FAMILIAR, shipped_lexicon
from core.rack.shelves import shelves
from core.wordnet import find_wordnet

WORDS = 5000
LOOK_UPS = 1000


def seconds(job: Callable[[], object]) -> float:
    started = process_time()
    with suppress(Refusal):
        job()
    return process_time() - started


def main() -> None:
    lexicon, process = shipped_lexicon(), psutil.Process()
    builds = {f"{method} model": partial(inventor, lexicon, method) for method in Method}
    for name, build in (builds | {"rack index": partial(shelves, lexicon)}).items():
        before, spent = process.memory_info().rss, seconds(build)
        grown = (process.memory_info().rss - before) / 1e6
        print(f"{name}: built in {spent:.2f} s, {grown:+.1f} MB resident")

    times = {m: seconds(partial(inventor(lexicon, m).invent, Random(1), WORDS)) for m in Method}
    for method, spent in times.items():
        ratio = spent / times[Method.TRIGRAM]
        print(
            f"{method}: {WORDS / spent:,.0f} words a second, {ratio:.1f} times the trigram's time"
        )
    impossible = partial(inventor(lexicon).invent, Random(1), 1, "xq", 3)
    print(f"An impossible request ends in {seconds(impossible) * 1000:.0f} ms")

    if wordnet := find_wordnet():
        sample, started = Random(1).sample(lexicon.offered(FAMILIAR), LOOK_UPS), process_time()
        defined = sum(bool(wordnet.senses(word)) for word in sample)
        each = (process_time() - started) / LOOK_UPS * 1000
        print(f"WordNet defines {defined / LOOK_UPS:.1%} of familiar words, in {each:.1f} ms each")


if __name__ == "__main__":
    main()
