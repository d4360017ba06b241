"""The first five minutes: the welcome, setting up by pressing, and starting games from /help."""

import pytest
from simcord.backend.serializers import guild_create_payload

from cogs.help import PITCHES
from tests.support.chat.world import components, labels, text_of


async def add_the_bot(world):
    backend = world.env.backend
    backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    joined = guild_create_payload(backend, backend.guilds[world.guild.id])
    backend.emit("GUILD_CREATE", joined | {"unavailable": None})
    await world.env.settle()
    [welcome] = world.public()
    return welcome


async def test_one_welcome_starts_a_game_in_one_press(world):
    welcome = await add_the_bot(world)
    await world.screenshot("welcome", welcome)
    await world.restart()
    assert len(world.public()) == 1
    assert (await world.bob.click(welcome, label="How to play")).response.ephemeral
    await world.alice.click(welcome, label="Start a game")
    assert "Enter words" in labels(world.public()[-1])
    assert text_of(world.public()[0]) == text_of(welcome)


async def test_a_manager_sets_the_server_up_by_pressing(world, spanish):
    welcome = await add_the_bot(world)
    assert "Manage Server" in text_of(await world.alice.click(welcome, label="Set up"))
    card = (await world.mod.click(welcome, label="Set up")).response
    await world.screenshot("set-up", card, viewer=world.mod)
    picks = {"set_language": "es", "set_zone:1": "Asia/Tokyo", "set_channel": world.channel}
    for menu, value in picks.items():
        card = (await world.mod.select(card, [value], custom_id=menu)).response
    assert "All set" in text_of(card)
    await world.env.advance_time(61)
    assert len(world.public()) == 2
    sql = "SELECT language, closes_at % 86400 / 3600 FROM dailies NATURAL JOIN daily_languages"
    assert world.rows(sql) == [("es", 15)]


@pytest.mark.parametrize("pitch", PITCHES, ids=lambda pitch: pitch.command)
async def test_help_says_what_each_game_is_and_starts_it(stocked, pitch):
    games = (await stocked.alice.slash(stocked.channel, "help")).response
    assert pitch.line in text_of(games)
    started = await stocked.alice.click(games, custom_id=f"play:{pitch.command}")
    actions = [each["custom_id"] for each in components(started) if "custom_id" in each]
    assert actions
    assert f"play:{pitch.command}" not in actions


async def test_the_rules_say_that_only_classic_strikes_shared_words(world):
    games = (await world.alice.slash(world.channel, "help")).response
    rules = await world.alice.click(games, label="How to play")
    [line] = [line for line in text_of(rules).splitlines() if "scores nothing" in line]
    assert "classic" in line
