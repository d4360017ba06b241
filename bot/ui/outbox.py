"""Messages that the bot sends by itself, within Discord's rate limit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import aiohttp
import discord
from aiohttp import TraceRequestStartParams as RequestStart

from bot.ui.card import Card
from bot.ui.failures import MISSING_PERMISSIONS, UNREACHABLE, brief, is_final
from bot.ui.pace import Pace

log = logging.getLogger(__name__)

# Under Discord's 50 even when some are delayed and bunch up.
PER_SECOND = 40
BULK_PER_SECOND = 35
RETRY_SECONDS = (2, 10, 30, 90)


class Undelivered(Exception):
    """Discord stayed unreachable through every retry. A later attempt may work."""


class Outbox:
    def __init__(self, client: discord.Client, share: float) -> None:
        """`share` is this process's part of the limit, which is for the whole bot."""
        self._client = client
        self._all = Pace(PER_SECOND * share)
        self._bulk = Pace(BULK_PER_SECOND * share)

    def pacing(self) -> aiohttp.TraceConfig:
        """A hook that holds every request to the limit, discord.py's own retries included."""

        async def wait(_session: object, _context: object, request: RequestStart) -> None:
            if "Authorization" in request.headers:  # Answers to interactions are exempt.
                await self._all.turn()

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(wait)
        return trace

    async def turn(self) -> None:
        """Wait here before each of a crowd of messages, so that single ones need not queue."""
        await self._bulk.turn()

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
                log.warning("Posting in channel %d failed: %s", channel_id, brief(error))
                if pause is None or getattr(error, "status", 0) == HTTPStatus.UNAUTHORIZED:
                    break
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
            log.warning("Editing in channel %d failed: %s", channel_id, brief(error))

    async def _request(self, channel_id: int, send: Callable[[bool], Awaitable[None]]) -> bool:
        # The cache can be stale or lack an archived thread, so a refused file is tried as text.
        for attach in (True, False) if self._may_attach(channel_id) else (False,):
            try:
                await send(attach)
            except discord.HTTPException as error:
                if not is_final(error):
                    raise
                log.warning("Discord refused a message in channel %d: %s", channel_id, error)
                if error.code != MISSING_PERMISSIONS:
                    break
            else:
                return True
        return False

    def _may_attach(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            return channel.permissions_for(channel.guild.me).attach_files
        return True
