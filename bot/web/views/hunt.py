"""What a page is told of the hunt."""

from bot.games.daily.results import DayResults
from bot.web.views.language import language_view, spellings
from bot.web.views.verdicts import Json, too_late, verdict_view
from core.games.hunt.rules import HuntReceipt, HuntState
from core.games.shared.places import places
from core.games.shared.wording import HELPED, two_tile_letters
from core.i18n import tr

HUNTERS_SHOWN = 20


def hunt_view(state: HuntState, day: DayResults, player: int) -> Json:
    place_of = places({each.user_id: each.points for each in day.hunt})
    return {
        "view": "hunt",
        "key": f"hunt-{state.day}",
        "board": {"tiles": state.board.tiles, "width": state.board.width},
        "language": language_view(state.language),
        "spellings": spellings([*state.found, *state.bonus], state.language),
        "twoTileLetters": two_tile_letters(state.language),
        "found": state.found,
        "bonus": state.bonus,
        "total": state.total,
        "left": list(state.left.items()),
        "faded": [] if state.is_complete else sorted(state.faded),
        "hints": list(map(str, state.hints)),
        "hintsLeft": state.hints_left,
        "points": state.points,
        "fine": state.fine,
        "notice": f"{state.fine_notice} {tr(HELPED) if state.is_helped else ''}".strip(),
        "table": [
            {
                "name": day.names[each.user_id],
                "you": each.user_id == player,
                "place": place_of[each.user_id],
                "points": each.points,
                "found": each.found,
            }
            for row, each in enumerate(day.hunt)
            if row < HUNTERS_SHOWN or each.user_id == player
        ],
        "rank": state.rank,
        "nextRank": state.next_rank,
    }


def hunt_verdict(receipt: HuntReceipt | None) -> Json:
    if receipt is None:
        return too_late()
    return verdict_view(receipt) | {"isBonus": bool(receipt.bonus)}
