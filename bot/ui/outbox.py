"""Messages that the bot sends by itself, within Discord's rate limit."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable

import discord

from bot.ui.card import Card
from bot.ui.errors import UNREACHABLE

log = logging.getLogger(__name__)

# 40 a second in small bursts, under Discord's 50 even when some are delayed and bunch up.
BURST, BURST_SECONDS = 8, 0.2
RETRY_SECONDS = (2, 10, 30, 90)


class Undelivered(Exception):
    """Discord stayed unreachable through every retry. A later attempt may work."""


class Outbox:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._slots: deque[float] = deque(maxlen=BURST)

    async def turn(self) -> None:
        """Wait until one more request fits the limit."""
        now = time.monotonic()
        slot = max(now, self._slots[0] + BURST_SECONDS) if len(self._slots) == BURST else now
        self._slots.append(slot)
        await asyncio.sleep(slot - now)

    async def post(self, channel_id: int, card: Card, nonce: str) -> bool:
        """Post with retries; the nonce lets Discord drop a repeat. False if Discord refuses."""
        channel = self._client.get_partial_messageable(channel_id)

        async def send(attach: bool) -> None:
            view, files = card.build(attach=attach)
            await channel.send(view=view, files=files, nonce=nonce)

        for pause in (*RETRY_SECONDS, None):
            try:
                return await self._request(channel_id, send)
            except UNREACHABLE as error:
                log.warning("Posting in channel %d failed: %s", channel_id, type(error).__name__)
                if pause:
                    await asyncio.sleep(pause)
        raise Undelivered

    async def edit(self, channel_id: int, message_id: int, card: Card) -> None:
        """Edit if possible. The message may be gone, and nothing depends on it."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

        async def send(attach: bool) -> None:
            view, files = card.build(attach=attach)
            await message.edit(view=view, attachments=files)

        try:
            await self._request(channel_id, send)
        except UNREACHABLE as error:
            log.warning("Editing in channel %d failed: %s", channel_id, type(error).__name__)

    async def _request(self, channel_id: int, send: Callable[[bool], Awaitable[None]]) -> bool:
        # The cache can be stale or lack an archived thread, so a refused file is tried as text.
        for attach in (True, False) if self._may_attach(channel_id) else (False,):
            await self.turn()
            try:
                await send(attach)
            except discord.HTTPException as error:
                if error.status >= 500 or error.status == 429:
                    raise
                log.warning("Discord refused a message in channel %d: %s", channel_id, error)
                if error.code != 50013:  # Missing permissions.
                    break
            else:
                return True
        return False

    def _may_attach(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            return channel.permissions_for(channel.guild.me).attach_files
        return True
