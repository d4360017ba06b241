"""Rounds against the computer, through the real bot."""

import json
import re

import pytest

from bot.host.export import export_lines
from core.games.rounds.modes import Mode
from tests.support.chat.world import text_of, words_in


async def start(world, command="boggle start", **options):
    return (await world.alice.slash(world.channel, command, **options)).response


async def send(world, player, words):
    return await player.slash(world.channel, "w", words=" ".join(words))


def planned(world):
    [(finds,)] = world.rows("SELECT finds FROM computer_plans ORDER BY round_id DESC LIMIT 1")
    return json.loads(finds)


def entered(world):
    rows = world.rows(
        "SELECT second, word FROM entries WHERE user_id = -1"
        " AND round_id = (SELECT max(id) FROM rounds) ORDER BY position"
    )
    return list(map(list, rows))


async def finish(world):
    await world.env.advance_time(200)
    return world.public()[-1]


async def test_it_plays_on_through_a_restart_strikes_and_is_on_no_table(world):
    await start(world, against="medium")
    plan = planned(world)
    its = [word for _, word in plan]
    own = [word for word in world.familiar_words() if word not in its]
    await send(world, world.alice, [*its[:2], *own])
    for _ in range(12):
        await world.env.advance_time(5)
    board = world.public()[0]
    await world.screenshot("computer-board", board)
    assert 0 < int(re.search(r"Computer \*\*(\d+)", text_of(board))[1]) <= len(entered(world))
    assert entered(world) == [find for find in plan if find[0] <= 60]
    assert not set(its) & words_in(board)

    await world.restart(down_for=50)
    results = await finish(world)
    await world.screenshot("computer-results", results)
    assert entered(world) == plan
    assert "Alice wins!" in text_of(results)
    assert "against the medium computer" in text_of(results)
    struck = world.rows("SELECT user_id = -1, word FROM entries WHERE struck")
    assert sorted(struck) == sorted((is_it, word) for is_it in (0, 1) for word in its[:2])
    for table in ("ratings", "league_results", "personal_bests"):
        assert world.rows(f"SELECT * FROM {table}") == []
    assert world.rows("SELECT * FROM totals WHERE user_id < 0") == []

    await world.alice.click(results, label="Play again")
    await send(world, world.alice, world.familiar_words()[-1:])
    assert "Computer wins!" in text_of(await finish(world))
    stats = await world.alice.slash(world.channel, "stats")
    await world.screenshot("computer-stats", stats.response)
    assert re.search("Medium computer.*won 1, lost 1", text_of(stats))
    exported = [json.loads(line) async for line in export_lines(world.bot.app.shared.database)]
    assert exported[1]["players"][0].items() >= {"user_id": None, "computer": "medium"}.items()


@pytest.mark.parametrize("mode", Mode)
async def test_two_people_are_ranked_beside_it_in_any_mode(world, mode):
    await start(world, against="easy", mode=mode.value)
    words = world.familiar_words()
    await send(world, world.alice, words[1:])
    await send(world, world.bob, words[:1])
    assert "Computer" in text_of(await finish(world))
    people = {(world.alice.id,), (world.bob.id,)}
    assert set(world.rows("SELECT user_id FROM league_results")) == people
    assert set(world.rows("SELECT user_id FROM ratings")) <= people
    assert world.rows("SELECT ranked FROM standings WHERE user_id = -1") == [(0,)]


async def test_it_fills_the_empty_team_of_a_scramble(world):
    lobby = await start(world, "scramble", against="hard", teams=2)
    await world.alice.click(lobby, label="Start")
    await world.env.advance_time(6)
    await world.restart()
    await send(world, world.alice, [planned(world)[0][1]])
    await finish(world)
    assert sorted(world.rows("SELECT user_id = -1, team FROM standings")) == [(0, 1), (1, 2)]


async def test_a_stop_ends_its_list_too_and_it_never_plays_alone(world):
    await start(world, against="hard")
    await world.env.advance_time(30)
    await world.alice.slash(world.channel, "boggle stop")
    assert "Nobody played" in text_of(await finish(world))
    assert entered(world) == [find for find in planned(world) if find[0] <= 30]


async def test_match_rises_to_a_strong_player(world):
    pars = []
    for _ in range(2):
        await start(world, against="match")
        await send(world, world.alice, world.familiar_words())
        await finish(world)
        pars += world.rows(
            "SELECT 1.0 * par / worth FROM computer_plans JOIN rounds ON id = round_id"
            " ORDER BY id DESC LIMIT 1"
        )
    assert pars[0][0] < 0.2 < 0.7 < pars[1][0]


async def test_a_stop_that_waits_for_someone_typing_still_ends(world):
    board = await start(world, against="hard")
    await send(world, world.alice, world.familiar_words()[:1])
    await world.bob.click(board, label="Enter words")
    plan = planned(world)
    last = plan[len(plan) // 2][0] - 1
    await world.env.advance_time(last)
    await world.alice.slash(world.channel, "boggle stop")
    assert "Computer wins!" in text_of(await finish(world))
    assert entered(world) == [find for find in plan if find[0] <= last]


@pytest.mark.parametrize(("words", "winner"), [(2, "Computer"), (None, "Alice")])
async def test_a_match_is_credited_only_to_someone_who_beat_it_too(world, words, winner):
    await start(world, against="hard", rounds=2, mode="friendly")
    for is_last in (False, True):
        await send(world, world.alice, world.familiar_words()[::-1][:words])
        await send(world, world.bob, world.familiar_words()[-1:])
        results = await finish(world)
        if not is_last:
            await world.alice.click(results, label="Next round")
            await world.env.advance_time(6)
    assert f"{winner} wins the match!" in text_of(results)
    assert world.rows("SELECT user_id FROM match_wins") == [(world.alice.id,)] * (winner == "Alice")


async def test_voiding_another_round_makes_no_personal_best_of_one_against_it(world):
    for options in ({"against": "easy"}, {}):
        await start(world, **options)
        await send(world, world.alice, world.familiar_words())
        await finish(world)
    asked = await world.mod.slash(world.channel, "moderate", round=2)
    await world.mod.click(asked.response, label="Void it")
    assert world.rows("SELECT * FROM personal_bests") == []
