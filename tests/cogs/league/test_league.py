"""The league, as players meet it. The simulation starts on Thursday 1 January."""

import re

from tests.support.chat.dailies import (
    DAY,
    HOUR,
    delete_data,
    hub,
    join_hunt,
    play_board,
    play_hunt,
    targets,
)
from tests.support.chat.world import labels, more, text_of


async def league(world, **options):
    shown = await world.cara.slash(world.channel, "leaderboard", **options)
    return {
        name: int(points)
        for name, points in re.findall(r"\*\*(.+)\*\* · (\d+) point", text_of(shown))
    }


async def finish(world, winner, *losers, seconds=10):
    """The round in play, in which each has fewer words than the one before."""
    words = iter(world.familiar_words(4 if len(world.latest_board().tiles) > 16 else 3))
    for how_many, player in zip((8, 2, 1), (winner, *losers), strict=False):
        await player.slash(world.channel, "w", words=" ".join(next(words) for _ in range(how_many)))
    await world.env.advance_time(seconds + 11)
    return world.public()[-1]


async def contest(world, *players, seconds=10, **options):
    await players[0].slash(world.channel, "boggle start", seconds=seconds, **options)
    return await finish(world, *players, seconds=seconds)


async def stats(world, player):
    return text_of(await player.slash(world.channel, "stats"))


async def moderate(world, *presses, **options):
    shown = await world.mod.slash(world.channel, "moderate", **options)
    for label in presses:
        shown = await world.mod.click(shown.response, label=label)
    return shown


async def test_a_result_earns_by_its_place_and_only_three_a_day_count(world):
    results = await contest(world, world.alice, world.bob, dice="master", seconds=600)
    assert "League: Alice +10, Bob +5" in text_of(await more(world.bob, results))
    await world.screenshot("league-results", results)
    for _ in range(4):
        await contest(world, world.alice, world.bob)
    assert await league(world) == {"Alice": 30, "Bob": 15}
    await play_board(world, world.bob, 1)
    assert await league(world) == {"Alice": 30, "Bob": 20}
    assert "League today: 20 points" in text_of(await hub(world, world.bob))
    table = (await world.bob.slash(world.channel, "leaderboard")).response
    assert "your best 3 of a day count" in text_of(table)
    day = await world.bob.click(table, label="My day")
    assert day.response.ephemeral
    assert "✅ **+10** · Daily board\n✅ **+5** · Boggle\n✅ **+5** · Boggle\n~~+5" in text_of(day)
    await world.screenshot("league-table", table)
    await world.screenshot("league-day", day.response, world.bob)
    assert (await league(world, game="boggle"))["Alice"] > 30


async def test_quizzes_alone_earn_a_days_share_at_most(world):
    for _ in range(5):
        quiz = (await world.alice.slash(world.channel, "realorfake")).response
        [(answer,)] = world.rows("SELECT answer FROM quizzes ORDER BY id DESC LIMIT 1")
        await world.alice.click(quiz, label=answer.upper())
        await world.env.advance_time(21)
    assert await league(world) == {"Alice": 15}


async def test_a_daily_is_placed_anew_as_others_play_and_won_when_it_closes(world):
    await play_board(world, world.alice, 5)
    assert await league(world) == {"Alice": 10}
    await play_board(world, world.bob, 1)
    await join_hunt(world, world.bob)
    await play_hunt(world, world.bob, targets(world)[:1])
    await play_hunt(world, world.alice, targets(world)[:2])
    assert await league(world) == {"Alice": 30, "Bob": 20}
    await play_hunt(world, world.bob, targets(world)[:9])
    assert await league(world) == {"Alice": 25, "Bob": 25}
    assert "win" not in await stats(world, world.alice)
    await world.restart(down_for=DAY)
    assert "**Daily wins:** 1" in await stats(world, world.alice)
    assert "1 win" in text_of(await world.bob.slash(world.channel, "leaderboard", game="daily"))


