"""Commands that solve and deal boards."""

import json
from itertools import groupby
from random import Random
from typing import Annotated

import typer
from rich.console import Console

from bot.cli.options import AsJson, Seed, WordsFile
from core.deal import deal
from core.dice import DEFAULT_DICE, dice_for, dice_set
from core.lexicon import load_lexicon
from core.notation import EXAMPLE, parse_board
from core.scoring import longest_first
from core.solver import solve

MAX_DEALS = 100_000

app = typer.Typer()


@app.command("solve")
def solve_board(
    rows: Annotated[list[str], typer.Argument(metavar="BOARD", help=f"Such as {EXAMPLE}.")],
    min_length: Annotated[int, typer.Option(min=1, max=50, help="The shortest word.")] = 3,
    words: WordsFile = None,
    as_json: AsJson = False,
) -> None:
    """List every word on a board."""
    lexicon = load_lexicon(words)
    board = parse_board(" ".join(rows), lexicon.alphabet)
    scoring = dice_for(board).scoring
    paths = solve(board, lexicon, min_length)
    found = longest_first(paths.keys() - lexicon.blocked)
    points = scoring.total(found)
    if as_json:
        entries = [{"word": w, "points": scoring.points(w), "path": paths[w]} for w in found]
        print(json.dumps({"board": str(board), "points": points, "words": entries}))
        return
    console = Console(highlight=False, markup=False)
    console.print(f"{board}: {len(found)} words, {points} points", style="bold")
    for length, group in groupby(found, len):
        same = list(group)
        console.print(f"\n{length} letters, {scoring.points(same[0])} each", style="dim")
        console.print(" ".join(same))


@app.command("deal")
def deal_boards(
    count: Annotated[int, typer.Option("-n", min=1, max=MAX_DEALS, help="How many.")] = 1,
    dice: Annotated[str, typer.Option(help="new, classic, master or super_big.")] = DEFAULT_DICE,
    words: WordsFile = None,
    seed: Seed = None,
) -> None:
    """Deal boards as a round would get them, one a line."""
    chosen, lexicon, random = dice_set(dice), load_lexicon(words), Random(seed)
    for _ in range(count):
        print(deal(chosen, lexicon, random))
