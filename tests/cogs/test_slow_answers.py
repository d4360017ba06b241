"""An answer that is slow to come is deferred, before the audience that will get it."""

import asyncio

import pytest

from bot.games.hunt.service import Hunts
from bot.games.rounds.service import Rounds
from tests.support.chat.world import text_of


def slow_down(monkeypatch, service, name, seconds=30):
    method = getattr(service, name)

    async def slowly(*arguments, **options):
        await asyncio.sleep(seconds)
        return await method(*arguments, **options)

    monkeypatch.setattr(service, name, slowly)


@pytest.mark.parametrize(("options", "is_public"), [({}, True), ({"hide": "alice"}, False)])
async def test_a_round_loads_in_public_unless_it_hides_a_word(
    world, monkeypatch, options, is_public
):
    slow_down(monkeypatch, world.bot.app.games[Rounds], "start")
    shown = await world.alice.slash(world.channel, "boggle start", **options)
    await world.env.advance_time(2)
    assert shown.deferred
    await world.env.advance_time(30)
    assert shown.ephemeral != is_public
    assert len(world.public()) == 1


async def test_any_slow_step_is_deferred_and_privately(world, monkeypatch):
    slow_down(monkeypatch, world.bot.app.venue_settings, "language", seconds=10)
    shown = await world.alice.slash(world.channel, "rack", letters="tac")
    await world.env.advance_time(2)
    assert shown.deferred
    await world.env.advance_time(30)
    assert "cat" in text_of(shown).lower()
    assert world.public() == []


async def test_a_slow_form_still_opens(world, monkeypatch):
    hub = await world.alice.slash(world.channel, "daily")
    hunt = await world.alice.click(hub.response, custom_id="hunt")
    slow_down(monkeypatch, world.bot.app.games[Hunts], "state", seconds=2)
    pressed = await world.alice.click(hunt.response, label="Enter words")
    await world.env.advance_time(2.5)
    assert pressed.modal
