"""Who asks and where, as Discord tells it."""

from typing import Any

import discord

from bot.chat.internals.installs import GUILD_INSTALL, OTHER_DMS, USER_INSTALL, installer_of
from bot.games.shared.roster import Roster
from core.errors import Refusal
from core.i18n import tr
from core.venue import Asker, Player, Venue

_ROSTER = "roster"
_GUILD_INSTALL, _USER_INSTALL = str(GUILD_INSTALL), str(USER_INSTALL)


def is_guest(interaction: discord.Interaction) -> bool:
    """Whether the bot is here only as someone's own app, and so can speak only when spoken to."""
    if interaction.guild_id is None:
        return interaction.context.private_channel
    return installer_of(interaction) is not None and not interaction.is_guild_integration()


def note_roster(interaction: discord.Interaction, roster: Roster) -> None:
    """For `is_barred`, which asks afresh each time: a bar may come between two answers."""
    interaction.extras[_ROSTER] = roster


def is_barred(interaction: discord.Interaction) -> bool:
    """Whether this server's moderators have barred the user."""
    roster: Roster | None = interaction.extras.get(_ROSTER)
    return roster is not None and roster.is_barred(interaction.guild_id or 0, interaction.user.id)


def _is_hidden(interaction: discord.Interaction) -> bool:
    """Whether Discord itself makes every answer private."""
    in_server = interaction.guild_id is not None
    return in_server and is_guest(interaction) and not interaction.permissions.use_external_apps


def can_be_seen(interaction: discord.Interaction) -> bool:
    """Whether a new answer to it can be public."""
    return not (_is_hidden(interaction) or is_barred(interaction))


def check_can_be_seen(interaction: discord.Interaction) -> None:
    """Before starting a game that others are meant to join."""
    if _is_hidden(interaction):
        raise Refusal(
            tr("Only you would see the game here, as this server hides members' own apps.")
        )


def asker(interaction: discord.Interaction) -> Asker:
    who = Player(interaction.user.id, interaction.user.display_name)
    channel_id, at = interaction.channel_id, stamp(interaction.id)
    if is_guest(interaction):
        return Asker(who, Venue.group(channel_id or 0), channel_id, at=at)
    if interaction.guild_id is None:
        return _alone(who, channel_id, at)
    may = interaction.permissions
    manages = may.manage_guild or may.administrator
    moderates = manages or may.manage_messages
    return Asker(who, Venue.server(interaction.guild_id), channel_id, moderates, manages, at)


def venue_of(interaction: dict[str, Any]) -> Venue:
    """That of `asker`, from JSON that discord.py has yet to read."""
    if guild_id := interaction.get("guild_id"):
        installs = interaction.get("authorizing_integration_owners", {})
        if installs.get(_GUILD_INSTALL) == guild_id or _USER_INSTALL not in installs:
            return Venue.server(int(guild_id))
    elif interaction.get("context") != OTHER_DMS and "user" in interaction:
        return Venue.direct(int(interaction["user"]["id"]))
    return Venue.group(int(interaction.get("channel", {}).get("id", 0)))


def writer_of(message: discord.Message) -> Asker:
    """Of a direct message."""
    who = Player(message.author.id, message.author.display_name)
    return _alone(who, message.channel.id, stamp(message.id))


def _alone(who: Player, channel_id: int | None, at: float) -> Asker:
    return Asker(who, Venue.direct(who.id), channel_id, manages=True, at=at)


def stamp(snowflake: int) -> float:
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000
