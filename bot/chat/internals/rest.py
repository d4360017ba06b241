"""Requests whose JSON is needed whole, where discord.py's own methods would drop some of it."""

from typing import Any

import discord
from discord import app_commands
from discord.http import Route

Command = dict[str, Any]


async def command_payloads(tree: app_commands.CommandTree[Any]) -> list[Command]:
    return [
        await command.get_translated_payload(tree, tree.translator)
        if tree.translator
        else command.to_dict(tree)
        for command in tree.get_commands()
    ]


async def held_commands(client: discord.Client) -> list[Command]:
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    held: list[Command] = await client.http.request(route, params={"with_localizations": "true"})
    return held


async def replace_commands(client: discord.Client, commands: list[Command]) -> None:
    await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


async def joined_servers(client: discord.Client, limit: int) -> list[Any]:
    """Each with the bot's permissions there."""
    return await client.http.get_guilds(limit, with_counts=False)
