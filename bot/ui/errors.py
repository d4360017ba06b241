"""The one handler for whatever a command, button or form raises."""

import logging
import sqlite3

import aiohttp
import discord
from discord import app_commands

from bot.ui.reply import say
from core.errors import Refusal

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord can fail with."""

# Unknown webhook, unknown interaction, already acknowledged, invalid token.
_DEAD_INTERACTION = {10015, 10062, 40060, 50027}


def explain(error: Exception) -> str:
    """The sentence for the user. Logs what the host should know about."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        return "That command has just changed: reload Discord and try again."
    if isinstance(error, app_commands.TransformerError):
        return "I could not read one of those options: pick it from the list."
    if isinstance(error, sqlite3.OperationalError):
        log.warning("The database failed: %s", error)
        return "That was not saved, as my database is full or locked: please try again."
    if isinstance(error, discord.DiscordServerError | aiohttp.ClientError):
        log.warning("Discord failed: %s", type(error).__name__)
        return "Discord had trouble with my answer: please try again."
    log.error("An interaction failed", exc_info=error)
    return "Something went wrong on my side, and the host's log has the details."


async def report(interaction: discord.Interaction, error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, discord.HTTPException) and error.code in _DEAD_INTERACTION:
        log.warning("Interaction %d could no longer be answered: %s", interaction.id, error)
        return
    try:
        await say(interaction, explain(error))
    except UNREACHABLE as failure:
        log.warning("Interaction %d got no answer: %s", interaction.id, type(failure).__name__)
