"""Messages that the bot sends by itself, sharing Discord's rate limit fairly."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from enum import IntEnum
from functools import partial
from http import HTTPStatus

import aiohttp
import discord
from aiohttp import TraceRequestStartParams as RequestStart

from bot.chat.cards.card import Card
from bot.chat.sending.delivery import deliver
from bot.chat.sending.failures import DEAD_TOKEN, UNREACHABLE, brief, code_of, is_final
from bot.chat.sending.reply import edit_answer
from bot.chat.sending.request_spacer import RequestSpacer
from bot.runtime.fair_queue import FairQueue
from bot.runtime.retry import retry

log = logging.getLogger(__name__)

# Under Discord's 50 even when some are delayed and bunch up.
PER_SECOND = 40
# The rest is for requests that wait in no line, such as opening a direct message.
BULK_PER_SECOND = 35
RETRY_SECONDS = (2, 10, 30, 90)

CardSource = Card | Callable[[], Awaitable[Card | None]]
"""A card, or a function that makes it once, when its turn comes. None drops the message."""


class Rank(IntEnum):
    """What goes first. Within a rank, servers take turns."""

    RESULTS = 1
    RECEIPT = 2
    REDRAW = 3
    SCHEDULED = 4


_HALF_SENT = 0
_SCHEDULED_AT_ONCE = 2
_REDRAW_SHARE = 0.3
_CROWD = 10
"""A notice takes a second request, which is not worth holding up this many other messages."""


class Undelivered(Exception):
    """Discord stayed unreachable through every retry. A later attempt may work."""


class Outbox:
    def __init__(self, client: discord.Client, share: float) -> None:
        """`share` is this process's part of the limit, which is for the whole bot."""
        self._client = client
        self._all = RequestSpacer(PER_SECOND * share)
        self._bulk = RequestSpacer(BULK_PER_SECOND * share)
        # Discord does not count redraws through an interaction, but each costs many entries' time.
        self._redraws = RequestSpacer(BULK_PER_SECOND * _REDRAW_SHARE)
        self._redraw_line = FairQueue({Rank.REDRAW: 1})
        self._line = FairQueue(dict.fromkeys((_HALF_SENT, *Rank), 1))
        # Made more slowly than their turns come, these would crowd the database and the threads.
        self._scheduled = asyncio.Semaphore(_SCHEDULED_AT_ONCE)

    def pacing(self) -> aiohttp.TraceConfig:
        """A hook that holds every request to the limit, discord.py's own retries included."""

        async def wait(_session: object, _context: object, request: RequestStart) -> None:
            if "Authorization" in request.headers:  # Answers to interactions are exempt.
                await self._all.turn()

        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(wait)
        return trace

    async def turn(self) -> None:
        """Wait behind every message. `post` and `edit` take turns of their own."""
        await self._turn(Rank.SCHEDULED)

    async def post(
        self,
        channel_id: int,
        card: CardSource,
        nonce: str,
        *,
        rank: Rank = Rank.RESULTS,
        note_id: Callable[[int], None] | None = None,
    ) -> bool:
        """Post with retries; the nonce lets Discord drop a repeat. False if Discord refuses."""
        channel = self._client.get_partial_messageable(channel_id)
        if not (made := await self._make_in_turn(card, rank, channel_id)):
            return True
        posted: discord.Message | None = None
        first = True
        send_new = partial(channel.send, nonce=nonce, allowed_mentions=_mentions(made))
        has_notice = made.notice and self._line.waiting(rank) < _CROWD

        async def send() -> None:
            nonlocal first, posted
            if not first:
                await self._turn(rank, channel_id)
            first = False
            # A phone shows only a message's plain content, which a card may not have. So the
            # notice is posted, and then turned into the card.
            if has_notice:
                posted = posted or await send_new(made.notice)
            else:
                posted = await deliver(
                    made,
                    lambda view, files: send_new(view=view, files=files),
                    attach=self._may_attach(channel_id),
                )
                if not posted.content:  # Else the nonce has found an earlier try's notice.
                    return
            await self._turn(_HALF_SENT)
            await self._replace(channel_id, posted.id, made)

        what = f"Posting in channel {channel_id}"
        try:
            await retry(send, RETRY_SECONDS, may_pass=_may_pass, what=what, describe=brief)
        except UNREACHABLE as error:
            log.warning("%s failed: %s", what, brief(error))
            if is_final(error):
                return False
            raise Undelivered from None
        if posted and note_id:
            note_id(posted.id)
        return True

    async def post_once(self, channel_id: int, card: Card, nonce: str) -> int | None:
        """For someone who is waiting: one try. Gives the message's id, or None if it failed."""
        channel = self._client.get_partial_messageable(channel_id)
        await self._turn(Rank.RESULTS, channel_id)
        try:
            message = await deliver(
                card,
                lambda view, files: channel.send(view=view, files=files, nonce=nonce),
                attach=self._may_attach(channel_id),
            )
        except UNREACHABLE as error:
            log.warning("Posting in channel %d failed: %s", channel_id, brief(error))
            return None
        return message.id

    async def edit(
        self,
        channel_id: int,
        message_id: int,
        card: CardSource,
        *,
        rank: Rank = Rank.REDRAW,
        through: discord.Interaction | None = None,
    ) -> Exception | None:
        """Edit if possible, and else give the failure. The message may be gone.

        `through` is the interaction that the message answers. While its token lives it is outside
        the limit, and works even where the bot cannot see the channel.
        """
        try:
            if through and not through.is_expired():
                if rank is Rank.REDRAW and not isinstance(card, Card):
                    async with self._redraw_line.place(rank, through.guild_id or channel_id):
                        await self._redraws.turn()
                if not (made := await _make(card)):
                    return None
                try:
                    await edit_answer(through, message_id, made)
                    return None
                except UNREACHABLE as error:
                    if is_final(error) and code_of(error) not in DEAD_TOKEN:
                        raise
                card = made
            if made := await self._make_in_turn(card, rank, channel_id):
                await self._replace(channel_id, message_id, made)
        except UNREACHABLE as error:
            log.warning("Editing in channel %d failed: %s", channel_id, brief(error))
            return error
        return None

    async def _turn(self, rank: int, channel_id: int | None = None) -> None:
        guild = channel_id and getattr(self._client.get_channel(channel_id), "guild", None)
        async with self._line.place(rank, guild.id if guild else channel_id):
            await self._bulk.turn()

    async def _make_in_turn(self, card: CardSource, rank: Rank, channel_id: int) -> Card | None:
        async with self._scheduled if rank is Rank.SCHEDULED else nullcontext():
            await self._turn(rank, channel_id)
            if not (made := await _make(card)):
                self._bulk.give_back()
        return made

    async def _replace(self, channel_id: int, message_id: int, card: Card) -> None:
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await deliver(
            card,
            lambda view, files: message.edit(
                content=None, view=view, attachments=files, allowed_mentions=_mentions(card)
            ),
            attach=self._may_attach(channel_id),
        )

    def _may_attach(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            return channel.permissions_for(channel.guild.me).attach_files
        return True


async def _make(card: CardSource) -> Card | None:
    return card if isinstance(card, Card) else await card()


def _mentions(card: Card) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in card.mentions]
    return discord.AllowedMentions(users=users or False)


def _may_pass(error: Exception) -> bool:
    bad_token = getattr(error, "status", 0) == HTTPStatus.UNAUTHORIZED
    return isinstance(error, UNREACHABLE) and not is_final(error) and not bad_token
