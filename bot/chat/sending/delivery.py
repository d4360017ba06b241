"""Sending a card by any route: with its files if Discord will take them, and else as text."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from discord import ui

from bot.chat.cards.card import Card
from bot.chat.internals.components import JsonView
from bot.chat.sending.failures import UNSENDABLE, is_final

log = logging.getLogger(__name__)

T = TypeVar("T")
Send = Callable[[ui.LayoutView, list[discord.File]], Awaitable[T]]


def _ready(card: Card, attach: bool) -> tuple[ui.LayoutView, list[discord.File]]:
    box, files = card.as_json(attach)
    return JsonView(box), files


async def deliver(card: Card, send: Send[T], *, attach: bool) -> T:
    """Permissions can be stale and a server's uploads limited, so the refusal itself decides."""
    view, files = _ready(card, attach)
    try:
        return await send(view, files)
    except discord.HTTPException as error:
        if not files or not is_final(error) or error.code in UNSENDABLE:
            raise
        log.warning("Discord refused a message with files, so it goes as text: %s", error)
    return await send(*_ready(card, attach=False))
