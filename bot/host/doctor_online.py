"""Checks of what Discord holds. They only read, and open no gateway, so the bot may be running."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord

from bot.app import App
from bot.chat import portal
from bot.chat.client import Tumbleword, extensions
from bot.chat.commands.payloads import outline, wanted_commands
from bot.chat.internals.gateway import silence_voice_warnings
from bot.chat.internals.rest import held_commands, joined_servers
from bot.host.doctor_finding import Finding
from bot.host.serve import BAD_TOKEN, OUTAGE, why_unreachable
from bot.settings import Settings
from bot.storage.database import open_database

_A_PAGE_OF_SERVERS = 200
_NAMES_SHOWN = 5


async def examine_discord(settings: Settings, token: str) -> AsyncIterator[Finding]:
    silence_voice_warnings()
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await client.login(token)
            application = client.application
            assert application
            yield Finding("Discord", "ok", f"The token is that of {client.user}.")
            for remark in portal.review(application):
                yield Finding(*remark)
            wanted = await _our_commands(settings, application)
            yield _commands(wanted, await held_commands(client))
            yield await _servers(client, application)
        except discord.LoginFailure:
            yield Finding("Discord", "problem", BAD_TOKEN)
        except OUTAGE as error:
            yield Finding("Discord", "problem", why_unreachable(error))


async def _our_commands(settings: Settings, application: discord.AppInfo) -> list[Any]:
    """From a bot that never connects, on a database that is thrown away."""
    with TemporaryDirectory() as folder:
        async with (
            open_database(Path(folder, "empty.sqlite3")) as database,
            Tumbleword(settings, App(database)) as bot,
        ):
            for extension in extensions():
                await bot.load_extension(extension)
            return await wanted_commands(bot.tree, application)


def _commands(wanted: list[Any], held: list[Any]) -> Finding:
    ours, theirs = outline(wanted), outline(held)
    if ours == theirs:
        return Finding("Commands", "ok", f"Discord holds all {len(ours)}.")
    differences = {
        "lacks": ours.keys() - theirs.keys(),
        "has another form of": {
            name for name in ours if theirs.get(name, ours[name]) != ours[name]
        },
        "still has": theirs.keys() - ours.keys(),
    }
    told = "; and ".join(
        f"{verb} {_some([f'/{name}' for name in sorted(names)])}"
        for verb, names in differences.items()
        if names
    )
    mend = "The bot sends its commands when it starts, and logs the reason if they are refused."
    return Finding("Commands", "problem", f"Discord {told}. {mend}")


async def _servers(client: discord.Client, application: discord.AppInfo) -> Finding:
    servers = await joined_servers(client, _A_PAGE_OF_SERVERS)
    link = portal.invite_link(application.id)
    if not servers:
        return Finding("Servers", "problem", f"The bot is in no server: add it with {link}")
    joined = f"{len(servers)}{' or more' if len(servers) == _A_PAGE_OF_SERVERS else ''} joined"
    if hampered := [server["name"] for server in servers if not _may_post(server)]:
        return Finding(
            "Servers",
            "note",
            f"{joined}. In {_some(hampered)}, the bot's role needs {portal.PERMISSION_NAMES}:"
            " grant them in Server Settings, under Roles.",
        )
    return Finding("Servers", "ok", f"{joined}: {_some([each['name'] for each in servers])}.")


def _may_post(server: Any) -> bool:
    granted = discord.Permissions(int(server["permissions"]))
    return granted.administrator or granted >= portal.PERMISSIONS


def _some(names: list[str]) -> str:
    """A server's name is a stranger's text, which must not steer the terminal."""
    shown = ", ".join("".join(filter(str.isprintable, name)) for name in names[:_NAMES_SHOWN])
    return shown + (f" and {len(names) - _NAMES_SHOWN} more" if names[_NAMES_SHOWN:] else "")
