"""Telling Discord about the slash commands, only when they have changed."""

import asyncio
import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.storage.database import Database
from bot.storage.meta import read_meta, save_meta
from bot.storage.retry import until_saved
from bot.ui.failures import UNREACHABLE, brief, is_final

log = logging.getLogger(__name__)

RETRY_SECONDS = (10, 60, 600, 3600)


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> None:
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    described = json.dumps([tree.client.application_id, commands], sort_keys=True)
    fingerprint = hashlib.sha256(described.encode()).hexdigest()
    if await read_meta(database, "commands") == fingerprint:
        return
    for pause in (*RETRY_SECONDS, None):
        try:
            await tree.sync()
        except UNREACHABLE as error:
            if pause is None or is_final(error):
                raise
            log.warning("Sending the slash commands failed: %s", brief(error))
            await asyncio.sleep(pause)
        else:
            break
    await until_saved(lambda: save_meta(database, "commands", fingerprint))
    log.info("Sent %d slash commands to Discord", len(commands))
