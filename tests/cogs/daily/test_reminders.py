"""Reminders by direct message. The simulation starts at midnight UTC."""

import pytest

from bot.chat.client import Tumbleword
from bot.games.daily.reminders import Reminders
from tests.support.chat.dailies import DAY, HOUR, delete_data, hub, play_board
from tests.support.chat.world import labels, text_of


async def ask(world, player):
    return await player.click(await hub(world, player), label="Remind me")


def reminders(player):
    return [m for m in player.user.dm_channel.history() if "games yet" in text_of(m)]


async def wait(world, seconds):
    await world.restart(down_for=seconds)
    await world.env.advance_time(61)


async def test_it_comes_once_in_the_evening_to_whoever_has_not_played(world):
    await world.mod.slash(world.channel, "settings", timezone="UTC+2")
    for player in (world.alice, world.bob, world.cara):
        await ask(world, player)
    await play_board(world, world.bob, 1)
    await delete_data(world, world.cara)
    await wait(world, 15.9 * HOUR)
    assert reminders(world.alice) == []
    for _ in range(2):
        await wait(world, HOUR)
    assert [len(reminders(each)) for each in (world.alice, world.bob, world.cara)] == [1, 0, 0]
    await wait(world, DAY + 5 * HOUR)  # Down all evening, and back at night.
    assert len(reminders(world.alice)) == 1


async def test_it_stops_after_three_are_ignored_and_playing_starts_the_count_again(world):
    await ask(world, world.alice)
    await wait(world, 18 * HOUR)
    await play_board(world, world.alice, 1)
    for _ in range(5):
        await wait(world, DAY)
    is_last = ["last reminder" in text_of(each) for each in reminders(world.alice)]
    assert is_last == [False, False, False, True]
    assert "Remind me" in labels(await hub(world, world.alice))


@pytest.mark.parametrize("is_sharded", [False, True])
async def test_one_press_on_any_reminder_stops_them(world, monkeypatch, is_sharded):
    monkeypatch.setattr(Tumbleword, "hears_dms", not is_sharded)
    await ask(world, world.alice)
    await wait(world, 18 * HOUR)
    await wait(world, DAY)
    first, _ = reminders(world.alice)

    async def in_another_database(self, user_id):
        pass

    with monkeypatch.context() as patch:
        if is_sharded:
            patch.setattr(Reminders, "stop", in_another_database)
        stopped = await world.alice.user.click(first, label="Stop reminders")
    assert "No more reminders" in text_of(stopped)
    await wait(world, DAY)
    assert len(reminders(world.alice)) == 2
    assert world.rows("SELECT * FROM reminders") == []
    await ask(world, world.alice)
    await wait(world, DAY)
    assert len(reminders(world.alice)) == 3


async def test_closed_direct_messages_end_it(world):
    await ask(world, world.alice)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=2)
    assert "could not send you a direct message" in text_of(await ask(world, world.bob))
    await wait(world, 18 * HOUR)
    assert reminders(world.alice) == []
    assert world.rows("SELECT * FROM reminders") == []


async def test_it_recovers_from_a_clock_that_was_a_year_ahead(world):
    world.clock_error = 365 * DAY
    await ask(world, world.alice)
    world.clock_error = 0
    await wait(world, HOUR)
    await wait(world, 17 * HOUR)
    assert len(reminders(world.alice)) == 1