async def test_a_week_closes_at_the_servers_midnight_and_its_champion_is_kept(world):
    await world.mod.slash(world.channel, "settings", timezone="Tokyo")
    await contest(world, world.alice, world.bob)
    await world.restart(down_for=3 * DAY + 14 * HOUR)
    assert await league(world, period="last_week") == {}
    assert "Titles" not in await stats(world, world.alice)
    await world.restart(down_for=HOUR)
    assert await league(world, period="week") == {}
    assert await league(world, period="last_week") == {"Alice": 10, "Bob": 5}
    await world.restart(down_for=28 * DAY)
    assert await league(world, period="last_month") == {"Alice": 10, "Bob": 5}
    assert "**Titles:** 👑 January 2026, 🏆 Week of Mon 29 Dec" in await stats(world, world.alice)
    await world.screenshot("league-stats", world.public()[-1])

    await delete_data(world, world.alice)
    assert "Titles" not in await stats(world, world.bob)
    table = (await world.bob.slash(world.channel, "leaderboard")).response
    champions = text_of(await world.bob.click(table, label="Champions"))
    assert "Week of Mon 29 Dec · **A player** · 10 points" in champions
    assert await league(world) == {"Bob": 5}


async def test_mondays_post_is_a_recap_and_comes_once(world):
    await contest(world, world.alice, world.bob)
    await world.restart(down_for=7 * DAY)
    await contest(world, world.bob, world.alice, world.cara)
    best = world.familiar_words()[0]
    await world.restart(down_for=4 * DAY)
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.env.advance_time(61)
    await world.restart(down_for=HOUR)
    [post] = [message for message in world.public() if "Week of" in text_of(message)]
    for line in (
        "Bob is the champion!",
        "Most improved: Bob, up by 6",
        f"**{best}** by Bob",
        "New players: Cara",
    ):
        assert line in text_of(post)
    assert labels(post) == ["Play today's games", "Yesterday"]
    assert text_of(post).index("champion") < text_of(post).index("Points today")
    await world.screenshot("league-recap", post)


async def test_the_post_on_the_first_names_the_months_champion(world):
    await contest(world, world.bob, world.alice)
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    for days in (30, 1, 1):
        await world.restart(down_for=days * DAY)
    [post] = [message for message in world.public() if "champion" in text_of(message)]
    assert "1 Feb" in text_of(post)
    assert "January 2026\n**Bob is the champion!**" in text_of(post)
    await world.screenshot("league-month", post)


async def test_voiding_clearing_and_seasons_keep_the_league_right(world):
    for _ in range(4):
        await contest(world, world.alice, world.bob, world.cara)
    assert await league(world) == {"Alice": 33, "Bob": 24, "Cara": 15}
    await moderate(world, "Void it", round=1)
    assert await league(world) == {"Alice": 33, "Bob": 24, "Cara": 15}
    await moderate(world, "Void it", round=2)
    assert await league(world, period="week") == {"Alice": 22, "Bob": 16, "Cara": 10}
    await moderate(world, "Clear their results", "Clear them", player=world.alice)
    assert await league(world, period="month") == {"Bob": 20, "Cara": 10}
    await moderate(world, "New season", "Start it")
    assert await league(world) == await league(world, period="week") == {}
    await contest(world, world.cara, world.bob)
    assert await league(world) == await league(world, period="week") == {"Cara": 10, "Bob": 5}


async def test_a_match_is_won_once_and_lost_with_its_rounds(world):
    first = await contest(world, world.alice, world.bob, rounds=2)
    assert "Match wins" not in await stats(world, world.alice)
    await world.alice.click(first, label="Next round")
    await world.env.advance_time(5)
    await finish(world, world.alice, world.bob)
    assert "**Match wins:** 1" in await stats(world, world.alice)
    assert "(still settling)" in await stats(world, world.bob)
    for round_id in (1, 2):
        await moderate(world, "Void it", round=round_id)
    assert "Match wins" not in await stats(world, world.alice)


