"""A first puzzle's free coaching. Each of three moves leaves more to the player than the last."""

from dataclasses import replace

from core.games.puzzle.attempt import SetPuzzle
from core.games.puzzle.hints import wording
from core.games.puzzle.hints.advice import advise
from core.games.puzzle.hints.stages import ShownHint, Stage, last_page, show_page
from core.games.puzzle.model import OPEN, Grid, Level, ProvedPuzzle

MOVES = 3


def can_teach(set_puzzle: SetPuzzle, grid: Grid) -> bool:
    """Only an easy puzzle's steps stand alone, and a daily's times must stay comparable."""
    proved = set_puzzle.proved
    is_gentle = proved.level is Level.EASY and set_puzzle.day is None
    return is_gentle and _placed(proved, grid) <= MOVES


def lesson(proved: ProvedPuzzle, grid: Grid) -> ShownHint:
    advice, placed = advise(proved, grid), _placed(proved, grid)
    if advice.placing is None:
        page = show_page(advice, 2 if len(advice.inferences) == 1 else 1)
        return replace(page, text=wording.lesson_on_a_mistake(page.text), step=0, steps=0)
    if placed == MOVES:
        return ShownHint(Stage.LOOK, wording.end_of_lesson())
    if placed == 0:
        why = show_page(advice, last_page(advice) - 1)
        page = replace(why, text=wording.first_lesson(advice), possible=(advice.placing.cell,))
    elif placed == 1:
        why = show_page(advice, last_page(advice) - 1)
        page = replace(why, text=wording.second_lesson(why.text))
    else:
        page = show_page(advice, 1)
    return replace(page, step=placed + 1, steps=MOVES)


def _placed(proved: ProvedPuzzle, grid: Grid) -> int:
    return proved.puzzle.given.count(OPEN) - grid.count(OPEN)
