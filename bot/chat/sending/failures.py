"""Telling apart the ways in which a request to Discord fails."""

from http import HTTPStatus

import aiohttp
import discord

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord can fail with."""

UNKNOWN_WEBHOOK = 10015
UNKNOWN_INTERACTION = 10062
ALREADY_ACKNOWLEDGED = 40060
INVALID_WEBHOOK_TOKEN = 50027

DEAD_TOKEN = frozenset({UNKNOWN_WEBHOOK, INVALID_WEBHOOK_TOKEN})
UNSENDABLE = DEAD_TOKEN | {
    UNKNOWN_INTERACTION,
    ALREADY_ACKNOWLEDGED,
    10003,  # The channel is gone.
    10008,  # The message is gone.
    40094,  # No follow-ups are left.
    50001,  # The bot cannot see the channel.
    50007,  # Direct messages are closed.
    50083,  # The thread is archived.
    50278,  # No server is shared with that person.
    160005,  # The thread is locked.
}
"""Refusals of where a message goes, whatever it holds."""


def code_of(error: Exception) -> int:
    """Discord's reason for a refusal, or 0."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_final(error: Exception) -> bool:
    """Whether Discord refused this very request. A blocked address or a bad token has no code."""
    return (
        isinstance(error, discord.HTTPException)
        and error.code != 0
        and error.status != HTTPStatus.TOO_MANY_REQUESTS
        and error.status < HTTPStatus.INTERNAL_SERVER_ERROR
    )


def brief(error: Exception) -> str:
    """For the log. The full text can be a web page, or hold a URL with a token in it."""
    if is_final(error):
        return str(error)
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}"
    return type(error).__name__
