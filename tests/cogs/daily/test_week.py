"""A week of all three dailies, with a restart every night."""

import re
from collections import Counter

from bot.games.puzzle.queries import add_stock
from core.dice import dice_set
from core.games.daily.puzzle_week import PUZZLE_WEEK
from tests.support.chat.dailies import DAY, hub, join_hunt, play_board, play_hunt, targets
from tests.support.chat.world import text_of
from tests.support.puzzles import KINDS, seeded

points = dice_set("new").scoring.total


async def test_the_tables_and_streaks_add_up_after_a_week(world):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 4)
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.env.advance_time(61)
    earned = {"daily": Counter(), "hunt": Counter()}
    for day in range(7):
        await join_hunt(world, world.alice)
        players = [world.alice, world.bob] + [world.cara] * (day != 4)
        for number, player in enumerate(players, 1):
            _, words = await play_board(world, player, 14 // number)
            hunted = targets(world)[day % 2 :: number + 1]
            await play_hunt(world, player, hunted)
            earned["daily"][player.name] += points(words)
            earned["hunt"][player.name] += points(hunted)
        grid = await world.alice.click(await hub(world, world.alice), label="Play the puzzle")
        await world.env.advance_time(95)
        box = await world.alice.click(grid.response, label="Type")
        solution = seeded(*PUZZLE_WEEK[(day + 3) % 7]).solution
        await world.alice.submit_modal(box, {"board": str(solution)})
        if day < 6:
            await world.restart(down_for=DAY)

    posts = world.public()
    assert len(posts) == 7
    await world.screenshot("week-post", posts[-1])
    today = await hub(world, world.alice)
    await world.screenshot("week-today", today)
    assert "7-day streak" in text_of(today)
    assert "2-day streak" in text_of(await hub(world, world.cara))
    await world.screenshot("week-share", (await world.alice.click(today, label="Share")).response)
    yesterday = await world.alice.click(posts[-1], label="Yesterday")
    await world.screenshot("week-yesterday", yesterday.response)
    assert "Tue 6 Jan" in text_of(yesterday)
    for game, expected in earned.items():
        table = text_of(await world.alice.slash(world.channel, "leaderboard", game=game))
        assert {n: int(p) for n, p in re.findall(r"\*\*(\w+)\*\* · (\d+)", table)} == expected
    stats = await world.alice.slash(world.channel, "stats")
    await world.screenshot("week-stats", stats.response)
    assert "7 days (best 7)" in text_of(stats)
