"""Answering an interaction, whether it is fresh, deferred or already answered."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal, TypeVar

import aiohttp
import discord

from bot.chat.askers import is_barred
from bot.chat.cards.card import Card
from bot.chat.cards.text import plain
from bot.chat.intake import arrival
from bot.chat.internals.first_answer import answer_first, show_form
from bot.chat.sending.delivery import Send, deliver
from bot.chat.sending.failures import ALREADY_ACKNOWLEDGED, UNKNOWN_INTERACTION, UNREACHABLE, brief

log = logging.getLogger(__name__)

T = TypeVar("T")
Deferral = Literal["public", "private", "update", "never"]
"""How a slow answer is announced: as a new message, as a change to the pressed one, or not at all,
since a form cannot follow a deferral."""

DEFER_AFTER_SECONDS = 1.2
# For one that was kept waiting. Deferring costs a second request, just when there is no time.
_LEAST_SECONDS = 0.4

# What is known of an interaction, kept in its `extras`.
_DEFERRAL = "deferral"
_ALARM = "alarm"
_DEFERRING = "deferring"
_ACKNOWLEDGED = "acknowledged"
_EXPIRED = "expired"
_LOADING = "loading"
_FOLLOWUPS = "followups"

DEFER_PUBLICLY = {_DEFERRAL: "public"}
"""The `extras` of a command whose answer is public."""


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def defer_if_slow(interaction: discord.Interaction) -> None:
    """Defer it unless it is answered soon. Discord's three seconds run from when it came."""

    def ring() -> None:
        interaction.extras[_DEFERRING] = asyncio.create_task(_defer(interaction))

    waited = time.monotonic() - arrived if (arrived := arrival.get()) else 0
    delay = max(DEFER_AFTER_SECONDS - waited, _LEAST_SECONDS)
    interaction.extras[_ALARM] = asyncio.get_running_loop().call_later(delay, ring)


def defer_as(interaction: discord.Interaction, deferral: Deferral) -> None:
    """Unless told, it is private: an update of the pressed message if that is private."""
    interaction.extras[_DEFERRAL] = deferral


async def _stop_alarm(interaction: discord.Interaction) -> None:
    """Before any answer, so that it cannot cross a deferral on the way."""
    if alarm := interaction.extras.pop(_ALARM, None):
        alarm.cancel()
    if deferring := interaction.extras.get(_DEFERRING):
        await deferring


async def _defer(interaction: discord.Interaction) -> None:
    declared = interaction.command.extras if interaction.command else {}
    answer = interaction.extras.get(_DEFERRAL) or declared.get(_DEFERRAL)
    if answer == "never" or interaction.response.is_done():
        return
    if answer is None:
        answer = "update" if _pressed_in_private(interaction) else "private"
    elif answer == "public" and is_barred(interaction):
        answer = "private"
    loads = answer != "update"
    try:
        await _acknowledge(
            interaction,
            lambda: interaction.response.defer(ephemeral=answer == "private", thinking=loads),
        )
    except UNREACHABLE as error:
        log.warning("Could not defer interaction %d: %s", interaction.id, brief(error))
    else:
        interaction.extras[_LOADING] = answer if loads else None


async def _acknowledge(
    interaction: discord.Interaction, respond: Callable[[], Awaitable[T]]
) -> T | None:
    """Make the first response. None if a retry finds that the attempt before it got through."""
    if _EXPIRED in interaction.extras:  # Discord restricts bots that go on using a dead token.
        raise interaction.extras[_EXPIRED]
    answered = None
    try:
        answered = await _twice_if_cut_off(respond)
    except discord.HTTPException as error:
        if error.code == UNKNOWN_INTERACTION:
            interaction.extras[_EXPIRED] = error
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
    interaction.extras[_ACKNOWLEDGED] = True
    return answered


async def _twice_if_cut_off(request: Callable[[], Awaitable[T]]) -> T:
    """discord.py retries a reset connection only by its error numbers on macOS and Windows."""
    try:
        return await request()
    except aiohttp.ClientConnectionError:
        return await request()


