"""Streaks, yesterday, and what a day keeps however the clock, the rules or the data change."""

import re

import pytest

from bot.chat.cards.text import grid
from bot.games.puzzle.queries import add_stock
from core.lexicon import shipped_lexicon
from tests.support.chat.dailies import (
    DAY,
    HOUR,
    delete_data,
    hub,
    join_hunt,
    picture_text,
    play_board,
    play_hunt,
    targets,
)
from tests.support.chat.world import labels, text_of, words_in
from tests.support.puzzles import KINDS, seeded

THURSDAYS = seeded(3, "hard")


@pytest.fixture(autouse=True)
async def stock(world):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 4)


async def press(world, player, label):
    return (await player.click(await hub(world, player), label=label)).response


async def type_puzzle(player, card, tiles):
    return await player.submit_modal(await player.click(card, label="Type"), {"board": tiles})


async def test_the_boards_picture_stays_after_entering_words(world):
    card = await press(world, world.alice, "Play the board")
    before = picture_text(card)
    for word in world.familiar_words()[:2]:
        card = (await world.enter(world.alice, card, word)).response
        assert picture_text(card) == before
    assert len(world.channel.history(viewer=world.alice)) == 1


async def test_yesterday_shows_everyone_your_missed_words_and_the_answers(world):
    players = [world.alice, *(world.member(f"Player{n}") for n in range(6))]
    await join_hunt(world, world.alice)
    hunted = targets(world)
    for number, player in enumerate(players, 1):
        await play_board(world, player, number)
        await play_hunt(world, player, hunted[:number])
    puzzle = await press(world, world.alice, "Play the puzzle")
    await type_puzzle(world.alice, puzzle, str(THURSDAYS.solution))
    await press(world, players[1], "Play the puzzle")
    today = await hub(world, world.alice)
    await world.screenshot("daily-seven", today)
    everyone = await world.alice.click(today, label="Everyone")
    assert [text_of(everyone).count(player.name) for player in players] == [3] + [2] * 6
    found, *missed = world.familiar_words()
    assert found not in words_in(everyone)

    await world.restart(down_for=DAY)
    card = await press(world, world.alice, "Yesterday")
    await world.screenshot("daily-yesterday", card)
    assert [text_of(card).count(player.name) for player in players] == [3, 3] + [2] * 5
    assert "Player0 · unfinished" in text_of(card)
    assert grid(THURSDAYS.solution) in text_of(card)
    assert f"You missed: {hunted[1]}, {hunted[2]}" in text_of(card)
    page, listed = (await world.alice.click(card, label="Missed words")).response, []
    await world.screenshot("daily-missed", page)
    while True:
        listed += re.findall(r"\w+", " ".join(re.findall(r"(?m)^[a-z, ]+$", text_of(page))))
        if (turn := re.search(r"(\d) of (\d)", " ".join(labels(page)))) is None or turn[1] == turn[
            2
        ]:
            break
        page = (await world.alice.click(page, label="Next")).response
    assert listed == [*filter(shipped_lexicon().features, missed), *hunted[1:]]


async def test_a_crowd_is_paged_and_you_are_always_shown(world):
    players = [world.member(f"Player{n:02}") for n in range(25)]
    await join_hunt(world, world.alice)
    for number, player in enumerate(players, 1):
        await play_hunt(world, player, targets(world)[:number])
    await world.restart(down_for=DAY)
    card = await press(world, players[0], "Yesterday")
    assert "`25.` Player00" in text_of(card)
    assert "and 14 more" in text_of(card)
    first = await players[0].click(card, label="Everyone")
    pages = text_of(first) + text_of(await players[0].click(first.response, label="Next"))
    assert re.findall(r"Player\d+", pages) == [player.name for player in reversed(players)]


async def test_a_share_is_a_few_lines_with_named_measures_and_ranks(world):
    await play_board(world, world.alice, 40)
    share = f"{40 / len(world.familiar_words()):.0%} of the well-known words"
    assert share in text_of(await hub(world, world.alice))
    await join_hunt(world, world.alice)
    await play_hunt(world, world.alice, targets(world))
    await press(world, world.alice, "Share")
    [shared] = world.public()
    await world.screenshot("daily-share-all", shared)
    _, board, squares, _, hunt, _ = text_of(shared).splitlines()
    assert board.endswith("points · #1 of 1")
    assert len(squares) == 12
    assert hunt == "Hunt: {0} of {0} words · Clean sweep · #1 of 1".format(len(targets(world)))


async def test_a_streak_needs_a_word_or_a_placed_tile(world):
    async def has_streak(player):
        return "1-day streak" in text_of(await hub(world, player))

    for player in (world.alice, world.bob, world.cara):
        board = await press(world, player, "Play the board")
        await player.click((await world.enter(player, board, "zzz")).response, label="Finish now")
        puzzle = await press(world, player, "Play the puzzle")
        hunt = await play_hunt(world, player, ["jjjj"])
        await player.click(hunt, label="Hint (3)")
        assert not await has_streak(player)
    await type_puzzle(world.cara, puzzle, THURSDAYS.solution.tiles[0] + "../.../...")
    await play_hunt(world, world.bob, targets(world)[:1])
    await play_board(world, world.mod, 1)
    players = world.alice, world.bob, world.cara, world.mod
    assert [await has_streak(player) for player in players] == [False, True, True, True]


