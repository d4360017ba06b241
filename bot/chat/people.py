"""Who used an interaction, and where."""

import discord

from core.venue import Player


def player(interaction: discord.Interaction) -> Player:
    return Player(interaction.user.id, interaction.user.display_name)
