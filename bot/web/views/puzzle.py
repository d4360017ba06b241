"""A puzzle on the page: its moves, and what the player is told."""

from bot.games.puzzle.moves import AttemptState
from bot.games.puzzle.service import Puzzles
from bot.web.messages import HintRequest, Lift, Place, PuzzleMove, Rewind, Swap
from bot.web.views.language import language_view, spellings
from bot.web.views.verdicts import Json
from core.games.puzzle.hints.advice import nearest_solution
from core.games.puzzle.hints.stages import Stage
from core.games.puzzle.model import Level
from core.games.puzzle.play import tiles_left
from core.games.puzzle.progress import open_advice
from core.games.shared.wording import HELPED
from core.i18n import mark, tr
from core.venue import Asker

SOLVERS_SHOWN = 10
# Translators: A puzzle's level, after its name: easy, medium or hard.
_LEVELS = {Level.EASY: mark("easy"), Level.MEDIUM: mark("medium"), Level.HARD: mark("hard")}


async def make_move(
    puzzles: Puzzles, asker: Asker, puzzle_id: int, move: PuzzleMove
) -> AttemptState:
    seat = asker.venue.id, puzzle_id, asker.player
    match move:
        case Place():
            return await puzzles.place(*seat, move.cell, move.tile, move.over)
        case Lift():
            return await puzzles.lift(*seat, move.cell, move.tile)
        case Swap():
            return await puzzles.swap(*seat, move.one, move.other)
        case HintRequest():
            return await puzzles.further_hint(*seat, move.turn, move.to_the_end)
        case Rewind(type="undo"):
            return await puzzles.undo(*seat, move.seen)
        case Rewind(type="clear"):
            return await puzzles.clear(*seat, move.seen)
        case Rewind():
            return await puzzles.give_up(*seat)


async def puzzle_view(puzzles: Puzzles, state: AttemptState) -> Json:
    set_puzzle, attempt = state.set_puzzle, state.attempt
    proved, puzzle = set_puzzle.proved, set_puzzle.proved.puzzle
    name = tr("Logic puzzle") if set_puzzle.day is None else tr("Daily puzzle")
    shared = {
        "key": f"puzzle-{set_puzzle.id}",
        "title": f"{name} · {tr(_LEVELS[proved.level])}",
        "language": language_view(puzzle.language),
        "size": puzzle.size,
        "clues": puzzle.words,
    }
    if not state.is_live:
        return shared | await _ending(puzzles, state)
    advice = open_advice(attempt)
    return shared | {
        "view": "puzzle",
        "given": puzzle.given,
        "grid": attempt.grid,
        "tray": tiles_left(puzzle, attempt.grid),
        "letters": tiles_left(puzzle, puzzle.given),
        "traced": puzzle.traced(attempt.grid),
        "startedAt": attempt.started_at,
        "points": state.points,
        "notice": tr(HELPED) if state.is_helped else "",
        "takesBack": bool(advice and advice.wrong),
        "canUndo": state.can_undo,
        "hint": state.hint,
        "lesson": state.lesson,
        "turn": attempt.hint_turn,
        "nextStage": state.next_stage,
        "nextPrice": state.price(state.next_stage),
        "tilePrice": state.price(Stage.TILE),
    }


async def _ending(puzzles: Puzzles, state: AttemptState) -> Json:
    set_puzzle, attempt = state.set_puzzle, state.attempt
    puzzle = set_puzzle.proved.puzzle
    post = await puzzles.post_of(set_puzzle.id)
    solvers = [
        {
            "name": post.names[each.user_id],
            "you": each.user_id == attempt.user_id,
            "points": each.points,
            "seconds": each.seconds,
        }
        for each in (post.solvers[:SOLVERS_SHOWN] if post else ())
        if post
    ]
    return {
        "view": "solution",
        "spellings": spellings(puzzle.words, puzzle.language),
        "grid": nearest_solution(set_puzzle.proved, attempt.grid),
        "outcome": attempt.outcome,
        "points": attempt.points,
        "seconds": attempt.seconds,
        "solvers": solvers,
    }
