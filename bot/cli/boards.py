"""Commands that solve and deal boards."""

import json
from itertools import groupby
from random import Random
from typing import Annotated

import typer
from rich.console import Console

from bot.cli.options import (
    AsJson,
    MinLength,
    Rules,
    Seed,
    WordLanguage,
    WordsFile,
    chosen_lexicon,
    word_keys,
)
from bot.cli.rules import ChosenRules
from core.board import Board
from core.board.lines import read_board_line
from core.board.notation import EXAMPLE
from core.board.scoring import longest_first
from core.dice import DEFAULT_DICE, dice_set
from core.dice.deal import deal
from core.lexicon import FAMILIAR, RARE
from core.solver import solve
from core.tools.dispute import Decision, decide, read_disputed

MAX_DEALS = 100_000

app = typer.Typer()


@app.command("solve")
def solve_board(
    rows: Annotated[list[str], typer.Argument(metavar="BOARD", help=f"Such as {EXAMPLE}.")],
    min_length: MinLength = None,
    words: WordsFile = None,
    as_json: AsJson = False,
    rules: Rules = None,
    language: WordLanguage = "en",
    familiar: Annotated[bool, typer.Option("--familiar", help="Familiar words only.")] = False,
    word: Annotated[str | None, typer.Option(help="Check just this word, with its path.")] = None,
) -> None:
    """List every word on a board."""
    chosen, lexicon = ChosenRules.of(rules, min_length), chosen_lexicon(words, language)
    board = read_board_line(" ".join(rows), lexicon)
    scoring = chosen.dice(board).scoring
    paths = solve(board, lexicon, chosen.min_length)
    if word is not None:
        word = read_disputed(word, lexicon.language)
        decision = decide(word, board, paths, lexicon, scoring, chosen.min_length)
        verdict = {"verdict": decision.verdict.name.lower(), "points": decision.points}
        keys = {"board": str(board)} | word_keys(word, lexicon) | verdict | {"path": decision.path}
        print(json.dumps(keys) if as_json else _decision_text(decision, board))
        return
    found = longest_first(w for w in paths if lexicon.offers(w, FAMILIAR if familiar else RARE))
    points = scoring.total(found)
    if as_json:
        entries = [
            word_keys(w, lexicon) | {"points": scoring.points(w), "path": paths[w]} for w in found
        ]
        answer = {"board": str(board), "points": points, "words": entries}
        if rules or chosen.dice(board).name != DEFAULT_DICE:
            answer |= {"rules": chosen.dice(board).name, "min_length": chosen.min_length}
        print(json.dumps(answer))
        return
    console = Console(highlight=False, markup=False)
    console.print(f"{board}: {len(found)} words, {points} points", style="bold")
    console.print(chosen.describe(board), style="dim", soft_wrap=True)
    for length, group in groupby(found, len):
        same = list(group)
        console.print(f"\n{length} letters, {scoring.points(same[0])} each", style="dim")
        console.print(" ".join(map(lexicon.spelling, same)))


def _decision_text(decision: Decision, board: Board) -> str:
    """Under the sentence, the board with the steps of the word's path numbered."""
    steps = {cell: step for step, cell in enumerate(decision.path, 1)}
    faces = (f"{tile.capitalize()}{steps.get(cell, '')}" for cell, tile in enumerate(board.tiles))
    rows = ["".join(f"{next(faces):5}" for _ in row).rstrip() for row in board.rows]
    return "\n".join([decision.sentence, *(rows if steps else [])])


@app.command("deal")
def deal_boards(
    count: Annotated[int, typer.Option("-n", min=1, max=MAX_DEALS, help="How many.")] = 1,
    dice: Annotated[str, typer.Option(help="new, classic, master or super_big.")] = DEFAULT_DICE,
    words: WordsFile = None,
    seed: Seed = None,
    language: WordLanguage = "en",
) -> None:
    """Deal boards as a round would get them, one a line."""
    lexicon, random = chosen_lexicon(words, language), Random(seed)
    chosen = dice_set(dice, lexicon.language)
    for _ in range(count):
        print(deal(chosen, lexicon, random))
