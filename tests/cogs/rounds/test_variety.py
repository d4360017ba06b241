"""Bigger boards, modes, matches, direct messages, scrambles and boards to order."""

from collections import Counter
from math import ceil

import pytest

from core.dice import dice_sets
from core.games.rounds.modes import coop_goal
from tests.support.boards import BOARD
from tests.support.chat.world import labels, text_of, words_in


async def start(world, **options):
    return (await world.alice.slash(world.channel, "boggle start", **options)).response


async def stop(world):
    await world.mod.slash(world.channel, "boggle stop")
    return world.public()[-1]


@pytest.mark.parametrize(
    ("dice", "tiles", "shortest", "seconds"),
    [
        ("new", 16, 3, 180),
        ("classic", 16, 3, 180),
        ("master", 25, 4, 180),
        ("super_big", 36, 4, 240),
    ],
)
async def test_each_dice_set_has_its_own_rules(world, dice, tiles, shortest, seconds):
    board = await start(world, dice=dice)
    await world.screenshot(f"board-{dice}", board)
    assert len(world.latest_board().tiles) == tiles
    assert world.rows("SELECT ends_at - started_at FROM rounds") == [(seconds,)]
    words = world.familiar_words(shortest)
    assert len(words) in dice_sets()[dice].familiar_words
    receipt = text_of(
        await world.enter(world.bob, board, f"{words[0]} {world.familiar_words()[-1]}")
    )
    assert ("Too short" in receipt) == (shortest == 4)
    assert f"**{words[0].upper()}** by Bob" in text_of(await stop(world))


async def test_two_letter_and_blocked_tiles_survive_a_restart(world):
    board = await start(world, board="[Th]E[An]TRE/#XXXXS/[In]V[Er]TED/SSSSGN/[He]QuAXXI/XXXXXX")
    await world.screenshot("board-tiles", board)
    await world.restart()
    receipt = await world.enter(world.bob, board, "inverted inverts inverters than")
    assert "**inverted, inverts** (up to 16 points)" in text_of(receipt)
    assert "\n#  X  X  X  X  S\nIn V  Er T  E  D\n" in text_of(receipt)


async def test_in_a_race_the_first_finder_scores(world):
    board = await start(world, board=BOARD, mode="race")
    await world.enter(world.bob, board, "stone")
    await world.restart()
    receipt = await world.enter(world.alice, board, "stone cat")
    assert "**cat** (1 point)\n➖ Someone was first: stone" in text_of(receipt)
    await world.enter(world.bob, board, "cat")
    said = await world.lists(await stop(world))
    assert "Bob** · 2 points\nstone ~~cat~~" in said
    assert "Alice** · 1 point\ncat ~~stone~~" in said


async def test_co_op_shows_progress_and_the_teams_words(world):
    board = await start(world, mode="coop")
    words = world.familiar_words()
    goal = coop_goal(len(words))
    assert f"0 of {goal} words" in text_of(board)
    await world.enter(world.alice, board, " ".join(words[:10]))
    receipt = await world.enter(world.bob, board, " ".join(words[8:12]))
    await world.env.advance_time(5)
    await world.screenshot("coop", world.public()[0])
    assert f"12 of {goal} words" in text_of(receipt)
    assert f"12 of {goal} words" in text_of(world.public()[0])
    assert words_in(world.public()[0]) & set(words[:12]) == set(words[:12])
    await world.enter(world.bob, board, " ".join(words[:goal]))
    await world.env.advance_time(5)
    assert f"Goal of {goal} reached! Can you go further?" in text_of(world.public()[0])
    assert f"{goal} of {ceil(len(words) * 0.6)} words" in text_of(world.public()[0])
    results = await stop(world)
    await world.screenshot("coop-results", results)
    assert "Goal reached!" in text_of(results)
    assert world.rows("SELECT * FROM ratings") == []


