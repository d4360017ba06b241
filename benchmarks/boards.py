"""How soon boards are dealt and made to order."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

import typer

from core.board import Board
from core.dice import DiceSet, dice_set, dice_sets
from core.dice.deal import deal, is_lively
from core.lexicon import FAMILIAR, Lexicon, load_lexicon
from core.orders import board_hiding, rich_board, rich_words
from core.solver.batch import Batch
from core.solver.scorer import Scorer
from core.solver.values import words_offered
from core.word_index.trie import trie_of

ORDERS = 15
NAMES = ("Zoe", "Mary-Jane", "Quentin", "Christopher", "Bartholomew")
ROLLS = 50_000


def timed(make: Callable[[Random], Board]) -> tuple[list[Board], list[float]]:
    boards, seconds = [], []
    for seed in range(ORDERS):
        started = process_time()
        boards.append(make(Random(seed)))
        seconds.append(process_time() - started)
    return boards, seconds


def hide_a_name(dice: DiceSet, lexicon: Lexicon, random: Random) -> Board:
    return board_hiding(random.choice(NAMES), dice, lexicon, random)


def report_orders(lexicon: Lexicon) -> None:
    print(f"CPU ms, median and worst of {ORDERS}:")
    print(f"{'':<10}{'deal':>12}{'rich':>12}{'hiding':>12}")
    for dice in dice_sets().values():
        results = [timed(partial(make, dice, lexicon)) for make in (deal, rich_board, hide_a_name)]
        cells = (f"{median(times) * 1000:>7.0f}{max(times) * 1000:>5.0f}" for _, times in results)
        lively = sum(is_lively(board, dice, lexicon) for board in results[-1][0])
        print(f"{dice.name:<10}{''.join(cells)}  {lively} of the hiding boards are lively")


def report_rolling(lexicon: Lexicon) -> None:
    """Rolling again gets the same scorer as climbing does."""
    dice, random = dice_set("4x4"), Random(1)
    scorer = Scorer(lexicon, words_offered(lexicon, dice.scoring, FAMILIAR))
    started = process_time()
    rolls = Batch.of([dice.roll(random) for _ in range(ROLLS)])
    hits = int((scorer.score(rolls).words >= rich_words(dice)).sum())
    rolling = (process_time() - started) / max(hits, 1)
    climbing = median(timed(partial(rich_board, dice, lexicon))[1])
    ratio = f"{'' if hits else 'over '}{rolling / climbing:.1f}"
    print(f"\n{hits} of {ROLLS:,} 4x4 rolls are rich: climbing is {ratio} times as quick")


def order_from_scratch(words: Path | None) -> Board:
    return rich_board(dice_set("4x4"), load_lexicon(words), Random(1))


def report_fresh_process(words: Path | None) -> None:
    started = perf_counter()
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(order_from_scratch, words).result()
        print(f"A rich 4x4 board from a fresh process: {perf_counter() - started:.2f} s")


def main(words: Path | None = None) -> None:
    """Measure on the shipped list, or on the words of a file."""
    lexicon = load_lexicon(words)
    trie_of(lexicon)
    report_orders(lexicon)
    report_rolling(lexicon)
    report_fresh_process(words)


if __name__ == "__main__":
    typer.run(main)
