"""Keeping within the new gateway sessions that Discord allows a day, past which it resets a token.

The count is Discord's own. So it covers every shard, process and restart, and needs no disk.
"""

import logging

import discord
from discord.http import HTTPClient

from bot.chat.sending.failures import UNREACHABLE, brief
from bot.runtime import retry

log = logging.getLogger(__name__)

LONGEST_PAUSE_SECONDS = 300
_DAY_SECONDS = 86_400
_FREE_SHARE, _FREE_RESTARTS = 0.1, 3
_SPARE_SHARE = 0.05


def seconds_to_wait(limit: discord.SessionStartLimits, shard_count: int) -> float:
    """Some of a day's sessions are free at once, some are never used, and the rest come evenly."""
    # Every shard may have been let through on the same count.
    spare = limit.total * _SPARE_SHARE + shard_count
    until_reset = limit.reset_after / 1000
    if limit.remaining <= spare:
        return max(until_reset, 5)
    free = max(limit.total * _FREE_SHARE, _FREE_RESTARTS * shard_count)
    a_second = max(limit.total - spare - free, 1) / _DAY_SECONDS
    return max(0, min(until_reset, _DAY_SECONDS) - (limit.remaining - spare) / a_second)


async def wait_for_a_session(
    http: HTTPClient, shard_count: int, limit: discord.SessionStartLimits | None = None
) -> None:
    """Returns once this process's shards may identify. `limit` is one that was just fetched."""
    limit = limit or await _fetch_limit(http)
    while limit and (seconds := seconds_to_wait(limit, shard_count)):
        log.warning(
            "The bot has connected %d times of the %d a day at which Discord resets its token,"
            " so it waits %.0f s. If it keeps restarting, the cause is earlier in this log.",
            limit.total - limit.remaining,
            limit.total,
            seconds,
        )
        await retry.sleep(min(seconds + 1, LONGEST_PAUSE_SECONDS))
        limit = await _fetch_limit(http)


async def _fetch_limit(http: HTTPClient) -> discord.SessionStartLimits | None:
    """None if the token is rejected: the gateway will then say so, and it costs no session."""

    async def fetch() -> discord.SessionStartLimits | None:
        try:
            return discord.SessionStartLimits(**(await http.get_bot_gateway())[2])
        except discord.GatewayNotFound as error:
            if isinstance(error.__cause__, discord.HTTPException) and error.__cause__.status == 401:
                return None
            raise

    return await retry.retry(
        fetch,
        retry.growing_pauses(1, LONGEST_PAUSE_SECONDS),
        may_pass=lambda error: isinstance(error, (*UNREACHABLE, discord.GatewayNotFound)),
        what="Asking Discord how many connections are left",
        describe=brief,
    )
