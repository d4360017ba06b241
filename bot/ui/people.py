"""Who used an interaction, and where."""

import discord

from bot.storage.members import Player
from core._speech import tr
from core.errors import Refusal


def player(interaction: discord.Interaction) -> Player:
    return Player(interaction.user.id, interaction.user.display_name)


def server_id(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal(tr("That works in a server, not in direct messages."))
    return interaction.guild_id
