"""The solver beside a plain Python search, as ratios of CPU time in one run.

Each round times the plain search and then each contender, and a ratio is the median over the
rounds, so a busy machine disturbs it little.
"""

import os
import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryFile
from time import perf_counter, process_time

import typer

from core.board import Board
from core.board.notation import parse_board
from core.dice import dice_for, dice_set
from core.language import EN
from core.lexicon import Lexicon, load_lexicon
from core.solver import solve
from core.solver.batch import Batch
from core.solver.scorer import Engine, Scorer, fastest_engine
from core.word_index.trie import trie_of

ROUNDS = 5
COMMAND_ROUNDS = 3
PLAIN_SHARE = 20
"""The Python searches take one board in this many."""
COMMAND_REPEATS = {Engine.NUMPY: 10, Engine.NUMBA: 100}


class PlainSearch:
    """A depth-first search that prunes with a set of prefixes."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.words = {word for word in lexicon.words if len(word) >= 3} - lexicon.blocked
        self.prefixes = {word[:end] for word in self.words for end in range(1, len(word) + 1)}

    def points(self, board: Board) -> int:
        words, prefixes, tiles, touching = self.words, self.prefixes, board.tiles, board.neighbours
        found = set()

        def extend(prefix: str, cell: int, used: int) -> None:
            if prefix in words:
                found.add(prefix)
            for near in touching[cell]:
                if not used >> near & 1 and (longer := prefix + tiles[near]) in prefixes:
                    extend(longer, near, used | 1 << near)

        for cell, tile in enumerate(tiles):
            extend(tile, cell, 1 << cell)
        return dice_for(board, EN).scoring.total(found)


def board_sets() -> dict[str, list[Board]]:
    random = Random(1)

    def rolled(dice: str, count: int) -> list[Board]:
        return [dice_set(dice).roll(random) for _ in range(count)]

    def near(text: str, count: int) -> list[Board]:
        """The best known board with two letters redrawn, as a search for it would meet."""
        best, boards = parse_board(text), []
        for _ in range(count):
            tiles = list(best.tiles)
            for cell in random.sample(range(len(tiles)), 2):
                tiles[cell] = random.choice(ascii_lowercase.replace("q", ""))
            boards.append(Board(tuple(tiles), best.width))
        return boards

    return {
        "4x4 rolled": rolled("4x4", 2000),
        "4x4 dense": near("pers/latg/sine/ters", 600),
        "5x5 rolled": rolled("5x5", 800),
        "5x5 dense": near("ligdr/manes/ietil/dsrac/sepes", 200),
        "6x6 rolled": rolled("6x6", 400),
    }


def cpu_seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def seconds_each(work: Callable[[Board], object], boards: list[Board]) -> float:
    some = boards[::PLAIN_SHARE]
    return cpu_seconds(lambda: [work(board) for board in some]) / len(some)


def command_seconds(arguments: list[str], lines: str) -> float:
    with TemporaryFile() as boards:
        boards.write(lines.encode())
        boards.seek(0)
        before, started = os.times(), perf_counter()
        command = [sys.executable, "-m", "bot", "score", *arguments]
        subprocess.run(command, stdin=boards, stdout=subprocess.DEVNULL, check=True)
    # Windows does not report the CPU time of children.
    return sum(os.times()[2:4]) - sum(before[2:4]) or perf_counter() - started


def cell(plain: list[float], ours: list[float]) -> str:
    ratio = median(theirs / mine for theirs, mine in zip(plain, ours, strict=True))
    return f"{1 / median(ours):>10,.0f}/s {ratio:>6.1f}x"


def report_loading(words: Path | None) -> Lexicon:
    started = process_time()
    lexicon = load_lexicon(words)
    reading = process_time() - started
    building = cpu_seconds(partial(trie_of, lexicon))
    copy = Lexicon(lexicon.words, lexicon.tiers, lexicon.blocked)
    tracemalloc.start()
    trie = trie_of(copy)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"{len(lexicon):,} words: read in {reading:.2f} s, trie built in {building:.2f} s")
    print(f"{len(trie.nodes):,} nodes: {kept / 1e6:.1f} MB, {peak / 1e6:.1f} MB while building")
    return lexicon


def report_library(lexicon: Lexicon, plain: PlainSearch, engines: list[Engine]) -> None:
    print(f"\n{'':<12}{'plain':>9}", *(f"{name:>20}" for name in ["solve", *engines]))
    for name, boards in board_sets().items():
        batch, scoring = Batch.of(boards), dice_for(boards[0], EN).scoring
        scorers = [Scorer.for_points(lexicon, scoring, engine) for engine in engines]
        expected = [plain.points(board) for board in boards[::PLAIN_SHARE]]
        for scorer in scorers:
            if scorer.score(batch).points[::PLAIN_SHARE].tolist() != expected:
                raise AssertionError(f"An engine disagrees with the plain search on {name}.")
        rounds = [
            [
                seconds_each(plain.points, boards),
                seconds_each(partial(solve, lexicon=lexicon), boards),
                *(cpu_seconds(partial(each.score, batch)) / len(batch) for each in scorers),
            ]
            for _ in range(ROUNDS)
        ]
        baseline, *others = map(list, zip(*rounds, strict=True))
        print(f"{name:<12}{1 / median(baseline):>7,.0f}/s", *(cell(baseline, o) for o in others))


def report_command(words: Path | None, plain: PlainSearch, engines: list[Engine]) -> None:
    print("\ntumbleword score on rolled 4x4 boards, less its start-up:")
    random = Random(2)
    boards = [dice_set("4x4").roll(random) for _ in range(4000)]
    lines = "".join(f"{board}\n" for board in boards)
    for engine in engines:
        arguments = ["--engine", engine, *(["--words", str(words)] if words else [])]
        repeats, baseline, start_ups, ours = COMMAND_REPEATS[engine], [], [], []
        for _ in range(COMMAND_ROUNDS):
            start_ups.append(command_seconds(arguments, f"{boards[0]}\n"))
            baseline.append(seconds_each(plain.points, boards))
            whole = command_seconds(arguments, lines * repeats)
            ours.append((whole - start_ups[-1]) / (len(boards) * repeats))
        print(f"{engine:<12}{cell(baseline, ours)}, start-up {median(start_ups):.2f} s")


def main(words: Path | None = None) -> None:
    """Measure the solver on the shipped list, or on the words of a file."""
    lexicon = report_loading(words)
    plain = PlainSearch(lexicon)
    engines = list(dict.fromkeys([Engine.NUMPY, fastest_engine()]))
    report_library(lexicon, plain, engines)
    report_command(words, plain, engines)


if __name__ == "__main__":
    typer.run(main)
