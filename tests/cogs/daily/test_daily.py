"""/daily and the daily post. The simulation starts at midnight UTC on Thursday 1 January."""

import json
import re

import pytest

from bot.games.puzzle.queries import add_stock
from core.language import EN
from tests.support.chat.dailies import DAY, HOUR, hub, play_board
from tests.support.chat.world import labels, text_of, words_in
from tests.support.puzzles import KINDS, seeded


@pytest.fixture
async def stocked(world):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 4)
    return world


def posts(world):
    return [text_of(m) for m in world.public() if "Points today" in text_of(m)]


async def test_everyone_gets_the_same_board_once_and_in_private(world):
    first = await hub(world, world.alice)
    await world.screenshot("daily", first)
    board = (await world.alice.click(first, label="Play the board")).response
    await world.screenshot("daily-board", board)
    best = world.familiar_words()[0]
    await world.enter(world.alice, board, best)
    await play_board(world, world.bob, 1)
    await world.env.advance_time(191)
    result = world.channel.history(viewer=world.alice)[-1]
    await world.screenshot("daily-result", result)
    assert re.sub(r"\d+", "N", text_of(result)).splitlines() == [
        "## Daily board: N points",
        f"You found N of N words: {best}",
        "-# The words you missed stay secret until the day ends.",
    ]

    again = await world.alice.click(await hub(world, world.alice), label="Your board")
    assert text_of(again) == text_of(result)
    assert world.rows("SELECT count(*), count(DISTINCT tiles) FROM rounds") == [(2, 1)]
    assert world.rows("SELECT count(*) FROM entries WHERE struck") == [(0,)]
    assert world.public() == []


async def test_the_clock_runs_on_through_a_restart(world):
    await world.alice.click(await hub(world, world.alice), label="Play the board")
    await world.restart(down_for=100)
    board = await world.alice.click(await hub(world, world.alice), label="Your board")
    assert "✅" in text_of(
        await world.enter(world.alice, board.response, world.familiar_words()[0])
    )
    await world.env.advance_time(91)
    assert "#1 of 1" in text_of(await hub(world, world.alice))


async def test_a_receipt_can_finish_the_attempt_even_with_no_words(world):
    board = await world.alice.click(await hub(world, world.alice), label="Play the board")
    receipt = await world.enter(world.alice, board.response, "zzz")
    assert "0 points" in text_of(await world.alice.click(receipt.response, label="Finish now"))
    assert "**Board:** no words" in text_of(await hub(world, world.alice))


async def test_w_goes_to_the_board_that_came_up_last(world):
    await world.alice.click(await hub(world, world.alice), label="Play the board")
    await world.bob.slash(world.channel, "boggle start", board="CATS/RENO/QuIDL/MPEB")
    assert "**minarets**" in text_of(await world.alice.slash(world.channel, "w", words="minarets"))
    await world.bob.slash(world.channel, "boggle stop")
    assert "Daily board" in text_of(await world.alice.slash(world.channel, "w", words="minarets"))


async def test_each_server_has_its_own_board(world):
    other = world.env.create_guild("Elsewhere")
    dan = other.add_member(world.env.create_user("Dan"))
    await dan.slash(other.create_text_channel("games"), "daily")
    await hub(world, world.alice)
    assert world.rows("SELECT count(DISTINCT canonical) FROM dailies") == [(2,)]


async def test_the_solvers_refuse_the_dailies_until_the_day_ends(stocked):
    world = stocked
    await play_board(world, world.alice, 1)
    await world.alice.click(await hub(world, world.alice), label="Play the puzzle")
    board = str(world.latest_board().symmetries()[5])
    clues = " ".join(json.loads(world.rows("SELECT body FROM puzzles")[0][0])["words"])
    for command in ("boggle solve", "boggle start"):
        assert "daily board" in text_of(await world.bob.slash(world.channel, command, board=board))
    refused = await world.bob.slash(world.channel, "puzzle solve", words=clues, size=3)
    assert "still being played" in text_of(refused)
    await world.restart(down_for=DAY)
    solved = await world.bob.slash(world.channel, "boggle solve", board=board)
    assert world.familiar_words()[0] in words_in(solved)


