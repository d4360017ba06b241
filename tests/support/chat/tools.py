"""Using the word tools in chat."""

import re

from tests.support.chat.world import text_of


async def ask(world, command, **options):
    return await world.alice.slash(world.channel, command, **options)


async def press(world, result, label, player=None):
    return await (player or world.alice).click(result.response, label=label)


def listed(result):
    lines = text_of(result).replace("**", "").lower().splitlines()
    return [word for line in lines if re.fullmatch("[a-z, ]+", line) for word in line.split(", ")]
