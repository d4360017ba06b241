"""What a page is told of the hunt."""

from bot.web.views.language import language_view, spellings
from bot.web.views.verdicts import Json, too_late, verdict_view
from core.games.hunt.rules import HuntReceipt, HuntState
from core.games.shared.wording import HELPED, two_tile_letters
from core.i18n import tr


def hunt_view(state: HuntState) -> Json:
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
        "faded": sorted(state.faded),
        "hints": list(map(str, state.hints)),
        "hintsLeft": state.hints_left,
        "fine": state.fine,
        "notice": tr(HELPED) if state.is_helped else state.fine_notice,
        "rank": state.rank,
        "nextRank": state.next_rank,
    }


def hunt_verdict(receipt: HuntReceipt | None) -> Json:
    if receipt is None:
        return too_late()
    return verdict_view(receipt) | {"isBonus": bool(receipt.bonus)}