async def test_a_shared_result_gives_nothing_away(stocked):
    world, proved = stocked, seeded(3, "hard")
    _, words = await play_board(world, world.alice, 12)
    grid = await world.alice.click(await hub(world, world.alice), label="Play the puzzle")
    await world.env.advance_time(75)
    box = await world.alice.click(grid.response, label="Type")
    await world.alice.submit_modal(box, {"board": str(proved.solution)})
    today = await hub(world, world.alice)
    await world.screenshot("daily-played", today)
    await world.alice.click(today, label="Share")
    [shared] = world.public()
    await world.screenshot("daily-share", shared)
    assert "solved · 1:15" in text_of(shared)
    assert re.search("^[⬜🟨🟧🟥🟪]{12}$", text_of(shared), re.MULTILINE)
    own_wording = re.findall(
        r"\w+",
        "alice daily thu jan board points so far puzzle solved day streak"
        " square for each word from short long",
    )
    assert not {*words, *proved.puzzle.words} & words_in(shared) - set(own_wording)
    assert not shared.attachments
    assert (await world.bob.click(shared, label="Play today's games")).response.ephemeral


async def test_stats_keep_a_daily_word_secret_until_the_day_ends(world):
    _, [best] = await play_board(world, world.alice, 1)
    assert "Best word" not in text_of(await world.alice.slash(world.channel, "stats"))
    await world.restart(down_for=DAY + HOUR)
    assert best.upper() in text_of(await world.alice.slash(world.channel, "stats"))


async def test_a_streak_grows_daily_and_ends_with_a_missed_day(world):
    for day in (1, 2, 3):
        await play_board(world, world.alice, 1)
        assert f"{day}-day streak" in text_of(await hub(world, world.alice))
        await world.restart(down_for=DAY)
    assert "3-day streak" in text_of(await hub(world, world.alice))
    await world.restart(down_for=DAY)
    assert "streak" not in text_of(await hub(world, world.alice))
    await play_board(world, world.alice, 1)
    assert "1 day (best 3)" in text_of(await world.alice.slash(world.channel, "stats"))


async def test_the_post_comes_once_a_day_with_yesterdays_standings(world):
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.env.advance_time(61)
    await play_board(world, world.alice, 1)
    best = next(filter(EN.lexicon.features, world.familiar_words()))
    await world.restart(down_for=HOUR)
    await world.env.advance_time(120)
    assert len(posts(world)) == 1
    await world.restart(down_for=DAY)
    await world.restart()
    await world.screenshot("daily-post", world.public()[-1])
    _, second = posts(world)
    assert "Fri 2 Jan" in second
    assert "🥇 Alice" in second
    assert best in second
    assert best in words_in(await world.bob.click(await hub(world, world.bob), label="Yesterday"))


async def test_the_post_waits_for_an_attempt_that_runs_past_midnight(world):
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.restart(down_for=DAY - 30)
    await world.alice.click(await hub(world, world.alice), label="Play the board")
    await world.env.advance_time(130)
    assert len(posts(world)) == 1
    yesterday = await world.bob.click(await hub(world, world.bob), label="Yesterday")
    assert "still playing" in text_of(yesterday)
    await world.env.advance_time(130)
    assert len(posts(world)) == 2


async def test_a_day_lasts_23_hours_when_the_clocks_go_forward(world):
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel, timezone="London")
    await world.restart(down_for=86 * DAY + 23.5 * HOUR)  # Saturday 28 March, 23:30.
    for hours in (1, 22, 1):
        await world.restart(down_for=hours * HOUR)
    days, closes = zip(*world.rows("SELECT day, closes_at FROM dailies WHERE posted"), strict=True)
    assert days == ("2026-03-28", "2026-03-29", "2026-03-30")
    assert closes[1] - closes[0] == 23 * HOUR
    assert len(posts(world)) == 3


async def test_no_new_time_zone_or_clock_reopens_or_repeats_a_day(world, monkeypatch):
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.env.advance_time(61)
    await play_board(world, world.alice, 1)
    await world.mod.slash(world.channel, "settings", timezone="Honolulu")
    assert "Your board" in labels(await hub(world, world.alice))
    await world.restart(down_for=DAY)  # Still Thursday in Honolulu.
    assert "Fri 2 Jan" in text_of(await hub(world, world.alice))
    world.clock_error = -20 * HOUR
    await world.restart()
    assert "Fri 2 Jan" in text_of(await hub(world, world.alice))
    assert len(posts(world)) == 2


async def test_the_post_can_be_stopped(world):
    shown = await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.mod.click(shown.response, label="Stop daily post")
    await world.env.advance_time(120)
    assert posts(world) == []
