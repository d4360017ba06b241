"""Keeping one private receipt for each player, rather than a pile of them."""

from collections import deque
from contextlib import suppress

import discord

from bot.chat.sending.failures import UNREACHABLE
from bot.chat.sending.request_spacer import RequestSpacer
from bot.runtime.background import Background

# Each removal is a request of its own. Past these, old receipts stay, and entries lose nothing.
_PER_SECOND = 10
_MOST_WAITING = 30


class ReceiptRemover:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._spacer = RequestSpacer(_PER_SECOND)
        self._latest: dict[int, dict[int, tuple[int, discord.Interaction]]] = {}
        self._waiting: deque[discord.Interaction] = deque(maxlen=_MOST_WAITING)
        self._is_sweeping = False

    def shown(self, game_id: int, interaction: discord.Interaction, message_id: int) -> None:
        """That message, the interaction's own answer, supersedes the player's earlier one."""
        receipts = self._latest.setdefault(game_id, {})
        earlier = receipts.get(interaction.user.id)
        receipts[interaction.user.id] = message_id, interaction
        if earlier and earlier[0] != message_id:
            self._waiting.append(earlier[1])
            if not self._is_sweeping:
                self._is_sweeping = True
                self._background.spawn(self._sweep(), "tidying receipts")

    def forget(self, game_id: int) -> None:
        self._latest.pop(game_id, None)

    async def _sweep(self) -> None:
        try:
            while self._waiting:
                await self._spacer.turn()
                with suppress(*UNREACHABLE):
                    if not (old := self._waiting.popleft()).is_expired():
                        await old.delete_original_response()
        finally:
            self._is_sweeping = False
