"""What a page is told of the hunt."""

from bot.games.shared.wording import two_tile_letters
from bot.web.views.language import language_view, spellings
from bot.web.views.rounds import Json, reason_for, too_late
from core.games.hunt.rules import HuntReceipt, HuntState
from core.games.rounds.round import RoundKind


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
        "rank": state.rank,
        "nextRank": state.next_rank,
    }


def hunt_verdict(receipt: HuntReceipt | None) -> Json:
    if receipt is None:
        return too_late()
    reason = reason_for(receipt.verdicts, RoundKind.DAILY, receipt.state.language)
    return reason | {"isBonus": bool(receipt.bonus)}
