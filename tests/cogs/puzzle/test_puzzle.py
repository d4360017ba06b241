"""Logic puzzles, through the real cogs."""

import asyncio
import subprocess
import sys
from datetime import date
from itertools import pairwise

import discord
import pytest

from bot.games.puzzle import service
from bot.games.puzzle import solving as puzzle_solving
from bot.games.puzzle import stock as puzzle_stock
from bot.games.puzzle.service import Puzzles
from cogs.puzzle.grid import open_grid
from core.games.puzzle.attempt import Outcome
from core.games.puzzle.model import Level, spell
from core.games.shared.day import Daily
from core.language import EN
from core.venue import Player
from tests.support.chat.puzzle_chat import (
    on_grid,
    open_cells,
    post,
    press,
    put,
    tap,
    totals,
    type_board,
    whole_hint,
)
from tests.support.chat.world import components, labels, text_of, words_in
from tests.support.puzzles import orientations, seeded, turned

DAY = 24 * 3600
CLASSIC = "act ape ate cop end old"


@pytest.mark.parametrize(
    ("size", "level", "points"), [(3, "easy", 5), (4, "hard", 30), (5, "medium", 30)]
)
async def test_a_generated_puzzle_is_solved_by_buttons_across_a_restart(
    stocked, size, level, points
):
    world, alice, proved = stocked, stocked.alice, seeded(size, level)
    posted = await post(world, size, level)
    await world.screenshot(f"puzzle-post-{size}", posted)
    assert not posted.ephemeral
    assert set(proved.puzzle.words) <= words_in(posted)

    grid = await press(alice, posted, "Play")
    await world.screenshot(f"puzzle-grid-{size}", grid)
    assert grid.ephemeral
    assert "✓" not in text_of(grid)
    *most, last = open_cells(proved)
    for cell in most:
        if cell == most[len(most) // 2]:
            before = labels(grid)
            await world.restart(down_for=65)
            assert labels(await press(alice, posted, "Play")) == before
        grid = await put(alice, grid, cell, proved.solution.tiles[cell])
    await world.screenshot(f"puzzle-nearly-{size}", grid)
    assert "✓" in text_of(grid)
    assert not totals(world)

    solved = await put(alice, grid, last, proved.solution.tiles[last])
    await world.screenshot(f"puzzle-solved-{size}", solved)
    assert "Solved!\n1:" in text_of(solved)
    assert solved.ephemeral
    assert totals(world) == [("puzzle", points, 1, 1)]
    [public] = world.public()
    assert "🥇 **Alice** · 1:" in text_of(public)


async def test_with_no_stock_a_puzzle_is_made_and_the_stock_refilled(world, monkeypatch):
    monkeypatch.setattr(puzzle_stock, "KINDS", [(3, Level.EASY)])
    assert not world.rows("SELECT * FROM puzzle_stock")
    await world.alice.slash(world.channel, "puzzle new")
    assert "3×3 easy" in text_of(world.public()[0])
    bodies = world.rows("SELECT body FROM puzzle_stock UNION SELECT body FROM puzzles")
    assert len(bodies) == 1 + puzzle_stock.STOCK_FULL


@pytest.mark.parametrize("level", ["easy", "hard"])
async def test_any_orientation_may_be_typed_and_counts_once(stocked, level):
    world, proved = stocked, seeded(3, level)
    posted = await post(world, 3, level)
    forms = orientations(proved.solution.tiles, 3)
    for player, form in zip((world.alice, world.bob), (forms[0], forms[5]), strict=True):
        grid = await press(player, posted, "Play")
        other_grid = await press(player, posted, "Play")
        assert "Solved!" in text_of(await type_board(player, grid, " ".join(form)))
        assert "Solved!" in text_of(await type_board(player, other_grid, " ".join(form)))
    assert sorted(row[2:] for row in totals(world)) == [(1, 0), (1, 1)]


async def test_a_typed_board_that_is_wrong_becomes_the_grid_or_is_refused(stocked):
    world, alice, proved = stocked, stocked.alice, seeded(3, "hard")
    grid = await press(alice, await post(world, 3, "hard"), "Play")
    await world.screenshot("puzzle-box", await alice.click(grid, label="Type"))
    assert "not a 3×3 board" in text_of(await type_board(alice, grid, "ab/cd"))
    assert "to spare" in text_of(await type_board(alice, grid, "zzz/zzz/zzz"))
    refusal = text_of(await type_board(alice, grid, "@everyone"))
    assert "is not a tile" in refusal
    wrong = sorted(proved.solution.tiles)
    grid = await type_board(alice, grid, " ".join(wrong))
    assert on_grid(grid) == wrong
    assert "not every word traces" in text_of(grid)
    cleared = await press(alice, await press(alice, grid, "More"), "Clear")
    assert on_grid(cleared) == ["."] * 9


async def test_a_stale_grid_does_no_harm(stocked):
    world, alice, proved = stocked, stocked.alice, seeded(3, "hard")
    first, second = sorted(set(proved.solution.tiles))[:2]
    posted = await post(world, 3, "hard")
    grid, old_choice = [await press(alice, posted, "Play") for _ in range(2)]
    old_choice = await tap(alice, old_choice, 0)
    grid = await put(alice, grid, 0, first)
    assert on_grid(await press(alice, old_choice, second.capitalize()))[0] == first

    old_clear, old_lift, old_move, old_undo = [await press(alice, posted, "Play") for _ in range(4)]
    old_clear = await press(alice, old_clear, "More")
    old_lift, old_move = [await tap(alice, old, 0) for old in (old_lift, old_move)]
    now = on_grid(await put(alice, grid, 0, second))
    assert now[0] == second
    assert on_grid(await press(alice, old_clear, "Clear")) == now
    assert on_grid(await tap(alice, old_lift, 0)) == now
    assert on_grid(await tap(alice, old_move, 1)) == now
    assert on_grid(await press(alice, old_undo, "Undo")) == now


@pytest.mark.parametrize(("size", "level"), [(3, "hard"), (4, "hard"), (5, "hard")])
async def test_hints_alone_finish_a_puzzle_for_no_points(stocked, size, level):
    world, alice = stocked, stocked.alice
    grid, supposed = await press(alice, await post(world, size, level), "Play"), False
    for _ in open_cells(seeded(size, level)):
        grid = await whole_hint(alice, grid)
        if not supposed and "Try " in text_of(grid):
            supposed = True
            await world.screenshot(f"puzzle-hint-{size}", grid)
    assert supposed
    assert "Solved!" in text_of(grid)
    assert totals(world) == [("puzzle", 0, 1, 0)]


async def test_a_hint_follows_the_players_orientation_and_is_paid_for_once(stocked):
    world, alice, proved = stocked, stocked.alice, seeded(3, "hard")
    mine = turned(proved.solution.tiles, 3)
    posted = await post(world, 3, "hard")
    grid = await type_board(
        alice, await press(alice, posted, "Play"), " ".join(mine[:4]) + " ." * 5
    )
    same_grid = await press(alice, posted, "Play")
    hinted = await whole_hint(alice, grid)
    assert text_of(await press(alice, same_grid, "Hint")) == text_of(hinted)
    placed = {c: t for c, t in enumerate(on_grid(hinted)) if t != "."}
    assert len(placed) == 5
    assert all(mine[cell] == tile for cell, tile in placed.items())
    assert "11 points · 1 hint" in text_of(await type_board(alice, hinted, " ".join(mine)))


async def test_simultaneous_presses_count_once(stocked):
    puzzles, proved = stocked.bot.app.games[Puzzles], seeded(3, "hard")
    await stocked.alice.slash(stocked.channel, "puzzle new", size=3, level="hard")
    seat = stocked.guild.id, 1, Player(3, "Dee")
    await asyncio.gather(*(puzzles.hint(*seat, 0) for _ in range(5)))
    await asyncio.gather(*(puzzles.type_board(*seat, str(proved.solution)) for _ in range(5)))
    assert totals(stocked) == [("puzzle", 11, 1, 0)]


async def test_giving_up_shows_the_answer_privately_and_ends_the_attempt(stocked):
    world, alice, proved = stocked, stocked.alice, seeded(3, "easy")
    posted = await post(world, 3, "easy")
    grid, other_grid = [await press(alice, posted, "Play") for _ in range(2)]
    grid = await press(alice, await press(alice, grid, "More"), "Back")
    given = next(cell for cell, tile in enumerate(proved.puzzle.given) if tile != ".")
    assert tuple(on_grid(await tap(alice, grid, given))) == proved.puzzle.given
    answer = await press(alice, await press(alice, grid, "More"), "Give up")
    assert answer.ephemeral
    assert str(proved.solution) in str(components(answer))
    assert "The answer" in text_of(await type_board(alice, other_grid, str(proved.solution)))
    assert not totals(world)
    assert len(world.public()) == 1
    await alice.click(answer, label="Post another")
    assert len(world.public()) == 2


async def test_a_closed_puzzle_no_longer_scores_and_may_be_solved(stocked, monkeypatch):
    monkeypatch.setattr(service, "OPEN_SECONDS", 120)
    world, alice, proved = stocked, stocked.alice, seeded(3, "hard")
    posted = await post(world, 3, "hard")
    await world.env.advance_time(60)
    grid = await press(alice, posted, "Play")
    await world.env.advance_time(61)
    assert "has closed" in text_of(await type_board(alice, grid, str(proved.solution)))
    assert "has closed" in text_of(await press(world.bob, posted, "Play"))
    assert not totals(world)
    options = {"words": " ".join(proved.puzzle.words), "tiles": " ".join(proved.solution.tiles)}
    assert "One board" in text_of(await alice.slash(world.channel, "puzzle solve", **options))


@pytest.mark.parametrize(("size", "level"), [(3, "hard"), (4, "medium"), (5, "medium")])
async def test_the_graph_is_a_private_picture_that_says_what_it_shows(stocked, size, level):
    graph = await press(stocked.alice, await post(stocked, size, level), "What touches what")
    await stocked.screenshot(f"puzzle-graph-{size}", graph)
    assert graph.ephemeral
    [gallery] = [c for c in components(graph) if "items" in c]
    lines = [line.lower().split() for line in gallery["items"][0]["description"].split(";")]
    said = {frozenset((line[0], other)) for line in lines for other in line[2:]}
    words = seeded(size, level).puzzle.words
    assert said == {frozenset(pair) for word in words for pair in pairwise(spell(word))}


def christmas(world, closes_at):
    return Daily(world.guild.id, date(2026, 12, 25), closes_at, None, EN)


async def test_solve_refuses_an_open_puzzle_however_it_is_asked(stocked):
    world, proved = stocked, seeded(4, "hard")
    closes_at = world.bot.app.clock() + DAY
    await world.bot.app.games[Puzzles].set_for_day(christmas(world, closes_at), (4, Level.HARD))
    words = list(proved.puzzle.words)
    halves = [
        half for word in words for half in (word[: len(word) // 2 + 1], word[len(word) // 2 :])
    ]
    grid = "".join(proved.solution.tiles[:8]) + "." * 8
    disguises = [
        {"words": " ".join(clues)}
        for clues in (words[::-1], words[1:], [*words, "ox"], [word[::-1] for word in words])
    ]
    disguises.append(
        {"words": " ".join(halves), "given": grid, "tiles": " ".join(proved.solution.tiles)}
    )
    for number, options in enumerate(disguises):
        asker = world.member(f"Asker {number}")
        answer = await asker.slash(world.channel, "puzzle solve", size=4, **options)
        assert "still being played" in text_of(answer), options


async def test_solve_answers_privately_beside_an_open_puzzle(stocked):
    world = stocked
    await post(world)
    answer = await world.alice.slash(world.channel, "puzzle solve", words=CLASSIC)
    await world.screenshot("puzzle-solve", answer.response)
    assert "One board fits" in text_of(answer)
    assert "P" in text_of(answer).split("```")[1].split()[4]
    assert [*answer.followups, answer.response][0].ephemeral
    bad = await world.alice.slash(world.channel, "puzzle solve", words="cat <@1>**x")
    assert "is not a clue" in text_of(bad)
    assert "<@1>" not in text_of(bad)


async def test_a_search_that_is_stopped_is_unknown(world, monkeypatch):
    monkeypatch.setattr(puzzle_solving, "START_UP_SECONDS", -2)
    answer = await world.alice.slash(world.channel, "puzzle solve", words=CLASSIC, seconds=1)
    assert "Unknown" in text_of(answer)


async def test_facts(world):
    said = text_of(await world.alice.slash(world.channel, "puzzle facts"))
    assert "Any 137 of them" in said
    assert "22,213" in said


async def test_facts_about_4x4_do_not_replace_those_about_3x3(world):
    said = text_of(await world.alice.slash(world.channel, "puzzle facts", size=4))
    assert all(part in said for part in ("4×4", "Any 373 of them", "at least 18", "NEW THE YOU"))
    assert "Any 137 of them" in text_of(await world.bob.slash(world.channel, "puzzle facts"))


async def test_posting_has_a_cooldown_for_each_player(stocked):
    for _ in range(4):
        await post(stocked)
    assert "try again in" in text_of(await post(stocked))
    assert not (await post(stocked, player=stocked.bob)).ephemeral


async def test_a_daily_puzzle_is_private_timed_and_scored_under_its_own_name(stocked):
    world, proved, puzzles = stocked, seeded(5, "easy"), stocked.bot.app.games[Puzzles]
    closes_at = world.bot.app.clock() + 3600
    daily, twin = await asyncio.gather(
        *(puzzles.set_for_day(christmas(world, closes_at), (5, Level.EASY)) for _ in range(2))
    )
    assert daily == twin

    @world.bot.tree.command()
    async def todays(interaction: discord.Interaction):
        await open_grid(interaction, puzzles, daily.id)

    await world.bot.tree.sync()
    await world.env.advance_time(600)
    grid = (await world.alice.slash(world.channel, "todays")).response
    assert grid.ephemeral
    assert set(proved.puzzle.words) <= words_in(grid)
    to_place = text_of(grid).split("To place: ")[1].split("\n")[0].split()
    given = [tile for tile in on_grid(grid) if tile != "."]
    assert sorted(tile.lower() for tile in to_place + given) == sorted(proved.solution.tiles)

    await world.env.advance_time(90)
    solved = await type_board(world.alice, grid, str(proved.solution))
    assert "Post another" not in labels(solved)
    quitting = (await world.bob.slash(world.channel, "todays")).response
    await press(world.bob, await press(world.bob, quitting, "More"), "Give up")
    best, other = await puzzles.attempts(daily.id)
    assert (best.user_id, best.outcome, best.points) == (world.alice.id, Outcome.SOLVED, 15)
    assert 90 <= best.seconds < 600
    assert (other.outcome, other.points) == (Outcome.GAVE_UP, 0)
    assert totals(world) == [("daily_puzzle", 15, 1, 0)]
    assert not world.public()


async def test_deleting_a_servers_puzzles_leaves_nothing_and_old_buttons_say_so(stocked):
    grid = await press(stocked.alice, await post(stocked), "Play")
    await stocked.bot.app.database.write(
        "DELETE FROM puzzles WHERE guild_id = ?", (stocked.guild.id,)
    )
    assert not stocked.rows("SELECT 1 FROM puzzle_clues UNION SELECT 1 FROM puzzle_attempts")
    assert "gone" in text_of(await press(stocked.alice, grid, "Hint"))


def test_the_bot_itself_never_loads_the_sat_solver():
    check = "import sys, bot.cli, cogs.puzzle; sys.exit('pysat' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


async def test_the_win_goes_to_the_first_solver_who_took_no_hint(stocked):
    world, solution = stocked, str(seeded(3, "medium").solution)
    posted = await post(world)
    hinted = await press(world.bob, await press(world.bob, posted, "Play"), "Hint")
    await type_board(world.bob, hinted, solution)
    for player in (world.alice, world.cara):
        await type_board(player, await press(player, posted, "Play"), solution)
    assert world.rows("SELECT DISTINCT user_id FROM totals WHERE wins") == [(world.alice.id,)]


async def test_the_type_box_starts_from_the_players_own_grid(stocked):
    world, proved = stocked, seeded(3, "medium")
    cell = open_cells(proved)[0]
    grid = await press(world.alice, await post(world), "Play")
    grid = await put(world.alice, grid, cell, proved.solution.tiles[cell])
    box = await world.alice.click(grid, label="Type")
    [shown] = [c["value"] for c in components(box) if c["type"] == 4]
    assert shown.lower().replace("\n", "")[cell] == proved.solution.tiles[cell]
    assert labels(await world.alice.submit_modal(box, {"board": shown})) == labels(grid)
