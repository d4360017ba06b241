"""Moves, staged hints and the first puzzle's lesson, through the real cogs."""

import asyncio
import re
from unicodedata import east_asian_width

import discord
import pytest

from bot.games.puzzle.service import Puzzles
from core.games.puzzle.hints.advice import advise
from core.venue import Player
from tests.support.chat.puzzle_chat import (
    cell_buttons,
    on_grid,
    open_cells,
    post,
    press,
    press_priced,
    put,
    tap,
    totals,
    type_board,
    whole_hint,
)
from tests.support.chat.world import labels, text_of
from tests.support.puzzles import seeded


async def playing(world, size, level):
    return await press(world.alice, await post(world, size, level), "Play"), seeded(size, level)


def worth(grid):
    return int(re.search(r"(\d+) points?", text_of(grid))[1])


@pytest.mark.parametrize("size", [3, 4, 5])
async def test_the_grid_stays_in_view_while_a_tile_is_picked_and_its_columns_line_up(stocked, size):
    grid, proved = await playing(stocked, size, "hard")
    cell = open_cells(proved)[0]
    picking = await tap(stocked.alice, grid, cell)
    await stocked.screenshot(f"puzzle-pick-{size}", picking)
    assert tuple(on_grid(picking)) == proved.puzzle.given
    assert cell_buttons(picking)[cell]["style"] == discord.ButtonStyle.danger.value
    for each in cell_buttons(picking):
        [symbol] = each["label"]
        assert east_asian_width(symbol) in "FWA"
    assert "Hint" in labels(await press(stocked.alice, picking, "Back"))


async def test_tiles_move_swap_and_come_off_and_each_move_is_undone_after_a_restart(stocked):
    alice, (grid, proved) = stocked.alice, await playing(stocked, 4, "medium")
    a, b, c = open_cells(proved)[:3]
    x, y, z = sorted({proved.solution.tiles[cell] for cell in open_cells(proved)})[:3]
    seen = [on_grid(grid)]

    def holds(*tiles):
        seen.append(on_grid(grid))
        return tuple(seen[-1][cell] for cell in (a, b, c)) == tiles

    for cell, tile, expected in (a, x, (x, ".", ".")), (b, y, (x, y, ".")):
        grid = await put(alice, grid, cell, tile)
        assert holds(*expected)
    for first, second, expected in (
        (a, c, (".", y, x)),
        (b, c, (".", x, y)),
        (a, b, (x, ".", y)),
        (c, c, (x, ".", ".")),
    ):
        grid = await tap(alice, await tap(alice, grid, first), second)
        assert holds(*expected)
    grid = await put(alice, grid, a, z)
    assert holds(z, ".", ".")
    grid = await press(alice, await press(alice, grid, "More"), "Clear")

    await stocked.restart()
    for earlier in reversed(seen):
        grid = await press(alice, grid, "Undo")
        assert on_grid(grid) == earlier


async def test_a_hint_comes_in_stages_and_further_steps_of_its_reason_are_free(stocked):
    alice, (grid, proved) = stocked.alice, await playing(stocked, 5, "hard")
    while len((advice := advise(proved, tuple(on_grid(grid)))).inferences) < 3:
        grid = await put(alice, grid, advice.placing.cell, advice.placing.tile)
    grid = await press(alice, grid, "Hint")
    worths = [45, worth(grid)]
    assert "?" in text_of(grid)
    grid = await press_priced(alice, grid, "Why")
    await stocked.screenshot("puzzle-why-first", grid)
    worths.append(worth(grid))

    await stocked.restart()
    for step in range(2, len(advice.inferences) + 1):
        grid = await press(alice, grid, "Next")
        assert f"**{step} of {len(advice.inferences)}.**" in text_of(grid)
        assert (worth(grid), tuple(on_grid(grid))) == (worths[-1], advice.before)
        if step == 3:
            await stocked.screenshot("puzzle-why-later", grid)
    [price] = [int(label.split("−")[1]) for label in labels(grid) if label.startswith("Do it")]
    grid = await press_priced(alice, grid, "Do it")
    assert tuple(on_grid(grid)) == advice.after
    assert 45 > worths[1] > worths[2] > worth(grid) == worths[2] - price

    paid = worth(grid)
    grid = await press(alice, await press(alice, grid, "Undo"), "Do it")
    assert (worth(grid), tuple(on_grid(grid))) == (paid, advice.after)
    solved = await type_board(alice, grid, str(proved.solution))
    assert f"{paid} points · 1 hint" in text_of(solved)


