"""Who used an interaction, and where."""

import discord

from bot.games.shared.names import Player
from core.errors import Refusal
from core.i18n import tr


def player(interaction: discord.Interaction) -> Player:
    return Player(interaction.user.id, interaction.user.display_name)


def server_id(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal(tr("That works in a server, not in direct messages."))
    return interaction.guild_id
