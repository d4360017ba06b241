"""What a page is told of one word, in any game."""

from typing import Any

from core.games.shared.receipt import Receipt
from core.i18n import tr

Json = dict[str, Any]


def too_late() -> Json:
    return {"verdict": "late", "reason": tr("Too late")}


def verdict_view(receipt: Receipt) -> Json:
    [(verdict, [word, *_]), *_] = receipt.verdicts.items()
    [shown, *_] = receipt.shown(verdict)
    told = {
        "verdict": verdict.name.lower(),
        "spellings": {} if shown == word else {word: shown},
        "fine": receipt.fine,
        "notice": " ".join(receipt.notices),
    }
    return told if receipt.accepted else told | {"reason": receipt.uncounted[0].reason}
