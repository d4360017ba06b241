"""Answering an interaction, whether it is fresh, deferred or already answered."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Literal, TypeVar

import discord

from bot.ui.card import Card
from bot.ui.text import plain

log = logging.getLogger(__name__)

T = TypeVar("T")
Answer = Literal["public", "private", "update"]

PATIENCE_SECONDS = 1.2
_LOADING = "loading"


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


async def patiently(interaction: discord.Interaction, answer: Answer, work: Awaitable[T]) -> T:
    """Await work, deferring if it runs long. `answer` says how it will then be answered."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done() and not interaction.response.is_done():
            await _defer(interaction, answer)
    except discord.HTTPException as error:
        log.warning("Could not defer interaction %d: %s", interaction.id, error)
    except asyncio.CancelledError:
        task.cancel()
        raise
    return await task


async def _defer(interaction: discord.Interaction, answer: Answer) -> None:
    if answer == "update":
        await interaction.response.defer()
    else:
        await interaction.response.defer(ephemeral=answer == "private", thinking=True)
        interaction.extras[_LOADING] = answer


async def reply(interaction: discord.Interaction, card: Card, *, private: bool) -> int | None:
    """Send a new message and return its id. A private one is never sent any other way."""
    view, files = card.build(attach=may_attach(interaction))
    if not interaction.response.is_done():
        sent = await interaction.response.send_message(view=view, files=files, ephemeral=private)
        return sent.message_id
    loading = interaction.extras.pop(_LOADING, None)
    if loading == ("private" if private else "public"):
        return (await interaction.edit_original_response(view=view, attachments=files)).id
    if loading:
        # A follow-up would fill the loading message, and take on its visibility.
        await interaction.edit_original_response(content="…")
    followup = await interaction.followup.send(view=view, files=files, ephemeral=private, wait=True)
    if loading:
        await interaction.delete_original_response()
    return followup.id


async def update(interaction: discord.Interaction, card: Card) -> None:
    """Replace the message whose button or form was used."""
    view, files = card.build(attach=may_attach(interaction))
    if interaction.response.is_done():
        await interaction.edit_original_response(view=view, attachments=files)
    else:
        await interaction.response.edit_message(view=view, attachments=files)


def private_answer(interaction: discord.Interaction) -> Answer:
    """How `show` will answer: in place if the press came from a private message."""
    return "update" if interaction.message and interaction.message.flags.ephemeral else "private"


async def show(interaction: discord.Interaction, card: Card) -> None:
    """Answer privately, reusing the player's private message if that is what they pressed."""
    if private_answer(interaction) == "update":
        await update(interaction, card)
    else:
        await reply(interaction, card, private=True)


async def say(interaction: discord.Interaction, sentence: str) -> None:
    """Tell the user one plain sentence, privately."""
    await reply(interaction, Card(plain(sentence)), private=True)
