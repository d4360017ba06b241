"""The daily hunt, as players meet it."""

import re
from itertools import islice, product
from random import Random

from core.board.notation import parse_board
from core.dice import dice_set
from tests.support.chat.dailies import (
    DAY,
    delete_data,
    hub,
    hunt_column,
    join_hunt,
    picture_text,
    play_board,
    play_hunt,
    targets,
)
from tests.support.chat.world import labels, text_of, words_in

points = dice_set("new").scoring.total


async def w(world, player, words):
    return await player.slash(world.channel, "w", words=words)


async def table(world):
    return text_of(await world.cara.slash(world.channel, "leaderboard", game="hunt"))


def off_the_board(how_many):
    return ["jj" + "".join(end) for end in islice(product("bcdfhlmnpr", repeat=3), how_many)]


async def test_a_hunt_from_the_first_word_to_the_last(world):
    card = await join_hunt(world, world.alice)
    await world.screenshot("hunt-new", card)
    words, bonus = targets(world), min(hunt_column(world, "bonus").split())
    assert f"**0 of {len(words)}**" in text_of(card)
    assert f"4\xa0letters:\xa0**{sum(len(word) == 4 for word in words)}**" in text_of(card)
    assert "faded" not in picture_text(card)

    card = (await world.enter(world.alice, card, f"{words[0].upper()}, {bonus} cat jjjj")).response
    await world.screenshot("hunt-entry", card)
    for line in (f"✅ **{words[0]}**", f"Bonus: **{bonus}**", "4 letters: cat", "word: jjjj"):
        assert line in text_of(card)
    card = (await world.enter(world.alice, card, " ".join([words[0], *words[3:]]))).response
    card = (await world.alice.click(card, label="Hint (3)")).response
    await world.screenshot("hunt-late", card)
    assert f"`{words[1][:2].upper()}" in text_of(card)
    assert "faded" in picture_text(card)
    assert not set(words[1:3]) & words_in(card)
    box = await world.alice.click(card, label="Enter words")
    await world.screenshot("hunt-box", box)
    card = (await world.alice.submit_modal(box, {"words": " ".join(words[:3])})).response
    await world.screenshot("hunt-done", card)
    assert "100% · **Clean sweep**" in text_of(card)
    assert f"Already yours: {words[0]}" in text_of(card)
    mine = await world.alice.click(card, label="Your words")
    await world.screenshot("hunt-words", mine.response)
    assert {*words, bonus} <= words_in(mine)
    assert len(world.channel.history(viewer=world.alice)) == 1
    assert world.public() == []
    assert f"**Alice** · {points(words) + 1} points" in await table(world)


async def test_words_and_hints_outlast_a_restart_and_a_change_of_house_words(world):
    card = await join_hunt(world, world.alice)
    first, second, *_ = targets(world)
    await world.enter(world.alice, card, first)
    await world.alice.click(card, label="Hint (3)")
    await world.mod.slash(world.channel, "settings", ban=second)
    await world.restart(down_for=60)
    card = await join_hunt(world, world.alice)
    assert first in words_in(card)
    assert "Hint (2)" in labels(card)
    assert f"✅ **{second}**" in text_of(await world.enter(world.alice, card, second))


async def test_the_servers_words_are_honoured_when_it_is_dealt(world):
    world.new_random = lambda: Random(3)
    await world.restart()
    await join_hunt(world, world.alice)
    banned, rows = targets(world)[-1], parse_board(hunt_column(world, "board")).rows
    own = "".join(rows[0] + rows[1][::-1])
    await world.mod.slash(world.channel, "settings", ban=banned, allow=own)
    await world.restart(down_for=DAY)
    card = text_of(await play_hunt(world, world.alice, [banned, own]))
    assert f"Not allowed in this server: {banned}" in card
    assert f"Bonus: **{own}**" in card


async def test_w_goes_to_the_hunt_only_when_no_round_is_at_hand(world):
    assert "No round" in text_of(await w(world, world.alice, "stone"))
    await join_hunt(world, world.alice)
    first, second, third, *_ = targets(world)
    assert "No round" in text_of(await w(world, world.bob, first))
    assert f"✅ **{first}**" in text_of(await w(world, world.alice, first))
    assert picture_text(await w(world, world.alice, second))
    await world.env.advance_time(1)
    assert len(world.channel.history(viewer=world.alice)) == 3  # One receipt has made way.

    await world.bob.slash(world.channel, "boggle start", board="CATS/RENO/QuIDL/MPEB")
    assert "**minarets**" in text_of(await w(world, world.alice, "minarets"))
    await world.env.advance_time(195)
    assert "would have scored" in text_of(await w(world, world.alice, "stone"))
    await join_hunt(world, world.alice)
    assert f"✅ **{third}**" in text_of(await w(world, world.alice, third))


async def test_a_late_list_for_the_daily_board_is_not_fined_in_the_hunt(world):
    await join_hunt(world, world.alice)
    await world.env.advance_time(5)
    await play_board(world, world.alice, 1)
    assert "Hunt" not in text_of(await w(world, world.alice, "jjjj"))
    await world.env.advance_time(121)
    assert "Hunt" in text_of(await w(world, world.alice, "jjjj"))


