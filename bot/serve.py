"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
import sys

import aiohttp
import discord

from bot.client import Tumbleword
from bot.settings import Settings
from bot.storage.database import open_database
from core.errors import Refusal

log = logging.getLogger(__name__)

BAD_TOKEN = (
    "Discord rejected DISCORD_TOKEN: press Reset Token on your application's Bot page,"
    " and put the new one in .env."
)


def configure_logging(level: str) -> None:
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[level])
    # Below INFO these libraries log whole payloads, with secret words and interaction tokens.
    for library in ("discord", "aiosqlite", "asyncio", "filelock", "PIL"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def serve(settings: Settings, token: str) -> None:
    if not (token.isascii() and token.isprintable()):
        raise Refusal(BAD_TOKEN)
    configure_logging(settings.log_level)
    async with open_database(settings.database) as database, Tumbleword(settings, database) as bot:
        if sys.platform != "win32" and (task := asyncio.current_task()):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        try:
            await bot.login(token)
            print(f"Invite the bot to a server: {bot.invite_link}", flush=True)  # noqa: T201
            await bot.connect()
        except asyncio.CancelledError:
            log.info("Stopping; rounds in play will go on at the next start")
        except discord.LoginFailure:
            raise Refusal(BAD_TOKEN) from None
        except (aiohttp.ClientError, OSError, discord.DiscordServerError):
            raise Refusal("Discord cannot be reached: check the network and try again.") from None
