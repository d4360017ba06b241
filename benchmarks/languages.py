"""Every language's pack: the words that it takes and features, its deals, and what it costs."""

import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from random import Random
from textwrap import fill

import psutil

from benchmarks.word_checks import CHECKS
from core.dice import DEFAULT_DICE, dice_sets
from core.dice.deal import deal
from core.errors import Refusal
from core.language import Language, language_named, languages
from core.lexicon import FAMILIAR, Lexicon
from core.packs.building.recipe import State, state
from core.solver import solve
from core.tools.rack.finder import Query, find
from core.tools.rack.notation import Rack
from tests.support.checkers.probes import failed_probes, probe_count

BUILD_SECONDS, LOAD_SECONDS, PRIVATE_MB = 60, 0.3, 30
SHOWN_ROLLS = {DEFAULT_DICE: 1500, "master": 300}


def in_a_new_process(job: str, language: Language) -> list[float]:
    program = f"from benchmarks.languages import *; print(*{job}(Language({language.code!r})))"
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    return list(map(float, output.split()))


def build_cost(language: Language) -> tuple[float, float]:
    """CPU seconds, and the most memory seen between steps."""
    from core.packs.building.build import build

    process, sizes = psutil.Process(), []
    build(language, lambda *_: sizes.append(process.memory_info().rss))
    return time.process_time(), max(sizes) / 1e6


def private_mb() -> float:
    """Pages of a mapped file are not counted, since all processes share them."""
    memory = psutil.Process().memory_full_info()
    return (memory.rss - memory.shared if hasattr(memory, "shared") else memory.uss) / 1e6


def load_cost(language: Language) -> tuple[float, float]:
    """CPU seconds and private memory, from nothing loaded to a solved board and a rack."""
    size, began = private_mb(), time.process_time()
    board = dice_sets(language)[DEFAULT_DICE].roll(Random(1))
    words = solve(board, language.lexicon)
    find(Query(Rack(max(words, key=len))), language.lexicon)
    return time.process_time() - began, private_mb() - size


def check_deals(language: Language, deals: int) -> list[str]:
    faults, lexicon = [], language.lexicon
    for dice in dice_sets(language).values():
        random, times, band, good = Random(1), [], dice.familiar_words, 0
        for _ in range(deals):
            began = time.process_time()
            try:
                board = deal(dice, lexicon, random)
            except Refusal:
                continue
            finally:
                times.append(time.process_time() - began)
            words = solve(board, lexicon, dice.scoring.min_length)
            good += sum(lexicon.offers(word, FAMILIAR) for word in words) in band
        print(
            f"  {dice.name:<9} {good} of {deals} deals hold {band[0]} to {band[-1]} familiar words:"
            f" {1000 * sum(times) / deals:.0f} ms each, at worst {1000 * max(times):.0f}"
        )
        if good < deals:
            faults.append(f"{dice.name} deals")
    return faults


def show_featured(language: Language, count: int) -> None:
    """Those that players meet most, by how often they are on a rolled board."""
    lexicon, random, seen = language.lexicon, Random(2), Counter[str]()
    featured = Lexicon.from_words(lexicon.featured(), language)
    for name, rolls in SHOWN_ROLLS.items():
        dice = dice_sets(language)[name]
        for _ in range(rolls):
            seen.update(solve(dice.roll(random), featured, dice.scoring.min_length).keys())
    print(fill(" ".join(lexicon.spelling(word) for word, _ in seen.most_common(count)), 100))


def check_words(language: Language, *, show: bool) -> list[str]:
    faults = []
    for each in CHECKS:
        wrong, tried = each.run(language)
        if not tried:
            print(f"  {each.title}: not measured, for want of a list")
            continue
        counted = tried - len(wrong) if each.must_score else len(wrong)
        print(f"  {each.title}: {counted} of {tried}, {counted / tried:.1%}", *wrong * show)
        if len(wrong) > tried * each.most_wrong:
            faults.append(each.title)
    return faults


def check(language: Language, deals: int, *, rebuild: bool) -> list[str]:
    print(f"{language.code} {language.label}", flush=True)
    faults = []
    if not language.is_shipped and (rebuild or state(language) is not State.READY):
        seconds, peak = in_a_new_process("build_cost", language)
        print(f"  Built in {seconds:.0f} CPU s, with {peak:.0f} MB")
        faults += ["build time"] * (seconds > BUILD_SECONDS)
    lexicon = language.lexicon
    seconds, size = in_a_new_process("load_cost", language)
    print(
        f"  {len(lexicon):,} words, {len(lexicon.featured()):,} featured,"
        f" {len(language.blocklist):,} on the blocklist;"
        f" loaded, solved and racked in {seconds:.3f} CPU s and {size:.1f} MB"
    )
    faults += ["load time"] * (seconds > LOAD_SECONDS) + ["memory"] * (size > PRIVATE_MB)
    if not language.is_shipped:
        failed, probes = failed_probes(language), probe_count(language)
        print(f"  {probes - sum(map(len, failed.values()))} of {probes} probes hold")
        for kind, words in failed.items():
            print(f"    {kind}:", *words)
        faults += ["probes"] * bool(failed or not probes)
    return faults + (check_deals(language, deals) if deals else [])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="all of them by default")
    parser.add_argument("--deals", type=int, default=5, help="for each set of dice")
    parser.add_argument("--rebuild", action="store_true", help="even packs that are up to date")
    parser.add_argument(
        "--show", type=int, nargs="?", const=3000, default=0, help="the most often featured words"
    )
    parser.add_argument("--wrong", action="store_true", help="the words that each check gets wrong")
    options, faults = parser.parse_args(), []
    for language in map(language_named, options.codes or languages()):
        found = check(language, options.deals, rebuild=options.rebuild)
        found += check_words(language, show=options.wrong)
        faults += [f"{language.code} {fault}" for fault in found]
        if options.show:
            show_featured(language, options.show)
    if faults:
        sys.exit(f"Failed: {', '.join(faults)}")


if __name__ == "__main__":
    main()