async def test_looking_costs_least_and_is_not_paid_for_again_after_a_detour(stocked):
    alice, (grid, proved) = stocked.alice, await playing(stocked, 4, "medium")
    grid = await press(alice, grid, "Hint")
    hinted = text_of(grid)
    assert worth(grid) == 19
    cell = open_cells(proved)[0]
    grid = await put(alice, grid, cell, proved.solution.tiles[cell])
    assert "💡" not in text_of(grid)
    grid = await press(alice, grid, "Undo")
    assert text_of(grid) == hinted
    await type_board(alice, grid, str(proved.solution))
    assert totals(stocked) == [("puzzle", 19, 1, 0)]


async def test_a_hint_finds_a_mistake_and_takes_it_back(stocked):
    alice, (grid, proved) = stocked.alice, await playing(stocked, 4, "medium")
    right = advise(proved, proved.puzzle.given).placing
    wrong = next(c for c in open_cells(proved) if proved.solution.tiles[c] != right.tile)
    grid = await press(alice, await put(alice, grid, wrong, right.tile), "Hint")
    assert "One of your tiles is wrong." in text_of(grid)
    grid = await press_priced(alice, grid, "Do it")
    assert "I took" in text_of(grid)
    assert tuple(on_grid(grid)) == proved.puzzle.given


async def test_presses_at_once_turn_one_page(stocked):
    puzzles = stocked.bot.app.games[Puzzles]
    await stocked.alice.slash(stocked.channel, "puzzle new", size=3, level="hard")
    seat = stocked.guild.id, 1, Player(3, "Dee")
    await asyncio.gather(*(puzzles.further_hint(*seat, 0) for _ in range(5)))
    state = await puzzles.begin(*seat)
    assert (state.hint.stage, state.points, state.attempt.hints) == (1, 14, 1)


async def test_an_attempt_and_a_hint_button_from_the_release_keep_their_prices(stocked):
    alice, (grid, proved) = stocked.alice, await playing(stocked, 3, "easy")
    await stocked.bot.app.database.write(
        "UPDATE puzzle_attempts SET hints = 1, hint_text = 'Old words'"
    )
    grid = await press(alice, await press(alice, grid, "More"), "Back")
    assert "Old words" in text_of(grid)
    assert worth(grid) == 3

    [(puzzle_id,)] = stocked.rows("SELECT id FROM puzzles")

    @stocked.bot.tree.command()
    async def old(interaction: discord.Interaction):
        hint = discord.ui.Button(label="Hint", custom_id=f"puzzle_hint:{puzzle_id}:1")
        await interaction.response.send_message(view=discord.ui.View().add_item(hint))

    await stocked.bot.tree.sync()
    old_grid = (await alice.slash(stocked.channel, "old")).response
    for _ in range(2):
        grid = await press(alice, old_grid, "Hint")
        assert tuple(on_grid(grid)) == advise(proved, proved.puzzle.given).after


async def test_a_finish_wholly_by_hints_gets_no_medal(stocked):
    posted, proved = await post(stocked, 3, "medium"), seeded(3, "medium")
    for player in stocked.alice, stocked.bob:
        grid = await press(player, posted, "Play")
        for _ in open_cells(proved):
            grid = await whole_hint(player, grid)
        assert "Solved!" in text_of(grid)
        assert not set("🥇🥈🥉") & set(text_of(grid))
    [public] = stocked.public()
    assert "Bob" in text_of(public)
    assert not set("🥇🥈🥉") & set(text_of(public))


async def test_a_first_puzzle_teaches_three_moves_for_nothing_and_a_second_does_not(stocked):
    alice, (grid, proved) = stocked.alice, await playing(stocked, 3, "easy")
    await stocked.screenshot("puzzle-lesson", grid)
    assert "Move 1 of 3" in text_of(grid)
    number, tile = re.search(r"Tap (\d), then (\w+)\.", text_of(grid)).groups()
    grid = await put(alice, grid, int(number) - 1, tile.lower())
    for move, told in (2, "must touch"), (3, "Where can"):
        assert f"Move {move} of 3" in text_of(grid)
        assert told in text_of(grid)
        right = advise(proved, tuple(on_grid(grid))).placing
        wrong = next(c for c, t in enumerate(on_grid(grid)) if t == "." and c != right.cell)
        grid = await put(alice, grid, wrong, right.tile)
        assert "Undo takes back" in text_of(grid)
        grid = await put(alice, await press(alice, grid, "Undo"), *right)
    assert "The rest is yours" in text_of(grid)
    await type_board(alice, grid, str(proved.solution))
    assert totals(stocked) == [("puzzle", 5, 1, 1)]
    again, _ = await playing(stocked, 3, "easy")
    assert "🎓" not in text_of(again)
