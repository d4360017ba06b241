"""What the receipts of every game share."""

from typing import Any, ClassVar, Protocol, runtime_checkable

import discord

from bot.chat.cards import text
from bot.chat.cards.card import Card
from core.games.shared.receipt import Receipt
from core.i18n import tr
from core.venue import Asker

_ECHO_LIMIT = 24


@runtime_checkable
class ShowsReceipts(Protocol):
    """A game's cog, for words that came by /w or a direct message."""

    receipt_type: ClassVar[type[Receipt]]

    async def send_receipt(self, interaction: discord.Interaction, receipt: Any) -> None: ...

    async def direct_receipt(self, who: Asker, receipt: Any) -> Card: ...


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
    return lines + [f"⚠️ {notice}" for notice in receipt.notices]
