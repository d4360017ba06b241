"""Playing a puzzle by its buttons."""

from unicodedata import normalize

from tests.support.chat.world import components, labels


async def post(world, size=3, level="medium", player=None):
    posted = await (player or world.alice).slash(
        world.channel, "puzzle new", size=size, level=level
    )
    return posted.response


async def press(player, message, label):
    return (await player.click(message, label=label)).response


def cell_buttons(shown):
    """The grid's are the only buttons whose labels are wide forms of something plainer."""
    buttons = [each for each in components(shown) if each["type"] == 2]
    return [each for each in buttons if normalize("NFKC", each["label"]) != each["label"]]


def on_grid(shown):
    """The placed tiles, which are the capitals."""
    plain = [normalize("NFKC", each["label"]).strip("\u200b ") for each in cell_buttons(shown)]
    return [label.lower().replace("q", "qu") if label.isupper() else "." for label in plain]


async def tap(player, grid, cell):
    return (await player.click(grid, custom_id=cell_buttons(grid)[cell]["custom_id"])).response


async def put(player, grid, cell, tile):
    shown = await tap(player, grid, cell)
    if any("options" in each for each in components(shown)):
        return (await player.select(shown, [tile])).response
    return await press(player, shown, tile.capitalize()) if "Back" in labels(shown) else shown


async def press_priced(player, message, name):
    return await press(player, message, next(x for x in labels(message) if x.startswith(name)))


async def whole_hint(player, grid):
    return await press_priced(player, await press(player, grid, "Hint"), "Do it")


async def type_board(player, grid, text):
    box = await player.click(grid, label="Type")
    return (await player.submit_modal(box, {"board": text})).response


def open_cells(proved):
    return [cell for cell, tile in enumerate(proved.puzzle.given) if tile == "."]


def totals(world):
    return world.rows("SELECT game, points, plays, wins FROM totals WHERE period = 'all'")
