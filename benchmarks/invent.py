"""What the word tools cost to load and to run. docs/benchmarks.md says how quality is scored."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from time import process_time

import psutil

from core.errors import Refusal
from core.language import installed_languages
from core.lexicon import FAMILIAR, Lexicon, shipped_lexicon
from core.tools.define.wordnet import find_wordnet
from core.tools.invent import Inventor, Method, Style, inventor
from core.word_index.shelves import shelves

WORDS = 5000
LOOK_UPS = 1000
SAMPLE = 2000


def seconds(job: Callable[[], object]) -> float:
    started = process_time()
    with suppress(Refusal):
        job()
    return process_time() - started


def familiar_shapes(lexicon: Lexicon, style: Style) -> str:
    """How many inventions are an inflection, or a real word with a new tail, over three seeds."""
    openings = {word[:6] for word in lexicon.ordered if len(word) >= 6}
    samples = [inventor(lexicon, style=style).invent(Random(seed), SAMPLE) for seed in (1, 2, 3)]

    def share(test: Callable[[str], bool]) -> str:
        shares = [sum(map(test, words)) / len(words) for words in samples]
        return f"{min(shares):.1%} to {max(shares):.1%}"

    inflected = share(lambda word: word.endswith(("s", "ed", "ing")))
    return f"{inflected} inflected, {share(lambda word: word[:6] in openings)} open as a real word"


def report_languages() -> None:
    """One process meets every language in turn, as a worker may."""
    process = psutil.Process()
    before = process.memory_info()
    for language in installed_languages()[1:]:
        first = partial(inventor, language.lexicon)
        times = (seconds(partial(first_words, partial(first, style=style))) for style in Style)
        each = ", ".join(
            f"{style} {spent:.2f} s" for style, spent in zip(Style, times, strict=True)
        )
        print(f"The first 8 in {language.label}: {each}")
    after = process.memory_info()
    private = [info.rss - getattr(info, "shared", 0) for info in (before, after)]
    print(f"All those languages: {(private[1] - private[0]) / 1e6:+.0f} MB of private memory")


def first_words(build: Callable[[], Inventor]) -> None:
    build().invent(Random(1), 8)


def main() -> None:
    lexicon, process = shipped_lexicon(), psutil.Process()
    makers = {style.value: partial(inventor, lexicon, style=style) for style in Style}
    makers["trigram"] = partial(inventor, lexicon, Method.TRIGRAM)
    builds = {f"{name} model": build for name, build in makers.items()}
    for name, build in (builds | {"rack index": partial(shelves, lexicon)}).items():
        before, spent = process.memory_info().rss, seconds(build)
        grown = (process.memory_info().rss - before) / 1e6
        print(f"{name}: built in {spent:.2f} s, {grown:+.1f} MB resident")

    times = {
        name: seconds(partial(build().invent, Random(1), WORDS)) for name, build in makers.items()
    }
    for name, spent in times.items():
        ratio = spent / times["trigram"]
        print(f"{name}: {WORDS / spent:,.0f} words a second, {ratio:.1f} times the trigram's time")
    for style in Style:
        print(f"{style}: {familiar_shapes(lexicon, style)}")
    impossible = partial(inventor(lexicon).invent, Random(1), 1, "xq", 3)
    print(f"An impossible request ends in {seconds(impossible) * 1000:.0f} ms")
    report_languages()

    if wordnet := find_wordnet():
        sample, started = Random(1).sample(lexicon.offered(FAMILIAR), LOOK_UPS), process_time()
        defined = sum(bool(wordnet.senses(word)) for word in sample)
        each = (process_time() - started) / LOOK_UPS * 1000
        print(f"WordNet defines {defined / LOOK_UPS:.1%} of familiar words, in {each:.1f} ms each")


if __name__ == "__main__":
    main()
