"""A barred member can put no text of their own before the channel."""

import asyncio

import pytest

from core.tools.invent.kinds.namer import Name
from tests.support.chat.world import text_of

COMMANDS = [
    ("invent", {"start": "thor"}),
    ("invent", {"like": "Elowen, Lirael, Nimue"}),
    ("define", {"word": "loser"}),
    ("stats", {}),
]


@pytest.fixture
async def barred(world):
    shown = await world.mod.slash(world.channel, "moderate", player=world.bob)
    for _ in range(2):
        shown = await world.mod.click(shown.response, label="Bar them")
    return world.bob


@pytest.mark.parametrize(("command", "options"), COMMANDS)
async def test_their_answers_are_private(world, barred, command, options):
    assert "barred" not in text_of(await barred.slash(world.channel, command, **options))
    assert world.public() == []
    await world.alice.slash(world.channel, command, **options)
    assert len(world.public()) == 1


async def test_a_slow_answer_is_private_while_it_loads(world, barred, monkeypatch):
    async def slow(*_):
        await asyncio.sleep(30)
        return [Name("thorrex")]

    monkeypatch.setattr(world.bot.app.tools, "invent", slow)
    shown = await barred.slash(world.channel, "invent", start="thor")
    await world.env.advance_time(2)
    assert shown.deferred
    assert world.public() == []
    await world.env.advance_time(30)
    assert "thorrex" in text_of(shown)
