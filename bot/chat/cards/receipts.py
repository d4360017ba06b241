"""The lines of a receipt that every game shares."""

from bot.chat.cards import text
from core.games.shared.receipt import Receipt
from core.i18n import tr

_ECHO_LIMIT = 24


def uncounted_lines(receipt: Receipt, limit: int) -> list[str]:
    """`limit` is the room for each line's words."""
    lines = []
    for each in receipt.uncounted:
        told = each.reason
        if each.penalty:
            told += f" ({tr('−{points} for each new one', points=each.penalty)})"
        if each.words:
            echoed = [text.name(word, _ECHO_LIMIT) for word in each.words]
            told = f"{text.with_colon(told)} {text.listed(echoed, limit)}"
        lines.append(f"{'➖' if each.is_repeat else '❌'} {told}")
    if notice := receipt.fine_notice:
        lines.append(f"⚠️ {notice}")
    return lines