def _sending(
    interaction: discord.Interaction, card: Card, send: Send[T]
) -> Callable[[], Awaitable[T]]:
    """A request that builds the card afresh for each attempt, since sending uses its files up."""
    return lambda: deliver(card, send, attach=may_attach(interaction))


async def reply(
    interaction: discord.Interaction, card: Card, *, private: bool, needs_id: bool = True
) -> int | None:
    """Send a new message and return its id. A private one is never sent any other way.

    It costs less without `needs_id`, but may then return None. A barred member's is always
    private, since a public one shows the channel whatever they typed in the command's options.
    """
    await _stop_alarm(interaction)
    private = private or is_barred(interaction)
    if _ACKNOWLEDGED not in interaction.extras:
        return await _reply_first(interaction, card, private, needs_id)
    loading = interaction.extras.get(_LOADING)
    if loading == ("private" if private else "public"):
        return await _replace_original(interaction, card)
    if loading:
        # A follow-up would fill the loading message, and take on its visibility.
        await _twice_if_cut_off(lambda: interaction.edit_original_response(content="…"))
        interaction.extras[_LOADING] = None
    send = interaction.followup.send
    followup: discord.WebhookMessage = await _twice_if_cut_off(
        _sending(
            interaction,
            card,
            lambda view, files: send(view=view, files=files, ephemeral=private, wait=True),
        )
    )
    interaction.extras.setdefault(_FOLLOWUPS, set()).add(followup.id)
    if loading:
        with suppress(*UNREACHABLE):
            await interaction.delete_original_response()
    return followup.id


async def _reply_first(
    interaction: discord.Interaction, card: Card, private: bool, needs_id: bool
) -> int | None:
    kind = discord.InteractionResponseType.channel_message
    send = partial(answer_first, interaction, kind, private=private, needs_id=needs_id)
    message_id = await _acknowledge(interaction, _sending(interaction, card, send))
    if message_id or (message_id == 0 and not needs_id):
        return message_id or None
    try:
        original = await interaction.original_response()
    except UNREACHABLE:
        return None
    if not original.flags.loading:
        return original.id
    # What got through was a deferral that seemed to have failed.
    interaction.extras[_LOADING] = "private" if original.flags.ephemeral else "public"
    return await reply(interaction, card, private=private)


async def _replace_original(interaction: discord.Interaction, card: Card) -> int:
    edit = interaction.edit_original_response
    message = await _twice_if_cut_off(
        _sending(interaction, card, lambda view, files: edit(view=view, attachments=files))
    )
    interaction.extras[_LOADING] = None  # Only now: after a failure it is loading still.
    return message.id


async def update(interaction: discord.Interaction, card: Card) -> None:
    """Replace the message whose button or form was used."""
    await _stop_alarm(interaction)
    send = partial(answer_first, interaction, discord.InteractionResponseType.message_update)
    request = _sending(interaction, card, send)
    if _ACKNOWLEDGED in interaction.extras or await _acknowledge(interaction, request) is None:
        await _replace_original(interaction, card)


async def edit_answer(interaction: discord.Interaction, message_id: int, card: Card) -> None:
    """Change a message that `reply` sent, for as long as the interaction's token lives."""
    if message_id not in interaction.extras.get(_FOLLOWUPS, ()):
        await _replace_original(interaction, card)
        return
    edit = interaction.followup.edit_message
    await _twice_if_cut_off(
        _sending(
            interaction, card, lambda view, files: edit(message_id, view=view, attachments=files)
        )
    )


async def send_form(interaction: discord.Interaction, form: dict[str, Any]) -> None:
    await _stop_alarm(interaction)
    await _acknowledge(interaction, lambda: show_form(interaction, form))


def _pressed_in_private(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


async def show(interaction: discord.Interaction, card: Card) -> None:
    """Answer privately, reusing the player's private message if that is what they pressed."""
    await _stop_alarm(interaction)
    if _pressed_in_private(interaction) and not interaction.extras.get(_LOADING):
        await update(interaction, card)
    else:
        await reply(interaction, card, private=True, needs_id=False)


async def say(interaction: discord.Interaction, sentence: str) -> None:
    """Tell the user one plain sentence, privately."""
    await reply(interaction, Card(plain(sentence)), private=True, needs_id=False)
