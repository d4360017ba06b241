"""The post that is kept up to date, the server's streak, and the forgiven day."""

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
from tests.support.chat.world import labels, text_of, words_in


async def start_posting(world):
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.env.advance_time(61)


async def post(world):
    await world.env.advance_time(61)
    return text_of(world.public()[-1])


def edits(world):
    path = f"/channels/{world.channel.id}/messages/"
    return sum(each.method == "PATCH" and path in each.path for each in world.env.http_requests)


async def test_the_post_follows_play_in_few_edits_and_spoils_nothing(world):
    await start_posting(world)
    before, wording = edits(world), words_in(world.public()[0])
    _, words = await play_board(world, world.alice, 5)
    await play_board(world, world.bob, 1)
    await join_hunt(world, world.bob)
    for word in targets(world)[:4]:
        await play_hunt(world, world.cara, [word])
    shown = await post(world)
    assert "🥇 Alice · 🎲" in shown
    assert "Cara · 🔎" in shown
    assert not {*words, *targets(world)} & words_in(world.public()[0]) - wording
    await world.env.advance_time(600)
    assert edits(world) == before + 1

    await play_board(world, world.mod, 9)
    await world.restart()
    assert "🥇 Mod" in await post(world)
    assert len(world.public()) == 1


async def test_the_post_drops_whoever_deletes_their_data_or_is_cleared(world):
    await start_posting(world)
    for _ in range(2):
        for player in (world.alice, world.bob, world.cara):
            await play_board(world, player, 2)
        if len(world.public()) == 1:
            await world.restart(down_for=DAY)
    assert (await post(world)).count("Alice") == 2
    await delete_data(world, world.alice)
    assert "Alice" not in await post(world)
    card = await world.mod.slash(world.channel, "moderate", player=world.bob)
    [clear] = [label for label in labels(card) if label.startswith("Clear")]
    asked = await world.mod.click(card.response, label=clear)
    await world.mod.click(asked.response, label=labels(asked)[0])
    await post(world)
    for message in world.public():
        assert not {"alice", "bob"} & words_in(message)
        assert "cara" in words_in(message)


async def test_a_deleted_post_is_left_alone_and_tomorrows_comes(world):
    await start_posting(world)
    await world.mod.delete(world.public()[0])
    before = edits(world)
    for player in (world.alice, world.bob):
        await play_board(world, player, 1)
        await world.env.advance_time(121)
    assert (edits(world), world.public()) == (before + 1, [])
    await world.restart(down_for=DAY)
    assert "Alice" in await post(world)


async def test_a_crowded_post_keeps_to_one_screen_also_on_monday(world):
    await world.restart(down_for=2 * DAY + HOUR)
    await start_posting(world)
    players = [world.member(f"Player number {n}") for n in range(9)]
    for day in ("saturday", "sunday", "monday"):
        await join_hunt(world, world.alice)
        for number, player in enumerate(players, 1):
            await play_hunt(world, player, targets(world)[:number])
        await play_board(world, players[-1], 3)
        shown = await post(world)
        assert "Also played" in shown
        assert len(shown.splitlines()) <= 18
        if day != "monday":
            await world.restart(down_for=DAY)
    await world.screenshot("post-monday", world.public()[-1])
    assert "champion" in shown
    assert "Server streak: 3 days" in shown


async def test_a_week_earns_one_forgiven_day_while_others_keep_the_servers_streak(world):
    seen = []
    for plays in "1111111010":
        seen.append(text_of(await hub(world, world.alice)))
        await play_board(world, world.alice if plays == "1" else world.bob, 1)
        await world.restart(down_for=DAY)
    assert "forgiven" not in seen[6]
    assert "7-day streak · one missed day will be forgiven" in seen[7]
    assert "7-day streak · yesterday is forgiven if you play today" in seen[8]
    assert "8-day streak\n" in seen[9]
    last = text_of(await hub(world, world.alice))
    assert "-day streak" not in last
    assert "Server streak: 10 days" in last
    await world.restart(down_for=2 * DAY)
    assert "streak" not in text_of(await hub(world, world.alice))
