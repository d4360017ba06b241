"""The one handler for whatever a command, button or form raises."""

import logging

import aiohttp
import discord
from discord import app_commands

from bot.chat.sending import failures
from bot.chat.sending.failures import UNREACHABLE, brief, code_of, is_final
from bot.chat.sending.reply import say
from bot.storage import unavailable
from core.errors import Refusal
from core.i18n import tr

log = logging.getLogger(__name__)

_DEAD_INTERACTION = {
    failures.UNKNOWN_WEBHOOK,
    failures.UNKNOWN_INTERACTION,
    failures.ALREADY_ACKNOWLEDGED,
    failures.INVALID_WEBHOOK_TOKEN,
}


def explain(error: Exception) -> str:
    """The sentence for the user. Logs what the host should know about."""
    if isinstance(error, app_commands.TransformerError) and isinstance(error.__cause__, Refusal):
        error = error.__cause__
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        return tr("That command has just changed: reload Discord and try again.")
    if isinstance(error, app_commands.TransformerError):
        return tr("I could not read one of those options: pick it from the list.")
    if isinstance(error, unavailable.DatabaseUnavailable):
        return unavailable.report(error)
    if isinstance(error, discord.HTTPException | aiohttp.ClientError) and not is_final(error):
        log.warning("Discord failed: %s", brief(error))
        return tr("Discord had trouble with my answer: please try again.")
    if isinstance(error, discord.Forbidden | discord.NotFound):  # Such as a deleted message.
        log.warning("Discord refused an answer: %s", brief(error))
        return tr("Discord would not take my answer here: please try again.")
    log.error("An interaction failed", exc_info=error)
    return tr("Something went wrong on my side, and the host's log has the details.")


async def report(interaction: discord.Interaction, error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if code_of(error) in _DEAD_INTERACTION:
        log.warning("Interaction %d could no longer be answered: %s", interaction.id, error)
        return
    sentence = explain(error)
    if interaction.type is discord.InteractionType.autocomplete:  # It takes only suggestions.
        return
    try:
        await say(interaction, sentence)
    except UNREACHABLE as failure:
        log.warning("Interaction %d got no answer: %s", interaction.id, brief(failure))
