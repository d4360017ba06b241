"""Telling Discord about the slash commands, only when they have changed."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.chat.commands.payloads import is_entry_point, outline, wanted_commands
from bot.chat.internals.rest import held_commands, replace_commands
from bot.chat.sending.failures import UNREACHABLE, brief, is_final
from bot.runtime.retry import retry
from bot.storage.database import Database
from bot.storage.meta import read_meta, save_meta
from bot.storage.retry import until_saved

log = logging.getLogger(__name__)

RETRY_SECONDS = (10, 60, 600, 3600)


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> None:
    client = tree.client
    commands = await wanted_commands(tree, client.application)
    described = json.dumps([client.application_id, commands], sort_keys=True)
    fingerprint = hashlib.sha256(described.encode()).hexdigest()
    sent_before = await read_meta(database, "commands") == fingerprint

    async def send() -> bool:
        # Another program with the same token may have replaced them since.
        held = await held_commands(client)
        if sent_before and outline(held) == outline(commands):
            return False
        # Discord refuses a list that leaves out an Activity's command.
        everything = [*commands, *filter(is_entry_point, held)]
        await replace_commands(client, everything)
        return True

    try:
        sent = await retry(
            send,
            RETRY_SECONDS,
            may_pass=lambda error: isinstance(error, UNREACHABLE) and not is_final(error),
            what="Sending the slash commands",
            describe=brief,
        )
    except UNREACHABLE as error:
        log.error(
            "Discord did not take the slash commands, so players have the old ones or none:"
            " run `tumbleword doctor --online`, and then start the bot again. (%s)",
            brief(error),
        )
        return
    if sent:
        await until_saved(lambda: save_meta(database, "commands", fingerprint))
        log.info("Sent %d slash commands to Discord", len(commands))
