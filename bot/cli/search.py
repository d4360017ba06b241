"""Commands that score and search many boards."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache, partial
from io import BufferedReader
from random import Random
from typing import Annotated, cast

import numpy as np
import typer
from rich.console import Console
from rich.progress import BarColumn, Progress

from bot.cli.best_processes import search_in_processes
from bot.cli.options import AsJson, MinLength, Rules, Seed, WordLanguage, WordsFile, chosen_lexicon
from bot.cli.rules import ChosenRules
from bot.runtime.interrupts import ctrl_c_deferred
from core.board import MAX_SIDE, MIN_SIDE
from core.board.lines import read_boards
from core.dice import dice_set
from core.errors import Refusal
from core.lexicon.text_file import decoded
from core.solver.best import BestSearch, ClimbProgress, ScoredBoard, better
from core.solver.scorer import Engine, Scorer, available, fastest_engine

BLOCK_BYTES = 1 << 18
LINES_WORTH_LOADING_NUMBA = 5000
DEFAULT_SIZE = 4
MAX_SECONDS = 7 * 24 * 3600
MAX_PROCESSES = 60  # Windows can wait on no more pipes at once.

EngineChoice = Annotated[
    Engine | None, typer.Option(help="Use this engine, not the quickest for the job.")
]

app = typer.Typer()


@app.command("score")
def score_boards(
    min_length: MinLength = None,
    words: WordsFile = None,
    engine: EngineChoice = None,
    rules: Rules = None,
    language: WordLanguage = "en",
) -> None:
    """Read a board a line on standard input, and print POINTS WORDS for each."""
    counting, lexicon = ChosenRules.of(rules, min_length), chosen_lexicon(words, language)
    scorer_for = cache(partial(Scorer.for_points, lexicon, min_length=counting.min_length))
    lines_read = 0
    for text in _whole_lines(cast(BufferedReader, sys.stdin.buffer)):
        boards = read_boards(text, lexicon, first_line=lines_read + 1)
        line_ends = text.count("\n")
        lines_read += line_ends
        is_long = lines_read >= LINES_WORTH_LOADING_NUMBA
        chosen = engine or (fastest_engine() if is_long else Engine.NUMPY)
        scores = np.full((2, line_ends + 1), -1)
        for lines, batch in boards.batches:
            scoring = counting.dice(batch.board(0)).scoring
            scores[:, lines] = scorer_for(scoring, chosen).score(batch)
        scored = scores[:, scores[0] >= 0].T
        print("%d %d\n" * len(scored) % tuple(scored.ravel().tolist()), end="", flush=True)
        if boards.fault:
            raise boards.fault


def _whole_lines(stream: BufferedReader) -> Iterator[str]:
    """As many lines as have arrived: large blocks from a file, and each line as it is typed."""
    while block := stream.read1(BLOCK_BYTES):
        if not block.endswith(b"\n"):
            block += (rest := stream.readline(BLOCK_BYTES))
            if len(rest) == BLOCK_BYTES and not rest.endswith(b"\n"):
                raise Refusal("A line is far too long for a board: put one board on each line.")
        text = decoded(block, "The boards are not UTF-8 text: save them again as UTF-8.")
        yield text.replace("\r\n", "\n").replace("\r", "\n")


@app.command("best")
def best_board(
    size: Annotated[
        int | None,
        typer.Option(min=MIN_SIDE, max=MAX_SIDE, help="Tiles each way: 4, or as the dice have it."),
    ] = None,
    seconds: Annotated[float, typer.Option(help="How long to search.")] = 10,
    dice: Annotated[
        str | None, typer.Option(help="Keep to these dice: new, classic, master or super_big.")
    ] = None,
    target: Annotated[int | None, typer.Option(min=1, help="Stop at this many points.")] = None,
    climbs: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Stop after this many fresh starts.")
    ] = None,
    processes: Annotated[
        int | None, typer.Option(min=1, max=MAX_PROCESSES, help="One for each core unless given.")
    ] = None,
    words: WordsFile = None,
    engine: EngineChoice = None,
    seed: Seed = None,
    as_json: AsJson = False,
    language: WordLanguage = "en",
) -> None:
    """Search for the highest-scoring board. Ctrl+C stops early and prints the best so far."""
    if not 0 < seconds <= MAX_SECONDS:
        raise Refusal(f"--seconds must be over 0 and at most {MAX_SECONDS}, not {seconds:g}.")
    lexicon = chosen_lexicon(words, language)
    chosen = None if dice is None else dice_set(dice, lexicon.language)
    size = size or (chosen.size if chosen else DEFAULT_SIZE)
    search = BestSearch(lexicon, size, chosen, Random(seed))
    with ctrl_c_deferred():  # Half-imported, numba complains as it is torn down.
        engine = available(engine or fastest_engine())
    processes = processes or min(os.cpu_count() or 1, MAX_PROCESSES)
    steps = search_in_processes(search, engine, processes, climbs)
    with closing(steps):
        (points, word_count, board), scored, spent = _watch(steps, seconds, target)
    if as_json:
        effort = {"boards_scored": scored, "seconds": round(spent, 2), "engine": engine}
        print(json.dumps({"board": str(board), "points": points, "words": word_count, **effort}))
    else:
        print(f"{board}: {word_count} words, {points} points")
        print(f"The best of {scored:,} boards scored in {spent:.1f} s.")


def _watch(
    steps: Iterator[ClimbProgress], seconds: float, target: int | None
) -> tuple[ScoredBoard, int, float]:
    """Follow a search behind a progress bar: its best board, boards scored and seconds spent."""
    console = Console(stderr=True)
    columns = BarColumn(), "{task.percentage:>3.0f}%", "{task.description}"
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Starting", total=seconds)
        scored, best = next(steps)  # The clock starts once an engine has loaded.
        started = time.monotonic()
        with suppress(KeyboardInterrupt):
            while (spent := time.monotonic() - started) < seconds:
                bar.update(task, completed=spent, description=f"{best.points} points so far")
                if (target and best.points >= target) or not (step := next(steps, None)):
                    break
                scored, best = scored + step.boards_scored, better(best, step.best)
    return best, scored, time.monotonic() - started