async def test_a_match_keeps_a_running_total(world):
    board = await start(world, board=BOARD, rounds=2)
    await world.enter(world.alice, board, "stone")
    await world.enter(world.bob, board, "cat")
    first = await stop(world)
    assert "🥇 **Alice** · 2 points · stone\n🥈 **Bob** · 1 point · cat" in text_of(first)
    await world.restart()
    second = (await world.bob.click(first, label="Next round")).response
    assert "round 2 of 2" in text_of(second)
    await world.env.advance_time(5)
    best = world.familiar_words()[0]
    await world.enter(world.bob, second, best)
    last = await stop(world)
    await world.screenshot("match", last)
    total = 1 + (5 if len(best) == 7 else 11)
    assert f"Bob wins the match!\n🥇 **Bob** · {total} points (+{total - 1})" in text_of(last)
    assert "🥈 **Alice** · 2 points (+0)" in text_of(last)
    assert "Play again" in labels(last)
    assert "already been started" in text_of(await world.bob.click(first, label="Next round"))


async def test_words_can_be_typed_in_direct_messages(world):
    dana = world.env.create_user("dana")
    member = world.guild.add_member(dana, nick="Dana D")
    await dana.send_dm("stone")
    assert "Type in DMs" in text_of(dana.dm_channel.last_message)
    await member.click(await start(world, board=BOARD), label="Type in DMs")
    assert dana.dm_channel.last_message.attachments
    await world.restart()
    await dana.send_dm("Stone zebra")
    assert "**stone**" in text_of(dana.dm_channel.last_message)
    await world.enter(dana, dana.dm_channel.last_message, "old")
    await stop(world)
    await dana.send_dm("quiet")  # Typed before the stop, and sent just after it.
    await world.env.advance_time(11)
    assert "Dana D scores 5" in text_of(world.public()[-1])
    await dana.send_dm("cat")
    assert "not counted" in text_of(dana.dm_channel.last_message)


async def test_a_stop_waits_for_direct_messages_also_after_a_restart(world):
    dana = world.env.create_user("Dana")
    await world.guild.add_member(dana).click(await start(world, board=BOARD), label="Type in DMs")
    await world.restart()
    await stop(world)
    await dana.send_dm("stone")
    await world.env.advance_time(11)
    assert "Dana scores 2" in text_of(world.public()[-1])


async def test_closed_direct_messages_change_nothing_else(world):
    board = await start(world, board=BOARD)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    assert "closed" in text_of(await world.bob.click(board, label="Type in DMs"))
    await world.enter(world.bob, board, "stone")
    assert "Bob scores 2" in text_of(await stop(world))


async def test_a_scramble_hides_a_word_that_uses_every_letter(world, lexicon):
    rack = (await world.alice.slash(world.channel, "scramble")).response
    await world.screenshot("scramble", rack)
    letters = "".join(world.latest_board().tiles)
    [whole, *_] = [w for w in lexicon.offered(50) if len(w) == 7 and Counter(w) == Counter(letters)]
    assert letters not in lexicon
    receipt = await world.enter(world.bob, rack, f"{whole} zigzagged")
    assert "Not in these letters: zigzagged" in text_of(receipt)
    for near in (whole, whole[1:] + "?", whole + "z"):
        assert "in play" in text_of(await world.cara.slash(world.channel, "rack", letters=near))
    results = await stop(world)
    await world.screenshot("scramble-results", results)
    assert "Bob scores 5" in text_of(results)
    assert "Scramble" in text_of(await world.bob.click(results, label="Play again"))


async def test_a_rich_board_has_three_hundred_words_and_is_ranked(world):
    assert "Just for fun" not in text_of(await start(world, rich=True))
    assert len(world.familiar_words()) >= 300


async def test_a_hidden_name_is_on_the_board_and_scores(world):
    # A public answer would let anyone open the command, and read the name there.
    assert (await start(world, hide="Siobhán")).ephemeral
    [board] = world.public()
    assert "Just for fun" in text_of(board)
    assert "siobhan" not in words_in(board)
    assert "**siobhan**" in text_of(await world.enter(world.bob, board, "Siobhan"))
    results = await stop(world)
    await world.screenshot("hidden", results)
    assert "Hidden word: **SIOBHAN**" in text_of(results)
    assert "Arrows trace SIOBHAN" in results.attachments[0].description


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"hide": "zzz"}, "cannot spell"), ({"rich": True, "board": BOARD}, "just one of")],
)
async def test_an_impossible_order_is_refused(world, options, cause):
    assert cause in text_of(await start(world, **options))
    assert world.rows("SELECT * FROM rounds") == []