async def test_a_moderator_sees_the_facts_behind_a_result(world):
    await world.alice.slash(world.channel, "boggle start", seconds=60)
    legal = world.rows("SELECT legal FROM round_words")[0][0].split()
    await world.env.advance_time(4)
    await world.alice.slash(world.channel, "w", words=" ".join(legal))
    await world.env.advance_time(30)
    await world.bob.slash(world.channel, "w", words=world.familiar_words()[0])
    await world.env.advance_time(40)
    in_round, of_player = await moderate(world, round=1), await moderate(world, player=world.alice)
    for shown in (in_round, of_player):
        assert shown.response.ephemeral
        assert f"{len(legal)} words · 100% of the board's well-known words" in text_of(shown)
        assert f"all within 5 s, up to {len(legal)} at once" in text_of(shown)
    assert "0% of theirs are obscure · all within 35 s, up to 1 at once" in text_of(in_round)
    await world.screenshot("moderate-evidence", in_round.response, world.mod)


async def test_every_ruling_is_recorded_and_a_bar_can_end_by_itself(world):
    await contest(world, world.alice, world.bob)
    await moderate(world, "Void it", round=1)
    await moderate(world, "Clear their results", "Clear them", player=world.alice)
    await moderate(world, "Bar them", "For a day", player=world.alice)
    await moderate(world, "Bar them", "For a week", player=world.bob)
    await moderate(world, "New season", "Start it")
    await world.restart(down_for=DAY - HOUR)
    assert "barred" in text_of(await world.alice.slash(world.channel, "scramble"))
    await world.restart(down_for=2 * HOUR)
    assert "Enter words" in labels(await world.alice.slash(world.channel, "scramble"))
    assert "barred" in text_of(await world.bob.slash(world.channel, "w", words="cat"))
    record = await moderate(world, "Record")
    assert re.findall(r"<t:\d+:f> · (Mod [\w ]+\w)", text_of(record)) == [
        "Mod started season 2",
        "Mod barred Bob",
        "Mod barred Alice",
        "Mod cleared Alice",
        "Mod voided round 1",
    ]
    await world.screenshot("moderate-record", record.response, world.mod)


async def test_a_week_has_no_champion_until_its_last_round_is_scored(world):
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await contest(world, world.alice, world.bob)
    await world.restart(down_for=4 * DAY - 200)
    await world.bob.slash(world.channel, "boggle start", seconds=600)
    first, *others = world.familiar_words()[:5]
    await world.bob.slash(world.channel, "w", words=" ".join(others))
    await world.cara.slash(world.channel, "w", words=first)
    for _ in range(5):
        await world.env.advance_time(61)
    assert "Titles" not in await stats(world, world.alice)
    table = (await world.bob.slash(world.channel, "leaderboard")).response
    assert "No week has closed" in text_of(await world.bob.click(table, label="Champions"))
    for _ in range(7):
        await world.env.advance_time(61)
    [post] = [message for message in world.public() if "Week of" in text_of(message)]
    assert "Bob is the champion!" in text_of(post)


async def test_deleting_ones_data_moves_nobody_elses_place(world):
    for player, words in ((world.alice, 5), (world.bob, 1), (world.mod, 1)):
        await play_board(world, player, words)
    for player in (world.bob, world.mod):
        await delete_data(world, player)
    assert await league(world) == {"Alice": 16}
    await play_board(world, world.cara, 9)
    assert await league(world) == {"Cara": 17, "Alice": 15}


async def test_a_season_that_ends_during_a_day_keeps_its_table(world):
    await play_board(world, world.alice, 5)
    await join_hunt(world, world.bob)
    await play_hunt(world, world.bob, targets(world)[:1])
    await moderate(world, "New season", "Start it")
    await play_board(world, world.cara, 1)
    await play_hunt(world, world.cara, targets(world)[:2])
    await play_hunt(world, world.bob, targets(world))
    assert await league(world) == await league(world, period="week") == {"Cara": 20, "Bob": 15}
    finished = "SELECT user_id, points FROM league_totals WHERE period = 'season-1'"
    assert dict(world.rows(finished)) == {world.alice.id: 10, world.bob.id: 10}


async def test_a_round_whose_only_rival_is_cleared_earns_what_a_round_alone_does(world):
    await contest(world, world.alice)
    assert await league(world) == {}
    assert "a round with others 5" in text_of(await world.alice.slash(world.channel, "leaderboard"))
    await contest(world, world.alice, world.bob)
    await contest(world, world.alice, world.bob, world.cara)
    await delete_data(world, world.cara)
    await moderate(world, "Clear their results", "Clear them", player=world.bob)
    assert await league(world) == {"Alice": 10}