async def test_in_a_dm_typed_messages_are_entries(world):
    dana = world.env.create_user("Dana")
    await dana.send_dm("hello")
    assert "/daily" in text_of(dana.dm_channel.last_message)
    today = (await dana.slash("daily")).response
    assert "Type words here" in text_of(await dana.click(today, label="Play the hunt"))
    first, second, *_ = targets(world)
    await dana.send_dm(first.capitalize())
    card = dana.dm_channel.last_message
    assert f"✅ **{first}**" in text_of(card)
    assert picture_text(card)
    assert "**2 of" in text_of(await world.enter(dana, card, second))
    assert "Daily hunt" in text_of(await dana.slash("stats"))
    assert "Dana" not in await table(world)


async def test_a_list_pasted_blind_does_not_pay(world, lexicon):
    await join_hunt(world, world.alice)
    best, short = targets(world)[0], [word for word in lexicon.featured() if len(word) == 4]
    assert "none of it was taken" in text_of(await w(world, world.alice, " ".join(short[:790])))
    assert "cost you" in text_of(await w(world, world.alice, " ".join([best, *short[:400]])))
    assert "**Alice** · 0 points" in await table(world)


async def test_a_few_slips_are_free_and_each_is_counted_once(world):
    await join_hunt(world, world.alice)
    best = targets(world)[0]
    for _ in range(2):
        card = await w(world, world.alice, " ".join([best, *off_the_board(11)]))
        assert "cost you" not in text_of(card)
    assert "cost you 2" in text_of(await w(world, world.alice, " ".join(off_the_board(13))))
    assert f"**Alice** · {points([best]) - 2} points" in await table(world)


async def test_no_command_gives_it_away_until_the_day_ends(world):
    await join_hunt(world, world.alice)
    board = parse_board(hunt_column(world, "board"))
    turned, changed = str(board.symmetries()[3]), str(board)[:-1] + "X"
    for command, tiles in product(("boggle solve", "boggle start"), (turned, changed)):
        assert "hunt's words" in text_of(await world.bob.slash(world.channel, command, board=tiles))
    alone = await world.alice.user.slash("boggle solve", board=turned)
    assert "hunt's words" in text_of(alone)
    await world.restart(down_for=DAY)
    solved = await world.bob.slash(world.channel, "boggle solve", board=turned)
    assert targets(world)[0] in words_in(solved)


async def test_it_says_nothing_of_a_quizzes_words(world):
    card = await join_hunt(world, world.alice)
    choices = labels(await world.bob.slash(world.channel, "realorfake"))
    answer = text_of(await world.enter(world.alice, card, " ".join(choices)))
    assert f"Not on the board: {', '.join(choices).lower()}" in answer


async def test_after_midnight_its_buttons_and_box_keep_nothing(world):
    await world.restart(down_for=DAY - 60)
    card = await join_hunt(world, world.alice)
    box = await world.alice.click(card, label="Enter words")
    await world.env.advance_time(120)
    late = await world.alice.submit_modal(box, {"words": targets(world)[0]})
    assert "not counted" in text_of(late)
    assert "No round" in text_of(await w(world, world.alice, targets(world)[0]))
    assert world.rows("SELECT words FROM hunters") == [("",)]
    assert "Fri 2 Jan" in text_of(await world.alice.click(late.response, label="Today's hunt"))


async def test_a_barred_player_cannot_hunt(world):
    card = await join_hunt(world, world.alice)
    shown = await world.mod.slash(world.channel, "moderate", player=world.alice)
    for _ in range(2):
        [bar] = [label for label in labels(shown) if label.startswith("Bar")]
        shown = await world.mod.click(shown.response, label=bar)
    assert "barred" in text_of(await w(world, world.alice, targets(world)[0]))
    assert "barred" in text_of(await world.alice.click(card, label="Hint (3)"))


async def test_a_cleared_player_leaves_the_tables_for_the_rest_of_the_day(world):
    await join_hunt(world, world.alice)
    first, second, *_ = targets(world)
    await w(world, world.alice, first)
    await play_hunt(world, world.bob, [second])
    shown = await world.mod.slash(world.channel, "moderate", player=world.alice)
    for _ in range(2):
        [clear] = [label for label in labels(shown) if label.startswith("Clear")]
        shown = await world.mod.click(shown.response, label=clear)
    await w(world, world.alice, second)
    for tables in (await table(world), text_of(await hub(world, world.cara))):
        assert re.findall("Alice|Bob", tables) == ["Bob"]


async def test_deleting_your_data_buys_no_second_hunt(world):
    await join_hunt(world, world.bob)
    await play_hunt(world, world.alice, targets(world)[:3])
    for player in (world.alice, world.bob):
        await delete_data(world, player)
    assert world.rows("SELECT * FROM hunters") == world.rows("SELECT * FROM totals") == []
    assert "had your try" in text_of(await join_hunt(world, world.alice))
    assert "Enter words" in labels(await join_hunt(world, world.bob))  # He had only looked.
    await world.restart(down_for=DAY)
    assert "Enter words" in labels(await join_hunt(world, world.alice))
