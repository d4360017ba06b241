"""An application as the Developer Portal makes it, or as a host may have left it."""

import asyncio
import shutil
import ssl
import subprocess
from types import SimpleNamespace

import pytest

from tests.support.loopback import payloads
from tests.support.loopback.faults import ALWAYS, error
from tests.support.loopback.process import Bot, refusal
from tests.support.loopback.rest import ENTRY_POINT
from tests.support.loopback.table import Table
from tests.support.waiting import until

LAUNCH = {"name": "launch", "description": "Launch", "type": ENTRY_POINT, "handler": 2}


async def sync(bot):
    before = bot.log.count("slash commands to Discord")
    await bot.start()
    await until(lambda: bot.log.count("slash commands to Discord") > before)
    await bot.stop()


def named(discord, field):
    return {value for command in discord.commands for value in command.get(field) or ()}


def mend_settings(discord):
    discord.application["bot_public"] = False
    discord.installs = {
        payloads.GUILD_INSTALL: payloads.install("bot", "applications.commands"),
        payloads.USER_INSTALL: payloads.install("applications.commands"),
    }


async def doctor(discord, folder, *flags, **settings):
    """Its exit code, and what it said of each subject that is not ok."""
    before = len(discord.requests)
    async with Bot(discord, folder, "--", "doctor", *flags, **settings) as bot:
        await bot.launch()
        code = await bot.exit_code()
    assert not bot.log
    assert discord.token not in bot.printed
    assert {request.method for request in discord.requests[before:]} <= {"GET"}
    lines = [line for line in bot.printed.splitlines() if not line.startswith("ok")]
    lines = [line for line in lines if " Languages " not in line]  # Other tests' packs may be old.
    return code, {" ".join(line[:19].split()): line[20:] for line in lines}


async def test_commands_follow_the_applications_installs_and_keep_its_activity(discord, new_bot):
    discord.commands, bot = [LAUNCH], new_bot()
    await sync(bot)
    assert named(discord, "integration_types") == {0}
    assert named(discord, "contexts") == {0, 1}
    assert "Install Link to None" in bot.printed
    assert "add the bot scope" in bot.printed

    mend_settings(discord)
    told = bot.printed.count("Note")
    await sync(bot)
    assert named(discord, "integration_types") == {0, 1}
    assert named(discord, "contexts") == {0, 1, 2}
    assert LAUNCH.items() <= discord.commands[-1].items()
    assert bot.printed.count("Note") == told

    ours, discord.commands = discord.commands, [LAUNCH]  # As another program would leave them.
    await sync(bot)
    assert discord.commands == ours
    assert [request.status for request in discord.sent("sync")] == [200] * 3


async def test_refused_commands_are_explained_and_rounds_go_on(discord, tmp_path):
    discord.fail("sync", None, error(400, 50035), ALWAYS)
    async with Bot(discord, tmp_path, "--hurry") as bot:
        await Table(await bot.start()).play()
        [line] = await until(lambda: bot.errors)
    assert "doctor --online" in line
    assert len(discord.sent("sync")) == 1


async def test_doctor_gives_the_step_for_each_problem_and_then_finds_none(discord, new_bot):
    bot = new_bot()
    assert await doctor(discord, bot.folder) == (0, {})
    assert not discord.requests

    discord.application |= {"interactions_endpoint_url": "x", "bot_require_code_grant": True}
    discord.commands = [{"name": "w", "type": 1}, {"name": "old", "type": 1}, LAUNCH]
    code, said = await doctor(discord, bot.folder, "--online")
    steps = {
        "problem Endpoint": "clear Interactions Endpoint URL",
        "problem Code grant": "switch off Requires OAuth2 Code Grant",
        "note Add App": "add the bot scope",
        "note Installs": "tick User Install",
        "note Public": "switch off Public Bot",
        "problem Commands": "has another form of /w; and still has /old.",
        "problem Servers": f"client_id={payloads.APPLICATION_ID}",
    }
    assert (code, said.keys()) == (1, steps.keys())
    assert all(step in said[subject] for subject, step in steps.items()), said
    assert not discord.gateway.connections
    assert not list(bot.folder.iterdir())

    discord.application = dict(payloads.APPLICATION)
    mend_settings(discord)
    discord.add_guild()
    await bot.start()
    await until(lambda: "slash commands to Discord" in bot.log)
    assert await doctor(discord, bot.folder, "--online") == (0, {})

    discord.add_guild().permissions = 0
    del discord.installs[payloads.GUILD_INSTALL]
    _, said = await doctor(discord, bot.folder, "--online")
    assert "tick Guild Install" in said["problem Installs"]
    assert "2 joined. In Word Nerds, the bot's role needs" in said["note Servers"]


async def test_doctor_tells_a_bad_token_from_an_outage(discord, tmp_path):
    code, said = await doctor(discord, tmp_path, "--online", DISCORD_TOKEN="not.the.token")
    assert (code, "Reset Token" in said["problem Discord"]) == (1, True)
    discord.fail("login", None, error(503))
    code, said = await doctor(discord, tmp_path, "--online")
    assert (code, "cannot be reached" in said["problem Discord"]) == (1, True)


@pytest.mark.skipif(not shutil.which("openssl"), reason="It makes the certificate")
async def test_a_certificate_that_cannot_be_verified_is_named(discord, tmp_path):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=x -keyout key -out certificate"
    await asyncio.to_thread(
        subprocess.run, make.split(), cwd=tmp_path, check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    async with await asyncio.start_server(print, "127.0.0.1", ssl=context) as server:
        untrusted = SimpleNamespace(token=discord.token, port=server.sockets[0].getsockname()[1])
        async with Bot(untrusted, tmp_path, "--tls") as bot:
            await bot.launch()
            assert "Install Certificates.command" in await refusal(bot)
