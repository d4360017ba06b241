"""Another hunt: one's own, for practice."""

from random import Random

from tests.support.chat.dailies import DAY, delete_data, join_hunt, play_hunt, targets
from tests.support.chat.world import labels, text_of, words_in

RANKING = ("hunters", "totals", "league_results", "streaks")


def practice_column(world, column):
    return [value for (value,) in world.rows(f"SELECT {column} FROM practice_hunts ORDER BY id")]


async def practise(world, player):
    """The day's card, and the practice hunt's."""
    await join_hunt(world, player)
    days = await play_hunt(world, player, targets(world)[:1])
    await world.env.advance_time(1)
    return (await player.click(days, label="Another hunt")).response


async def test_it_is_played_like_the_days_survives_a_restart_and_counts_for_nothing(world):
    assert "Another hunt" not in labels(await join_hunt(world, world.alice))
    card = await practise(world, world.alice)
    await world.screenshot("practice", card)
    assert card.ephemeral
    assert "Practice hunt" in text_of(card)
    await world.restart(down_for=DAY)
    before = [world.rows(f"SELECT * FROM {table}") for table in RANKING]
    first, second, *rest = practice_column(world, "targets")[0].split()
    assert "💡" in text_of(await world.alice.click(card, label="Hint (3)"))
    assert f"✅ **{first}**" in text_of(await world.enter(world.alice, card, first))
    assert "**2 of " in text_of(await world.alice.slash(world.channel, "w", words=second))
    done = await world.alice.slash(world.channel, "w", words=" ".join(rest))
    await world.screenshot("practice-done", done.response)
    assert "You found them all!" in text_of(done)
    assert [world.rows(f"SELECT * FROM {table}") for table in RANKING] == before
    assert not world.public()
    await world.alice.click(done.response, label="Another hunt")
    assert practice_column(world, "id") == [2]


async def test_typed_words_go_to_the_hunt_that_was_opened_last(world):
    await practise(world, world.alice)
    await world.env.advance_time(1)
    await join_hunt(world, world.alice)
    days = await world.alice.slash(world.channel, "w", words=targets(world)[1])
    await world.screenshot("hunt-with-another", days.response)
    assert "**2 of " in text_of(days)
    await world.env.advance_time(1)
    await world.alice.click(days.response, label="Another hunt")
    assert practice_column(world, "id") == [1]
    assert "Practice" in text_of(await world.alice.slash(world.channel, "w", words="stone"))


async def test_giving_up_shows_the_words_and_dealing_is_limited(world):
    card = await practise(world, world.alice)
    stale = (await world.alice.slash(world.channel, "w", words="zzzz")).response
    for _ in range(5):
        [left] = practice_column(world, "targets")
        over = await world.alice.click(card, label="Give up")
        assert words_in(over) >= set(left.split())
        card = (await world.alice.click(over.response, label="Another hunt")).response
        assert "is over" in text_of(await world.alice.click(stale, label="Give up"))
    assert "try again in" in text_of(card)


async def test_no_board_is_dealt_twice_even_from_the_same_seed(world):
    world.new_random = lambda: Random(1)
    await world.restart()
    await practise(world, world.alice)
    await practise(world, world.bob)
    practised = practice_column(world, "board")
    await world.restart(down_for=DAY)
    await join_hunt(world, world.cara)
    days = world.rows("SELECT board FROM hunts UNION SELECT board FROM dailies")
    assert len(set(practised).difference(board for (board,) in days)) == 2


async def test_it_goes_with_a_players_data_or_after_a_week(world):
    await practise(world, world.alice)
    await practise(world, world.bob)
    await delete_data(world, world.alice)
    await world.restart(down_for=6 * DAY)
    assert practice_column(world, "user_id") == [world.bob.id]
    await world.restart(down_for=2 * DAY)
    assert not practice_column(world, "user_id")
