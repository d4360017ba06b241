"""A day's three tables, as lines of markdown."""

from typing import NamedTuple

from bot.chat.cards import text
from bot.games.daily.results import DayResults
from cogs.puzzle.cards import result
from core.games.hunt.rules import percent
from core.games.puzzle.attempt import Outcome
from core.games.shared.places import places
from core.games.shared.wording import say_points
from core.i18n import mark, percentage, tr, trn

Table = dict[int, str]
"""Each player's line, best first."""


class Titles(NamedTuple):
    """What one game's table is called, before translation."""

    name: str
    leaders: str
    icon: str
    line: str
    """What it is, for someone who has never played."""


BOARD = Titles(
    mark("Board"), mark("Board leaders"), "🎲", mark("find words for three minutes, one try")
)
PUZZLE = Titles(
    mark("Puzzle"), mark("Puzzle leaders"), "🧩", mark("place letters to spell given words")
)
# Translators: the hunt is the daily game of finding every common word on a board.
HUNT = Titles(mark("Hunt"), mark("Hunt leaders"), "🔎", mark("find every common word, no clock"))
_OTHERS_LIMIT = 70


def tables(results: DayResults, *, closed: bool) -> dict[Titles, Table]:
    """By game. Until the day has `closed`, they hold no word."""
    return {
        BOARD: _board(results, closed),
        PUZZLE: _puzzle(results, closed),
        HUNT: _hunt(results),
    }


def top(table: Table, most: int, viewer: int | None = None) -> list[str]:
    """The first few lines, the viewer's own, and how many that leaves out."""
    lines = [line for n, (user, line) in enumerate(table.items()) if n < most or user == viewer]
    more = len(table) - len(lines)
    return [*lines, "-# " + trn("and {count} more", "and {count} more", more)] if more else lines


def overall(results: DayResults, most: int) -> list[str]:
    """A line for each of the day's leaders, with their points in each game; then who else played.

    They are in the order of the league points that those earn.
    """
    solvers = (each for each in results.puzzle if each.outcome is Outcome.SOLVED)
    games = {
        BOARD: {each.user_id: each.points for each in results.board},
        PUZZLE: {each.user_id: each.points for each in solvers},
        HUNT: {each.user_id: each.points for each in results.hunt},
    }
    players = {user: results.league.get(user, 0) for game in games.values() for user in game}
    place, lines = places(players), []
    order = sorted(players, key=place.__getitem__)
    for user in order[:most]:
        points = (f"{game.icon}\xa0{won[user]}" for game, won in games.items() if user in won)
        lines.append(_line(results, user, text.medal(place[user]), " ".join(points)))
    if others := [text.name(results.names[user]) for user in order[most:]]:
        lines.append("-# " + tr("Also played: {names}", names=text.listed(others, _OTHERS_LIMIT)))
    return lines


def _line(results: DayResults, user_id: int, medal: str, *facts: str) -> str:
    return " · ".join(filter(None, (f"{medal} {text.name(results.names[user_id])}", *facts)))


def _by_points(results: DayResults, scores: dict[int, tuple[int, str]]) -> Table:
    """From each player's points, and one more fact about their game."""
    place = places({user_id: points for user_id, (points, _) in scores.items()})
    return {
        user_id: _line(
            results, user_id, text.medal(place[user_id], points), say_points(points), fact
        )
        for user_id, (points, fact) in scores.items()
    }


def _board(results: DayResults, closed: bool) -> Table:
    spell = results.daily.language.spelling
    scores = {user: (points, spell(word) if closed else "") for user, points, word in results.board}
    return _by_points(results, scores)


def _puzzle(results: DayResults, closed: bool) -> Table:
    table = {}
    for place, attempt in enumerate(results.puzzle, 1):
        user_id = attempt.user_id
        if attempt.outcome is Outcome.SOLVED:
            medal = text.medal(place, attempt.points)
            table[user_id] = _line(results, user_id, medal, result(attempt))
        elif closed:
            how = tr("gave up") if attempt.outcome is Outcome.GAVE_UP else tr("unfinished")
            table[user_id] = _line(results, user_id, "➖", how)
    return table


def _hunt(results: DayResults) -> Table:
    scores = {
        user: (points, percentage(percent(found, total) / 100))
        for user, points, found, total in results.hunt
    }
    return _by_points(results, scores)
