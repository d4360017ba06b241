"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord

from bot.app import App
from bot.chat import portal
from bot.chat.client import Tumbleword
from bot.chat.internals.gateway import GatewayLost, silence_voice_warnings
from bot.chat.internals.session_budget import LONGEST_PAUSE_SECONDS
from bot.chat.sending.failures import UNREACHABLE, brief
from bot.runtime import retry
from bot.runtime.tuning import give_back_large_blocks, tune_for_serving
from bot.settings import Settings
from bot.storage.database import Database, open_database
from core.errors import Refusal

log = logging.getLogger(__name__)

BAD_TOKEN = (
    "Discord rejected DISCORD_TOKEN: press Reset Token on your application's Bot page,"
    " and put the new one in .env."
)
BAD_SHARDS = (
    "Discord needs another number of shards for this bot: change TUMBLEWORD_SHARD_COUNT,"
    " or leave it unset."
)
NO_CERTIFICATES = (
    "This Python cannot verify Discord's certificate: on macOS, run Install Certificates.command"
    " in its folder under Applications; elsewhere, check the clock and install ca-certificates."
)
GATEWAY_REFUSALS = {4004: BAD_TOKEN, 4010: BAD_SHARDS, 4011: BAD_SHARDS}
OUTAGE = (*UNREACHABLE, discord.GatewayNotFound)
LOG_FORMAT = "[{asctime}] [{levelname:<8}] {name}: {message}"


def configure_logging(level: str) -> None:
    # Not discord.py's own set-up, which in any container writes colour codes even to a file.
    logging.basicConfig(level=level, format=LOG_FORMAT, datefmt="%Y-%m-%d %H:%M:%S", style="{")
    # Below INFO these libraries log whole payloads, with secret words and interaction tokens.
    for library in ("discord", "aiosqlite", "asyncio", "filelock", "PIL"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    silence_voice_warnings()


async def serve(settings: Settings, token: str) -> None:
    if not (token.isascii() and token.isprintable()):
        raise Refusal(BAD_TOKEN)
    configure_logging(settings.log_level)
    give_back_large_blocks()
    stop = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with open_database(settings.database) as database:
        stopping = asyncio.create_task(stop.wait())
        try:
            await _run_client(
                Tumbleword(settings, _new_app(settings, database)), token, stopping, first=True
            )
        except GatewayLost:
            with suppress(asyncio.CancelledError):  # Ctrl+C.
                await _outlast_outages(settings, database, token, stopping)
        except OUTAGE as error:
            raise Refusal(why_unreachable(error)) from None


def _new_app(settings: Settings, database: Database) -> App:
    return App(database, wordnet_folder=settings.wordnet)


def why_unreachable(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return NO_CERTIFICATES
    return f"Discord cannot be reached ({brief(error)}): check the network and try again."


async def _outlast_outages(
    settings: Settings, database: Database, token: str, stopping: asyncio.Future[Any]
) -> None:
    for pause in retry.growing_pauses(1, LONGEST_PAUSE_SECONDS):
        log.warning("Discord is unreachable; connecting afresh in %.0f s", pause)
        pausing = asyncio.create_task(retry.sleep(pause))
        async with _without_discord(settings, database):
            await asyncio.wait([stopping, pausing], return_when=asyncio.FIRST_COMPLETED)
        if stopping.done():
            return
        with suppress(GatewayLost, *OUTAGE):
            await _run_client(
                Tumbleword(settings, _new_app(settings, database)), token, stopping, first=False
            )
            return


async def _run_client(
    bot: Tumbleword, token: str, stopping: asyncio.Future[Any], *, first: bool
) -> None:
    """Returns once told to stop."""
    async with bot:
        running = asyncio.create_task(_connect(bot, token, first))
        with suppress(asyncio.CancelledError):  # Ctrl+C.
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not running.done():
            log.info("Stopping; rounds in play will go on at the next start")
        # Cancelling alone would not do: discord.py ignores it while a shard is reconnecting.
        running.cancel()
        await bot.close()
        with suppress(asyncio.CancelledError):
            await running


async def _connect(bot: Tumbleword, token: str, first: bool) -> None:
    try:
        await bot.login(token)
        if first:
            _greet_the_host(bot)
            tune_for_serving()
        async with _touch_board(bot.app, bot.settings):
            await bot.connect()
    except discord.LoginFailure:
        raise Refusal(BAD_TOKEN) from None
    except discord.ConnectionClosed as closed:
        other = f"Discord closed the connection for good, with code {closed.code}."
        raise Refusal(GATEWAY_REFUSALS.get(closed.code, other)) from None


def _greet_the_host(bot: Tumbleword) -> None:
    lines = [f"Invite the bot to a server: {bot.invite_link}"]
    if url := bot.settings.web_url:
        lines.append(f"Touch board: {url} should lead to port {bot.settings.web_port} here.")
    if bot.application:
        lines += [
            f"{each.status.title()}: {each.detail}" for each in portal.review(bot.application)
        ]
    print(*lines, sep="\n", flush=True)  # noqa: T201


@asynccontextmanager
async def _touch_board(app: App, settings: Settings) -> AsyncIterator[None]:
    if settings.web_url is None:
        yield
        return
    from bot.web.server import serving
    from bot.web.site import Site

    async with serving(app, Site(settings.web_host, settings.web_port, settings.web_url)):
        yield


@asynccontextmanager
async def _without_discord(settings: Settings, database: Database) -> AsyncIterator[None]:
    """Keep the page's games going between clients. The next client posts their results."""
    if settings.web_url is None:
        yield
        return
    app = _new_app(settings, database)
    try:
        await app.resume()
        async with _touch_board(app, settings):
            yield
    finally:
        await app.close()
