"""Ways to play the daily games in a `World`. It starts at midnight UTC on Thursday 1 January."""

from tests.support.chat.world import components

HOUR, DAY = 3600, 86400


async def hub(world, player, channel=None):
    return (await player.slash(channel or world.channel, "daily")).response


async def play_board(world, player, how_many):
    board = (await player.click(await hub(world, player), label="Play the board")).response
    words = world.familiar_words()[:how_many]
    await player.slash(world.channel, "w", words=" ".join(words))
    return (await player.click(board, label="Finish now")).response, words


async def join_hunt(world, player, channel=None):
    return (await player.click(await hub(world, player, channel), custom_id="hunt")).response


def hunt_column(world, column):
    """Of the hunt that was dealt last."""
    return world.rows(f"SELECT {column} FROM hunts ORDER BY rowid DESC")[0][0]


def targets(world):
    return hunt_column(world, "targets").split()


async def play_hunt(world, player, words):
    return (await world.enter(player, await join_hunt(world, player), " ".join(words))).response


async def delete_data(world, player):
    card = (await player.slash(world.channel, "privacy")).response
    asked = await player.click(card, label="Delete my data")
    await player.click(asked.response, label="Delete it all")


def picture_text(shown):
    [gallery] = [component for component in components(shown) if component["type"] == 12]
    return gallery["items"][0]["description"]
