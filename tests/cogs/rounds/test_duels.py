"""Duels, through the real bot."""

import json
from unittest.mock import AsyncMock

import pytest

from bot.games.duel.service import Duels
from bot.games.rounds.playing import engine
from bot.games.rounds.queries import duels
from bot.host.export import export_lines
from tests.support.chat.world import labels, text_of, words_in

DAY = 86400


async def challenge(world, player=None, **options):
    return (await (player or world.alice).slash(world.channel, "boggle duel", **options)).response


async def press(player, message, label):
    return (await player.click(message, label=label)).response


async def take_turn(world, player, post, pick, *, finish=True):
    board = await press(player, post, "Play")
    assert board.ephemeral
    words = pick(world.familiar_words())
    if words:
        await player.slash(world.channel, "w", words=" ".join(words))
    ended = await press(player, board, "Finish now") if finish else board
    await world.env.settle()
    return words, ended


async def exported(world):
    return [json.loads(line) async for line in export_lines(world.bot.app.shared.database)]


async def test_each_plays_in_their_own_time_and_the_result_is_one_ranked_round(world):
    post = await challenge(world, opponent=world.bob)
    await world.screenshot("duel-post", post)
    assert [user.id for user in world.public()[-1].mentions] == [world.bob.id]
    assert "between two others" in text_of(await press(world.cara, post, "Play"))

    hers, half = await take_turn(world, world.alice, post, lambda words: words[:6])
    board, secret = world.latest_board(), set(world.familiar_words(5))
    await world.screenshot("duel-half", half)
    await world.screenshot("duel-waiting", world.public()[0])
    assert "Alice has played" in text_of(world.public()[0])
    assert words_in(half) & secret <= set(hers)
    assert not any(words_in(message) & set(hers) for message in world.public())
    assert await exported(world) == []
    assert world.rows("SELECT * FROM totals") == []

    await world.restart(down_for=DAY / 2)
    for player in (world.bob, world.cara):
        solved = await player.slash(world.channel, "boggle solve", board=str(board))
        assert "stay secret" in text_of(solved)
    await take_turn(world, world.bob, post, lambda words: [words[0], words[-1]])

    results = world.public()[-1]
    await world.screenshot("duel-results", results)
    assert "Alice wins!" in text_of(results)
    assert "Alice **1** · Bob **0**" in text_of(results)
    [whole] = await exported(world)
    assert (whole["ranked"], whole["board"]) == (True, str(board))
    assert [player["struck"] for player in whole["players"]] == [hers[:1]] * 2
    assert len(world.rows("SELECT * FROM ratings")) == 2
    assert len(world.rows("SELECT * FROM league_results")) == 2
    assert "Play" not in labels(world.public()[0])

    assert "for its two players" in text_of(await press(world.cara, results, "Rematch"))
    again = await press(world.bob, results, "Rematch")
    await take_turn(world, world.bob, again, lambda words: words[:9])
    await take_turn(world, world.alice, again, lambda words: words[-1:])
    assert world.latest_board() != board
    assert "Bob **1** · Alice **1**" in text_of(world.public()[-1])


async def test_anyone_accepts_an_open_one_and_both_may_play_at_once_beside_a_round(world):
    post = await challenge(world)
    await take_turn(world, world.cara, post, lambda words: words[:3], finish=False)
    assert "between two others" in text_of(await press(world.bob, post, "Play"))
    await take_turn(world, world.alice, post, lambda words: words[:1], finish=False)
    daily = (await world.alice.slash(world.channel, "daily")).response
    first = next(label for label in labels(daily) if "oard" in label)
    assert "another board" in text_of(await press(world.alice, daily, first))
    await world.bob.slash(world.channel, "boggle start", seconds=600)
    await world.env.advance_time(200)
    assert "Cara wins!" in text_of(world.public()[-1])
    assert len(world.rows("SELECT DISTINCT tiles FROM rounds WHERE duel_id")) == 1


async def test_a_crash_before_the_halves_are_joined_loses_nothing(world, monkeypatch):
    await world.mod.slash(world.channel, "settings", penalty=1)
    post = await challenge(world, opponent=world.bob)
    await take_turn(world, world.alice, post, lambda words: [*words[:4], "zzzqx"])
    with monkeypatch.context() as crashing:
        crashing.setattr(Duels, "_settle_soon", lambda *_: None)
        await take_turn(world, world.bob, post, lambda words: words[-1:])
    for _ in range(2):
        await world.restart(down_for=DAY)
        await world.env.settle()
    assert ["Alice wins!" in text_of(each) for each in world.public()].count(True) == 1
    assert world.rows("SELECT fine FROM standings WHERE ranked ORDER BY place") == [(1,), (0,)]


async def test_one_begun_at_the_last_moment_still_counts(world):
    post = await challenge(world, opponent=world.bob)
    await take_turn(world, world.alice, post, lambda words: words[-1:])
    await world.restart(down_for=DAY - 60)
    await take_turn(world, world.bob, post, lambda words: words[:3], finish=False)
    await world.env.advance_time(100)
    assert "Bob is playing" in text_of(world.public()[0])
    await world.restart(down_for=100)
    await world.env.settle()
    assert "Bob wins!" in text_of(world.public()[-1])


