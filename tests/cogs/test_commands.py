"""The command tree, held against /help and the reference."""

import re
from pathlib import Path

from discord import app_commands

from bot.chat.client import extensions
from tests.support.chat.world import text_of

REFERENCE = Path(__file__).parents[2] / "docs" / "commands.md"


def leaves(world):
    return [c for c in world.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]


def usage(command):
    options = (p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters)
    return " ".join([f"/{command.qualified_name}", *options])


async def test_every_extension_loads_without_a_privileged_intent(world):
    assert sorted(world.bot.extensions) == sorted(extensions()) != []
    intents = world.bot.intents
    assert not any((intents.members, intents.presences, intents.message_content))


async def test_the_reference_lists_each_command_with_its_options(world):
    table = REFERENCE.read_text(encoding="utf-8").partition("## On the command line")[0]
    documented = re.findall(r"^\| `(/[^`]+)`", table, re.MULTILINE)
    assert sorted(documented) == sorted(map(usage, leaves(world)))


async def test_help_teaches_the_game_and_names_every_command(world):
    games = await world.alice.slash(world.channel, "help")
    await world.screenshot("help-games", games.response)
    rules = await world.alice.click(games.response, label="How to play")
    await world.screenshot("help", rules.response)
    taught = text_of(rules)
    assert "someone else also found scores nothing" in taught
    games = await world.alice.click(rules.response, label="All games")
    more = await world.alice.click(games.response, label="More games and commands")
    await world.screenshot("help-more", more.response)
    named = set(re.findall(r"`/([a-z ]+)`", taught + text_of(more)))
    assert named | {"help"} == {command.qualified_name for command in leaves(world)}


async def test_every_option_is_described_and_has_a_limit(world):
    for command in leaves(world):
        for option in command.to_dict(world.bot.tree)["options"]:
            assert option["description"] != "…", (command.name, option["name"])
            if option["type"] in (3, 4):
                assert option.keys() & {"choices", "max_length", "max_value"}, option
