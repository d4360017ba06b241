"""The public message of each game, and the interaction that can still change it."""

import math
import time

import discord
from cachetools import TTLCache

from bot.chat.sending.outbox import CardSource, Outbox, Rank

_TOKEN_SECONDS = 15 * 60


class GameMessages:
    """Where the bot cannot see the channel, only an interaction's token can edit a message."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._latest: TTLCache[int, tuple[discord.Interaction, int]] = TTLCache(
            math.inf, _TOKEN_SECONDS, time.monotonic
        )

    def note(self, game_id: int, interaction: discord.Interaction, message_id: int | None) -> None:
        """The interaction has just sent or updated that message."""
        if message_id:
            self._latest[game_id] = interaction, message_id

    def forget(self, game_id: int) -> None:
        self._latest.pop(game_id, None)

    async def edit(
        self,
        game_id: int,
        channel_id: int,
        stored_message_id: int | None,
        card: CardSource,
        *,
        rank: Rank = Rank.REDRAW,
    ) -> None:
        """A full or locked database may not have stored the message's id."""
        through, message_id = self._latest.get(game_id, (None, stored_message_id))
        if message_id:
            await self._outbox.edit(channel_id, message_id, card, rank=rank, through=through)