async def test_the_dailies_work_in_a_dm(world):
    dana = world.env.create_user("Dana")
    await dana.send_dm("hello")

    async def press_alone(label):
        return (await dana.click((await dana.slash("daily")).response, label=label)).response

    board = await press_alone("Play the board")
    best = world.familiar_words()[0]
    await dana.send_dm(best)
    assert f"**{best}**" in text_of(dana.dm_channel.last_message)
    assert best in words_in(await dana.click(board, label="Finish now"))
    await type_puzzle(dana, await press_alone("Play the puzzle"), str(THURSDAYS.solution))
    shared = text_of(await press_alone("Share"))
    assert "Puzzle: solved" in shared
    assert "1-day streak" in shared
    await world.restart(down_for=DAY)
    assert "Dana" in text_of(await press_alone("Yesterday"))
    assert "Dana" not in text_of(await hub(world, world.alice))


@pytest.mark.parametrize("label", ["Your board", "Play the board", "Play the puzzle"])
async def test_a_press_after_midnight_shows_the_new_day_and_starts_nothing(world, label):
    await world.restart(down_for=DAY - 600)
    if label == "Your board":
        await play_board(world, world.alice, 1)
    await world.env.advance_time(300)
    card, rounds = await hub(world, world.alice), world.rows("SELECT id FROM rounds")
    await world.env.advance_time(600)
    shown = await world.alice.click(card, label=label)
    assert "## Daily · Fri 2 Jan" in text_of(shown)
    assert "Play the board" in labels(shown)
    assert world.rows("SELECT id FROM rounds") == rounds
    assert world.rows("SELECT * FROM puzzle_attempts") == []


@pytest.mark.parametrize(("first", "then"), [(0, 2), (2, 0)])
async def test_a_day_keeps_its_rules(world, first, then):
    async def score(player):
        card = await press(world, player, "Play the board")
        words = " ".join([*world.familiar_words()[:5], "jjjj", "jjjjj"])
        await player.click((await world.enter(player, card, words)).response, label="Finish now")
        return world.rows("SELECT points, fine FROM standings ORDER BY round_id DESC")[0]

    await world.mod.slash(world.channel, "settings", penalty=first)
    alices = await score(world.alice)
    await world.mod.slash(world.channel, "settings", penalty=then, ban=world.familiar_words()[0])
    assert await score(world.bob) == alices
    assert alices[1] == 2 * first
    await delete_data(world, world.alice)
    assert await score(world.cara) == alices
    await world.restart(down_for=DAY)
    assert (await score(world.bob))[1] == 2 * then


async def test_the_dailies_recover_from_a_clock_that_was_a_year_ahead(world, monkeypatch):
    await play_board(world, world.alice, 1)
    with monkeypatch.context() as patch:
        patch.setattr(world, "clock_error", 365 * DAY)
        assert "Fri 1 Jan" in text_of(await hub(world, world.alice))
        await join_hunt(world, world.alice)
        await play_hunt(world, world.alice, targets(world)[:1])
    assert "Thu 1 Jan" in text_of(await hub(world, world.alice))
    assert "Your board" in labels(await hub(world, world.alice))
    await world.restart(down_for=DAY + HOUR)
    assert "Fri 2 Jan" in text_of(await hub(world, world.alice))
    assert "Thu 1 Jan" in text_of(await press(world, world.alice, "Yesterday"))
    await world.restart(down_for=3 * DAY)
    assert "streak" not in text_of(await hub(world, world.alice))


async def test_deleting_your_data_buys_no_second_board_or_puzzle(world):
    await play_board(world, world.alice, 1)
    puzzle = await press(world, world.alice, "Play the puzzle")
    await type_puzzle(world.alice, puzzle, str(THURSDAYS.solution))
    await delete_data(world, world.alice)
    await world.restart(down_for=HOUR)
    for label in ("Play the board", "Play the puzzle"):
        assert "had your try" in text_of(await press(world, world.alice, label))
    assert world.rows("SELECT * FROM totals") == []
    await world.restart(down_for=DAY)
    assert "Enter words" in labels(await press(world, world.alice, "Play the board"))


@pytest.mark.parametrize(
    ("typed", "shown", "closes"),
    [("PST", "America/Los", 8), ("EST", "America/New", 5), ("UTC+2", "UTC+2", 22)],
)
async def test_the_day_ends_in_a_zone_named_as_people_do(world, typed, shown, closes):
    [first, *_] = await world.mod.autocomplete(world.channel, "settings", "timezone", typed)
    assert first["name"].startswith(shown)
    for zone in (first["value"], typed):
        assert shown in text_of(await world.mod.slash(world.channel, "settings", timezone=zone))
    await hub(world, world.alice)
    assert world.rows("SELECT closes_at FROM dailies")[0][0] % DAY == closes * HOUR
