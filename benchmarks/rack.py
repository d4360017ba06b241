"""The rack finder beside the two-step baseline, as ratios of CPU time in one run.

The baseline runs one regular expression over the whole list as a single text, which is its
fastest form, and then picks each candidate's letters off the rack one by one. The
whole command is timed beside a Python that only imports numpy and Typer.
"""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from core.language import EN
from core.lexicon import shipped_lexicon
from core.tools.rack import Query, Rack, find, parse_rack
from core.word_index.shelves import shelves

BAG = (
    "eeeeeeeeeeeeaaaaaaaaaiiiiiiiiioooooooonnnnnnrrrrrrttttttllllssssuuuuddddgggbbccmmppffhhvvwwyy"
    "kjxqz"
)
RACKS = 10
TARGET = 25
MIN_SECONDS = 0.05
TURNS = 5
START_TARGET = 2


def two_step(rack: Rack, text: str) -> list[str]:
    own = f"[{rack.letters}]*+"
    shape = own + f"(?:[^\n]{own})?+" * rack.blanks
    if rack.blanks:
        shape = f"(?=.{{3,{len(rack)}}}\n){shape}"
    else:
        shape = f"[{rack.letters}]{{3,{len(rack)}}}+"
    return [word for word in re.findall(f"\n({shape})(?=\n)", text) if picks_off(word, rack)]


def picks_off(word: str, rack: Rack) -> bool:
    tiles, blanks = list(rack.letters), rack.blanks
    for letter in word:
        if letter in tiles:
            tiles.remove(letter)
        elif blanks:
            blanks -= 1
        else:
            return False
    return True


def seconds_each(solve: Callable[[Rack], object], racks: list[Rack]) -> float:
    started, solved = process_time(), 0
    while process_time() - started < MIN_SECONDS:
        for rack in racks:
            solve(rack)
        solved += len(racks)
    return (process_time() - started) / solved


def process_seconds(arguments: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """A new Python's CPU time, which Windows does not give, and its time by the clock."""
    before, started = os.times(), perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
    after = os.times()
    used = after.children_user + after.children_system
    return used - before.children_user - before.children_system, perf_counter() - started


def report_start() -> None:
    commands = ["-c", "import numpy, typer"], ["-m", "bot", "rack", "chicken"]
    with TemporaryDirectory() as folder:
        # Both sides run from bytecode, as installed code does. The first turn writes it.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        _, *turns = [[process_seconds(c, environment) for c in commands] for _ in range(TURNS + 1)]
    for at, kind in enumerate(("of CPU", "by the clock")):
        imports, whole = (median(turn[side][at] for turn in turns) for side in (0, 1))
        if imports:
            print(
                f"tumbleword rack chicken: {whole:.2f} s {kind}, {whole / imports:.2f} times"
                f" importing numpy and Typer (target at most {START_TARGET})"
            )


def main() -> None:
    lexicon, random = shipped_lexicon(), Random(1)
    baseline = partial(two_step, text="\n".join(["", *lexicon.ordered, ""]))
    started = process_time()
    shelves(lexicon)
    print(f"Index of {len(lexicon):,} words: opened in {(process_time() - started) * 1000:.0f} ms")
    report_start()

    def finder(rack: Rack) -> list[str]:
        return find(Query(rack, min_length=3, include_blocked=True), lexicon).words

    print(f"tiles blanks   words  baseline ms  finder ms  ratio (target {TARGET})")
    for tiles in (7, 15):
        for blanks in (0, 1, 2):
            draws = ("".join(random.sample(BAG, tiles - blanks)) for _ in range(RACKS))
            racks = [Rack(letters, blanks) for letters in draws]
            answers = [finder(rack) for rack in racks]
            if [sorted(words) for words in answers] != [baseline(rack) for rack in racks]:
                raise SystemExit("The finder and the baseline disagree.")
            # In turns, so that a busy moment on the machine does not fall on one side alone.
            turns = [
                (seconds_each(baseline, racks), seconds_each(finder, racks)) for _ in range(TURNS)
            ]
            slow, fast = map(median, zip(*turns, strict=True))
            print(
                f"{tiles:5} {blanks:6} {sum(map(len, answers)) // RACKS:7,} {slow * 1000:12.1f}"
                f" {fast * 1000:10.2f} {slow / fast:6.0f}"
            )
    for name in ("4x4", "6x6"):
        rack = parse_rack(name, language=EN)
        seconds = seconds_each(finder, [rack])
        print(f"All {name} dice: {len(finder(rack)):,} words in {seconds * 1000:.0f} ms")


if __name__ == "__main__":
    main()
