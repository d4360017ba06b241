"""The slash commands as JSON: those that the bot has, and those that Discord holds."""

from collections.abc import Iterable, Iterator
from typing import Any

import discord
from discord import app_commands

from bot.chat.internals.installs import OTHER_DMS, USER_INSTALL
from bot.chat.internals.rest import Command, command_payloads

_ENTRY_POINT = 4


async def wanted_commands(
    tree: app_commands.CommandTree[Any], application: discord.AppInfo
) -> list[Command]:
    """As they are sent: translated, and only for installs that the application has."""
    commands = await command_payloads(tree)
    if application.user_integration_config:
        return commands
    for command in commands:
        for field, unusable in (("integration_types", USER_INSTALL), ("contexts", OTHER_DMS)):
            if command.get(field):
                command[field] = [each for each in command[field] if each != unusable]
    return [each for each in commands if [] not in (each["integration_types"], each["contexts"])]


def is_entry_point(command: Command) -> bool:
    """The command that launches an Activity. It is the portal's, and no concern of the bot's."""
    return bool(command["type"] == _ENTRY_POINT)


def outline(commands: Iterable[Command]) -> dict[str, set[object]]:
    """Each one's installs and options: what Discord gives back just as it was sent."""
    return {
        command["name"]: {*(command.get("integration_types") or ()), *_options(command)}
        for command in commands
        if not is_entry_point(command)
    }


def _options(parent: Command, path: str = "") -> Iterator[str]:
    for option in parent.get("options") or ():
        yield (name := f"{path} {option['name']}")
        yield from _options(option, name)