@pytest.mark.parametrize("is_declined", [False, True])
async def test_an_unanswered_one_ends_quietly_and_cannot_be_repeated(world, is_declined):
    post = await challenge(world, opponent=world.bob)
    await take_turn(world, world.alice, post, lambda words: words[:3])
    assert "open already" in text_of(await challenge(world, opponent=world.bob))
    assert "Only whoever was challenged" in text_of(await press(world.alice, post, "No thanks"))
    if is_declined:
        await press(world.bob, post, "No thanks")
    else:
        await world.restart(down_for=DAY + 1)
    await world.env.settle()

    shown, _mention = world.public()
    assert "no result" in text_of(shown)
    assert labels(shown) == []
    assert world.rows("SELECT * FROM totals") == []
    assert "wait a week" in text_of(await challenge(world, opponent=world.bob))
    assert not (await challenge(world, world.bob, opponent=world.alice)).ephemeral


async def test_a_member_is_notified_once_and_a_challenger_has_three_open(world):
    for player in (world.alice, world.cara, world.mod):
        await challenge(world, player, opponent=world.bob)
    assert sum(bool(message.mentions) for message in world.public()) == 1
    await challenge(world)
    await challenge(world, opponent=world.cara)
    assert "3 challenges open" in text_of(await challenge(world, opponent=world.mod))
    assert "someone else" in text_of(await challenge(world, world.bob, opponent=world.bob))


async def test_deleting_ones_data_ends_a_duel_so_its_board_is_not_played_twice(world):
    post = await challenge(world)
    await take_turn(world, world.bob, post, lambda words: words[:3])
    privacy = (await world.bob.slash(world.channel, "privacy")).response
    await press(world.bob, await press(world.bob, privacy, "Delete my data"), "Delete it all")
    assert "That duel is over" in text_of(await press(world.bob, post, "Play"))
    assert world.rows("SELECT * FROM entries") == world.rows("SELECT * FROM duellists") == []


async def test_sending_nothing_loses_it_unless_both_do(world):
    post = await challenge(world, opponent=world.bob)
    await take_turn(world, world.alice, post, lambda words: words[:3])
    await take_turn(world, world.bob, post, lambda _: [])
    assert "Alice **1** · Bob **0**" in text_of(world.public()[-1])
    assert "alone" not in text_of(world.public()[-1])

    again = await press(world.bob, world.public()[-1], "Rematch")
    for player in (world.alice, world.bob):
        await take_turn(world, player, again, lambda _: [])
    assert "Nobody played" in text_of(world.public()[-1])
    assert "Rematch" not in labels(world.public()[-1])


async def test_a_crash_between_joining_the_halves_and_posting_loses_nothing(world, monkeypatch):
    async def only_merge(self, halves, *_):
        await duels.merge(self._database, halves)

    post = await challenge(world, opponent=world.bob)
    await take_turn(world, world.alice, post, lambda words: words[:3])
    with monkeypatch.context() as crashing:
        crashing.setattr(engine.RoundEngine, "score_together", only_merge)
        crashing.setattr("bot.games.duel.queries.set_announced", AsyncMock())
        await take_turn(world, world.bob, post, lambda words: words[-1:])
        await world.restart(down_for=60)
        await world.env.settle()
    # It is left to its duel. Marked as announced meanwhile, its results could be skipped.
    assert world.rows("SELECT announced FROM rounds WHERE game = 'boggle'") == [(0,)]
    await world.restart()
    await world.env.settle()
    assert "Alice wins!" in text_of(world.public()[-1])


async def test_its_result_neither_frees_a_matchs_channel_nor_takes_a_late_list(world):
    post = await challenge(world, opponent=world.bob)
    await take_turn(world, world.alice, post, lambda words: words[:3])
    await take_turn(world, world.bob, post, lambda words: words[-1:], finish=False)
    await world.cara.slash(world.channel, "boggle start", rounds=2, seconds=100)
    first, late, *_ = world.familiar_words()
    await world.cara.slash(world.channel, "w", words=first)
    await world.env.advance_time(120)
    await world.env.advance_time(75)
    assert "Alice wins!" in text_of(world.public()[-1])
    too_late = await world.cara.slash(world.channel, "w", words=f"{first} {late}")
    assert f"Already yours: {first}" in text_of(too_late)
    started = world.rows("SELECT id FROM rounds")
    await world.mod.slash(world.channel, "boggle start")
    assert world.rows("SELECT id FROM rounds") == started


async def test_an_open_one_stays_open_when_someone_cannot_begin_it(world):
    await press(world.bob, await challenge(world, world.bob), "Play")
    post = await challenge(world)
    assert "another board" in text_of(await press(world.bob, post, "Play"))
    assert "Finish now" in labels(await press(world.cara, post, "Play"))
