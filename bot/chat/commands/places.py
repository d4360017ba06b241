"""Marking where a command works, when that is not in servers alone."""

from typing import Any, TypeVar

from discord import app_commands

T = TypeVar("T")

ANYWHERE: dict[str, Any] = {
    "allowed_contexts": app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=True
    ),
    "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
}
"""The same as `anywhere`, as the arguments of a group."""

also_alone = app_commands.allowed_contexts(guilds=True, dms=True)
"""In a server, or in a direct message with the bot."""


def anywhere(command: T) -> T:
    in_any_chat = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    return app_commands.allowed_installs(guilds=True, users=True)(in_any_chat(command))
