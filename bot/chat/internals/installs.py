"""How the app was installed where an interaction comes from."""

import discord
from discord.app_commands import AppCommandContext, AppInstallationType

GUILD_INSTALL, USER_INSTALL = AppInstallationType.GUILD, AppInstallationType.USER
OTHER_DMS = AppCommandContext.PRIVATE_CHANNEL


def installer_of(interaction: discord.Interaction) -> int | None:
    """Whose own app it came through. discord.py tells only whether that is the user's."""
    owner = interaction._integration_owners.get(USER_INSTALL)
    return int(owner) if owner else None
