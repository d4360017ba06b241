import sys
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio

from tests.support.loopback.process import Bot
from tests.support.loopback.server import checked_discord
from tests.support.loopback.table import Table
from tests.support.waiting import until

collect_ignore_glob = ["test_*"] if sys.platform == "win32" else []  # They send POSIX signals.


@pytest.fixture
async def discord():
    async with checked_discord() as discord:
        yield discord


@pytest.fixture
async def new_bot(discord, tmp_path):
    """Makes bots that are not yet started. Those in the same folder share a database."""
    bots = []

    def new_bot(folder="host", *, hurry=True, flags=(), **settings):
        bots.append(Bot(discord, tmp_path / folder, *["--hurry"] * hurry, *flags, **settings))
        return stack.push_async_exit(bots[-1])

    async with AsyncExitStack() as stack:
        yield new_bot
    for bot in bots:
        sys.stderr.write(bot.log)  # pytest shows it if the test failed.
        assert discord.token not in bot.log + bot.printed
        assert not bot.errors


@pytest.fixture
async def bot(new_bot):
    return await new_bot().start()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    """One process for a module whose tests leave it running, since a start takes a second."""
    folder = tmp_path_factory.mktemp("shared")
    async with (
        checked_discord() as discord,
        Bot(discord, folder, "--hurry", TUMBLEWORD_LOG_LEVEL="DEBUG") as bot,
    ):
        await bot.start()
        await until(lambda: "slash commands to Discord" in bot.log)
        yield bot
    for secret in (discord.token, "interaction-secret", "stone"):
        assert secret not in bot.log + bot.printed


@pytest_asyncio.fixture(loop_scope="module")
async def table(shared_bot):
    """A server of its own on the shared bot. An ERROR log fails the test."""
    log, errors = len(shared_bot.log), len(shared_bot.errors)
    yield Table(shared_bot)
    sys.stderr.write(shared_bot.log[log:])
    assert not shared_bot.errors[errors:]
