"""The JSON that Discord sends, with the fields that discord.py reads."""

import time
from itertools import count

from discord import Permissions

DISCORD_EPOCH_MS = 1_420_070_400_000
LONG_AGO = "2020-01-01T00:00:00+00:00"
APPLICATION_ID = "900000000000000001"
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
TEXT_CHANNEL, DM_CHANNEL, GROUP_DM, THREAD = 0, 1, 3, 11
CHANNEL_OPTION = 7
GUILD_INSTALL, USER_INSTALL = "0", "1"
EVERYONE = Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
MEMBER = EVERYONE | Permissions(use_application_commands=True, use_external_apps=True)
MODERATOR = MEMBER | Permissions(manage_guild=True, manage_messages=True)

_serial = count()


def snowflake():
    return (int(time.time() * 1000) - DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def user(user_id, name, **more):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, **more}


BOT = user(APPLICATION_ID, "Tumbleword", bot=True)
APPLICATION = {
    "id": APPLICATION_ID,
    "name": "Tumbleword",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1, "Host"),
    "verify_key": "",
    "flags": 0,
}


def install(*scopes, permissions=EVERYONE):
    """The default settings of one way to install the application."""
    return {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions.value)}}


def member(who):
    return {
        "user": who,
        "roles": [],
        "joined_at": LONG_AGO,
        "flags": 0,
        "permissions": str(EVERYONE.value),
    }


def channel(channel_id, guild_id, parent_id=None):
    shared = {"id": str(channel_id), "guild_id": str(guild_id), "name": "games"}
    if parent_id is None:
        return shared | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": []}
    return shared | {
        "type": THREAD,
        "parent_id": str(parent_id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 60,
            "archive_timestamp": LONG_AGO,
        },
    }


def dm_channel(channel_id, who):
    return {"id": str(channel_id), "type": DM_CHANNEL, "recipients": [who]}


def group_dm(channel_id, people):
    shared = {"id": str(channel_id), "type": GROUP_DM, "name": None, "icon": None}
    return shared | {"owner_id": people[0]["id"], "recipients": people}


def guild(guild_id, channels):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(EVERYONE.value)}
    return {
        "id": str(guild_id),
        "name": "Word Nerds",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 2,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": channels,
    }


def message(message_id, channel_id, author=BOT, content="", components=(), flags=0):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": author,
        "type": 0,
        "content": content,
        "components": components,
        "flags": flags,
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }


def command(line, options):
    """The data of `/boggle start seconds:10`, from "boggle start" and {"seconds": 10}."""
    kinds = {str: 3, int: 4, bool: 5}
    channels = {key: v.payload for key, v in options.items() if type(v) not in kinds}
    name, *subcommands = line.split()
    given = [
        {"name": key, "type": CHANNEL_OPTION, "value": channels[key]["id"]}
        if key in channels
        else {"name": key, "type": kinds[type(v)], "value": v}
        for key, v in options.items()
    ]
    for depth, subcommand in enumerate(reversed(subcommands), 1):
        given = [{"name": subcommand, "type": depth, "options": given}]
    data = {"id": "1", "type": 1, "name": name, "options": given}
    resolved = {each["id"]: each | {"permissions": str(MEMBER.value)} for each in channels.values()}
    return data | {"resolved": {"channels": resolved}} if resolved else data


def submission(custom_id, fields):
    labels = [
        {"type": 18, "id": 2 * n, "component": {"type": 4, "custom_id": name, "value": value}}
        for n, (name, value) in enumerate(fields.items(), 1)
    ]
    return {"custom_id": custom_id, "components": [{"type": 10, "id": 1}, *labels]}
