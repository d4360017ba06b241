import asyncio
import json
import logging
import pickle

import discord
import pytest

from bot.chat import intake
from bot.chat.commands import sync
from bot.chat.commands.payloads import wanted_commands
from bot.chat.sending import outbox
from bot.games.puzzle.queries import add_stock
from bot.runtime.workers import Workers
from bot.storage import database
from core import i18n
from tests.support.chat.audiences import watch_audiences
from tests.support.chat.world import World
from tests.support.loopback.openapi import violations
from tests.support.puzzles import KINDS, seeded


@pytest.fixture(autouse=True)
def word_jobs_in_a_thread(monkeypatch):
    """Or each test's bot would build the indexes anew. The loopback tests use real processes."""

    def copied(value):
        return pickle.loads(pickle.dumps(value))

    async def word_job(self, function, *args, owner=None, heavy=False):
        return copied(await asyncio.to_thread(copied(function), *copied(args)))

    monkeypatch.setattr(Workers, "word_job", word_job)


@pytest.fixture(autouse=True)
def no_rate_limit(monkeypatch):
    """SimCord has none, and cannot move its clock on while a message waits in line."""
    monkeypatch.setattr(outbox, "BULK_PER_SECOND", 10_000)


@pytest.fixture(autouse=True)
def no_gathering(monkeypatch):
    """Nor can SimCord move its clock on while interactions or writes wait for more to join them."""
    monkeypatch.setattr(intake, "_GATHER_SECONDS", 0)
    monkeypatch.setattr(database, "_GATHER_SECONDS", 0)


@pytest.fixture(scope="session")
def translated_commands():
    return {}


@pytest.fixture(autouse=True)
def commands_translated_once(monkeypatch, translated_commands):
    """It is a third of what starting a bot costs."""

    async def remembered(tree, application):
        english = [command.to_dict(tree) for command in tree.get_commands()]
        key = repr((english, bool(application.user_integration_config), i18n.catalogue.__name__))
        if key not in translated_commands:
            translated_commands[key] = json.dumps(await wanted_commands(tree, application))
        return json.loads(translated_commands[key])

    monkeypatch.setattr(sync, "wanted_commands", remembered)


@pytest.fixture
async def empty_world(tmp_path):
    world = World(tmp_path / "tumbleword.sqlite3")
    await world.new_bot()
    yield world
    await world.close()


@pytest.fixture
def simcord_bot(empty_world):
    return empty_world.bot


@pytest.fixture
async def world(empty_world, simcord_env, caplog, monkeypatch):
    """The real bot on a real SQLite file, in a simulated server.

    Any ERROR log fails the test, as does a request that breaks Discord's OpenAPI file, or a card
    in the wrong audience's language.
    """
    simcord_env.settle_timeout = 30  # Worker processes are slow to start on a busy machine.
    simcord_env.check_errors = False  # It would count every Refusal; the log is checked instead.
    real_sleep = asyncio.sleep

    async def sleep(seconds):
        """SimCord would sit out any sleep within its timeout; leave long ones to advance_time."""
        if seconds < 1:
            return await real_sleep(seconds)
        return await simcord_env.external_wait(real_sleep(seconds), reason="a deadline")

    monkeypatch.setattr(asyncio, "sleep", sleep)
    read_interaction = discord.Interaction._from_data

    def read_with_locales(interaction, data):
        """SimCord sends none."""
        locales = {"locale": empty_world.user_locale.value}
        if guild := interaction._state._get_guild(int(data.get("guild_id") or 0)):
            locales["guild_locale"] = guild.preferred_locale.value
        read_interaction(interaction, data | locales)

    monkeypatch.setattr(discord.Interaction, "_from_data", read_with_locales)
    misaddressed = watch_audiences(empty_world, simcord_env, monkeypatch)
    empty_world.furnish(simcord_env)
    await simcord_env.settle()
    yield empty_world
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, [record.getMessage() for record in errors]
    assert not violations(simcord_env.http_requests)
    assert not misaddressed


@pytest.fixture
async def stocked(world):
    """Known puzzles come first, and there are enough that no refill starts."""
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 8)
    return world
