"""Commands for logic puzzles."""

import json
import sys
import time
from math import isnan
from random import Random
from typing import Annotated

import typer

from bot.cli.options import AsJson, Seed, WordLanguage
from core.errors import Refusal
from core.games.puzzle.facts.theorems import theorems
from core.games.puzzle.hints.deduction import walk
from core.games.puzzle.hints.stages import explain
from core.games.puzzle.model import (
    Grid,
    Level,
    ProvedPuzzle,
    Puzzle,
    alphabetical,
    as_board,
    shown,
    spelling_note,
)
from core.games.puzzle.notation import (
    OWN_WORDS_SIZE,
    parse_own_words,
    parse_puzzle,
    write_grid,
    write_tiles,
)
from core.language import language_named
from core.lexicon import shipped_lexicon

DEFAULT_SECONDS, MAX_SECONDS = 30, 3600

app = typer.Typer(help="Logic puzzles: rebuild a board from its words.", no_args_is_help=True)

Size = Annotated[int, typer.Option(help="Tiles each way: 3 to 5.")]
Difficulty = Annotated[Level, typer.Option(case_sensitive=False)]
Answer = Annotated[bool, typer.Option("--answer", help="Show the board too.")]
Steps = Annotated[bool, typer.Option("--steps", help="Explain the solution, a tile at a time.")]


@app.command("solve")
def solve_clues(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="The clues: at most 80.")],
    size: Annotated[int | None, typer.Option(help="3 to 5; else as the tiles imply, or 3.")] = None,
    tiles: Annotated[str | None, typer.Option(help="Every tile, such as EEINNORRS.")] = None,
    given: Annotated[str | None, typer.Option(help="Known cells, such as ..O/.../...")] = None,
    seconds: Annotated[
        float, typer.Option(help=f"The time limit: at most {MAX_SECONDS}.")
    ] = DEFAULT_SECONDS,
    steps: Steps = False,
    as_json: AsJson = False,
    language: WordLanguage = "en",
) -> None:
    """Find the board that holds these words, and prove that it is the only one."""
    from core.games.puzzle.solving.solver import solve_puzzle
    from core.games.puzzle.solving.verdict import Uniqueness

    if isnan(seconds) or not 0 < seconds <= MAX_SECONDS:
        raise Refusal(f"The time limit is over 0 and at most {MAX_SECONDS} seconds.")
    puzzle = parse_puzzle(" ".join(words), size, tiles, given, language=language_named(language))
    deadline = time.monotonic() + seconds
    answer = solve_puzzle(puzzle, lambda: time.monotonic() > deadline)
    if as_json:
        boards = [str(board).lower() for board in answer.boards]
        print(json.dumps({"verdict": answer.verdict, "boards": boards, "reason": answer.reason}))
        return
    print(f"{answer.verdict.capitalize()}. {answer.reason}")
    for board in answer.boards:
        print(f"\n{_drawn(board.tiles)}")
    if steps and answer.verdict is Uniqueness.UNIQUE:
        _print_steps(puzzle)


@app.command("new")
def new_puzzle(
    size: Size = 3,
    level: Difficulty = Level.MEDIUM,
    seed: Seed = None,
    answer: Answer = False,
    steps: Steps = False,
    as_json: AsJson = False,
    language: WordLanguage = "en",
) -> None:
    """Make a puzzle that is proved to have one answer."""
    from core.games.puzzle.making.generator import generate

    proved = generate(size, level, language_named(language).lexicon, Random(seed))
    _print_puzzle(proved, answer=answer, steps=steps, as_json=as_json)


@app.command("set")
def set_own_puzzle(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="Your own: at most five.")],
    size: Size = OWN_WORDS_SIZE,
    level: Difficulty = Level.MEDIUM,
    seed: Seed = None,
    answer: Answer = False,
    steps: Steps = False,
    as_json: AsJson = False,
    language: WordLanguage = "en",
) -> None:
    """Make a puzzle that has your words among its clues, and is proved to have one answer."""
    from core.games.puzzle.making.own_words import generate_around

    chosen = language_named(language)
    own = parse_own_words(" ".join(words), chosen)
    proved = generate_around(own, size, level, chosen, Random(seed))
    if proved.level is not level:
        print(f"Those words gave no {level} puzzle, so this is {proved.level}.", file=sys.stderr)
    _print_puzzle(proved, answer=answer, steps=steps, as_json=as_json)


def _print_puzzle(proved: ProvedPuzzle, *, answer: bool, steps: bool, as_json: bool) -> None:
    puzzle, level = proved.puzzle, proved.level
    size, chosen = puzzle.size, puzzle.language
    tiles = write_tiles(puzzle.tiles) if puzzle.tiles else None
    given = write_grid(puzzle.given) if puzzle.has_givens else None
    if as_json:
        entry = {
            "size": size,
            "level": level,
            "words": puzzle.words,
            "spellings": [chosen.spelling(word) for word in puzzle.words],
            "tiles": tiles and tiles.lower(),
            "given": given and given.lower(),
            "solution": str(proved.solution).lower(),
        }
        print(json.dumps(entry))
        return
    print(f"Find the {size}×{size} board that holds these words ({level}):\n")
    print(*(word.upper() + spelling_note(word, chosen) for word in puzzle.words))
    if puzzle.tiles:
        print(f"\nTiles: {' '.join(map(shown, alphabetical(puzzle.tiles, chosen)))}")
    if given:
        print(f"\n{_drawn(puzzle.given)}")
    if steps:
        _print_steps(puzzle)
    elif answer:
        print(f"\nAnswer:\n{_drawn(proved.solution.tiles)}")
    else:
        options = f" --tiles {tiles}" * bool(tiles) + f" --given {given}" * bool(given)
        options += f" --language {chosen.code}" * (not chosen.is_default)
        print(f"\nAnswer: tumbleword puzzle solve {' '.join(puzzle.words)} --size {size}{options}")


@app.command("facts")
def show_facts(
    confirm: Annotated[
        bool,
        typer.Option("--confirm", help="Also search for the smallest puzzles: a minute for 4x4."),
    ] = False,
    as_json: AsJson = False,
    size: Annotated[int, typer.Option(help="Tiles each way: 3 or 4.")] = 3,
) -> None:
    """Compute the theorems about 3x3 or 4x4 boards with distinct letters."""
    from core.games.puzzle.facts.three_by_three import facts_for

    facts = facts_for(size)
    if not as_json:
        print(*theorems(facts, size), sep="\n", flush=True)
    found, lines = (_confirm_3x3 if size == 3 else _confirm_4x4)() if confirm else ({}, [])
    if as_json:
        print(json.dumps({**facts, **found}))
    elif confirm:
        print("", *lines, sep="\n")
    elif size == 4:
        print("\nThe solver has just checked both lists. --confirm repeats the search behind them.")


def _confirm_3x3() -> tuple[dict[str, object], list[str]]:
    from core.games.puzzle.facts.confirmation import two_letter_puzzles
    from core.games.puzzle.facts.three_by_three import compute_facts

    smallest = two_letter_puzzles(compute_facts()["fewest_adjacencies"])
    return {"smallest_by_solver": smallest}, [
        f"On ABC/DEF/GHI the solver finds these {len(smallest)} smallest sets:",
        *(f"{' '.join(words).upper()}  ({len(set(''.join(words)))} letters)" for words in smallest),
    ]


def _confirm_4x4() -> tuple[dict[str, object], list[str]]:
    from core.games.puzzle.facts.four_by_four import repeat_search

    print("Searching, which takes about a minute.", file=sys.stderr)
    found = repeat_search(shipped_lexicon())
    return {"smallest_by_search": found._asdict()}, [
        f"No set of under {found.fewest_adjacencies} touching pairs fixes the board. It found:",
        " ".join(found.two_letter_clues).upper(),
        " ".join(found.three_letter_clues).upper(),
    ]


def _drawn(grid: Grid) -> str:
    rows = as_board(grid).rows
    return "\n".join("  " + "".join(f"{shown(tile):3}" for tile in row).rstrip() for row in rows)


def _print_steps(puzzle: Puzzle) -> None:
    if (steps := walk(puzzle)) is None:
        print("\nThere is no short argument for this one: it takes a search.")
        return
    print("\nCells are numbered row by row from 1.")
    for step in steps:
        print("- " + explain(step).replace("\n", "\n  "))
    if steps:
        print(f"\n{_drawn(steps[-1].grid_after)}")
