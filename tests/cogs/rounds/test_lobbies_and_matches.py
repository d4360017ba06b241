"""A round that feels shared: lobbies, the live board, the clock, matches and their results."""

import re
from itertools import pairwise

import pytest

from bot.games.rounds.service import Rounds
from core.solver import solve
from tests.support.boards import BOARD
from tests.support.chat.world import components, labels, more, text_of, under_more, words_in

WHOLE_ROUND = 191


async def start(world, **options):
    return (await world.alice.slash(world.channel, "boggle start", **options)).response


async def finish(world):
    await world.env.advance_time(WHOLE_ROUND)
    return world.public()[-1]


def board_edits(world):
    return [r for r in world.env.http_requests if r.method == "PATCH"]


async def test_a_classic_board_shows_who_has_how_many_words_and_nothing_else(world):
    board = await start(world, board=BOARD)
    await world.enter(world.alice, board, "stone")
    await world.enter(world.bob, board, "stone minarets cat")
    await world.cara.click(board, label="Enter words")
    await world.env.advance_time(6)
    [shown] = world.public()
    await world.screenshot("live-classic", shown)
    assert "Words: Bob **3** · Alice **1** · Cara **0**" in text_of(shown)
    assert not {"stone", "minarets", "cat", "points"} & words_in(shown)
    assert shown.attachments


async def test_a_race_shows_scores_and_a_list_holds_only_what_scored(world):
    board = await start(world, board=BOARD, mode="race")
    await world.enter(world.bob, board, "stone cat")
    receipt = await world.enter(world.alice, board, "stone cat minarets old tend")
    assert "Your 3 words" in text_of(receipt)
    await world.restart()
    await world.enter(world.bob, board, "dine")
    await world.env.advance_time(6)
    assert "Points: Alice **13** · Bob **4**" in text_of(world.public()[0])


async def test_edits_are_merged_to_one_in_five_seconds(world):
    await start(world, board=BOARD)
    seen = []
    for second, word in enumerate(world.familiar_words()[:17]):
        await world.bob.slash(world.channel, "w", words=word)
        await world.env.advance_time(1)
        seen += [second] * (len(board_edits(world)) - len(seen))
    assert len(seen) >= 3
    assert all(later - earlier >= 5 for earlier, later in pairwise(seen))
    await world.env.advance_time(5)
    assert "Bob **17**" in text_of(world.public()[0])


async def test_the_clock_is_in_words_and_warns_at_thirty_seconds(world):
    board = await start(world, board=BOARD)
    assert re.search(r"Ends at <t:\d+:T>", text_of(board))
    await world.env.advance_time(100)
    box = await world.alice.click(board, label="Enter words")
    assert "1 min 20 s left" in text_of(box)
    await world.env.advance_time(35)
    assert "45 seconds left" in text_of(await world.alice.submit_modal(box, {"words": "cat"}))
    await world.env.advance_time(10)
    assert "30 seconds" not in text_of(world.public()[0])
    await world.env.advance_time(7)
    await world.screenshot("warning", world.public()[0])
    assert "Under 30 seconds left" in text_of(world.public()[0])


async def test_a_late_list_is_shown_as_what_it_would_have_scored(world):
    board = await start(world, board=BOARD, seconds=10)
    await world.enter(world.bob, board, "stone")
    box = await world.alice.click(board, label="Enter words")
    await world.env.advance_time(12)
    said = text_of(await world.alice.slash(world.channel, "w", words="stone cat"))
    assert "would have scored up to 3 points" in said  # Bob's list is still secret.
    await world.env.advance_time(10)
    late = await world.alice.submit_modal(box, {"words": "stone minarets zebra"})
    await world.screenshot("late", late.response)
    assert "would have scored 11 points: stone, minarets" in text_of(late)
    assert "Not on the board: zebra" in text_of(late)
    assert "scored 1 point" in text_of(await world.cara.slash(world.channel, "w", words="cat"))
    assert world.rows("SELECT word FROM entries") == [("stone",)]


async def test_a_player_keeps_one_receipt(world):
    board = await start(world, board=BOARD)
    for words in ("cat", "stone"):
        await world.enter(world.alice, board, words)
        await world.alice.slash(world.channel, "w", words="old")
    await world.enter(world.bob, board, "cat")
    await world.env.advance_time(1)
    _, receipt = world.channel.history(viewer=world.alice)
    assert "Your 3 words" in text_of(receipt)
    assert len(world.channel.history(viewer=world.bob)) == 2


async def test_in_friendly_every_word_scores_and_an_unshared_one_doubles(world):
    await world.mod.slash(world.channel, "settings", mode="friendly")
    board = await start(world, board=BOARD)
    first = await world.enter(world.alice, board, "stone cat")
    assert "(up to 6 points)" in text_of(first)
    assert "first" not in text_of(await world.enter(world.bob, board, "stone"))
    said = text_of(await finish(world))
    assert "🥇 **Alice** · 4 points · stone\n🥈 **Bob** · 2 points · stone" in said


async def test_no_medal_is_given_for_nothing(world):
    board = await start(world, board=BOARD)
    for player in (world.bob, world.cara, world.mod):
        await world.enter(player, board, "cat")
    await world.enter(world.alice, board, "cat stone")
    said = text_of(await finish(world))
    assert "🥇 **Alice**" in said
    assert said.count("`2.` ") == 3
    assert "🥈" not in said


async def test_the_counts_agree_when_every_word_is_found(world, lexicon):
    await start(world, board=BOARD)
    words = list(solve(world.latest_board(), lexicon))
    await world.alice.slash(world.channel, "w", words=" ".join(words))
    results, listed = await finish(world), len(set(words) - lexicon.blocked)
    assert listed < len(words)
    assert f"{listed} of {listed} words found" in text_of(await more(world.bob, results))
    assert f"### {listed} words" in text_of(await under_more(world.bob, results, "All words"))


async def test_a_moderator_can_allow_a_word_that_was_refused(world):
    board = await start(world, board=BOARD)
    await world.enter(world.alice, board, "cat catso zzz")
    results = await finish(world)
    mine = await world.alice.click(results, label="My list")
    assert text_of(mine).endswith("**In the tiles, but refused**\ncatso")
    assert not [c for c in components(mine) if c["type"] == 3]
    theirs = await world.mod.click(results, label="My list")
    await world.screenshot("allow", theirs.response, world.mod)
    assert "CATSO will score" in text_of(await world.mod.select(theirs.response, ["catso"]))
    assert "✅" in text_of(await world.enter(world.alice, await start(world, board=BOARD), "catso"))


async def test_a_lobby_gathers_players_across_a_restart_and_counts_down(world):
    lobby = await start(world, lobby=True, mode="race", seconds=60)
    rival = await world.bob.slash(world.channel, "scramble", lobby=True)
    assert "already gathering" in text_of(rival)
    assert "press Join" in text_of(await world.bob.click(lobby, label="Start"))
    for player, label in [(world.bob, "Join"), (world.cara, "Join"), (world.alice, "Leave")] * 2:
        await player.click(lobby, label=label)
    assert "**2:** Bob, Cara" in text_of(world.public()[0])
    assert world.rows("SELECT * FROM rounds") == []
    await world.restart()
    countdown = (await world.bob.click(lobby, label="Start")).response
    assert "Get ready" in text_of(countdown)
    assert not countdown.attachments
    for early in (
        await world.bob.click(countdown, label="Enter words"),
        await world.bob.slash(world.channel, "w", words="cat"),
    ):
        assert "not begun" in text_of(early)
    assert not (await start(world)).attachments
    await world.restart(down_for=1)
    await world.env.advance_time(5)
    [board] = world.public()
    assert board.attachments
    assert "Points: Bob **0** · Cara **0**" in text_of(board)
    assert world.rows("SELECT mode, ends_at - started_at FROM rounds") == [("race", 60)]
    assert world.rows("SELECT * FROM lobbies") == []


async def test_tiles_that_were_due_while_the_bot_was_down_still_appear(world):
    await world.alice.click(await start(world, lobby=True), label="Start")
    await world.restart(down_for=20)
    await world.env.advance_time(1)
    assert world.public()[0].attachments


async def test_a_lobby_lapses(world):
    await start(world, lobby=True)
    await world.env.advance_time(601)
    assert "has closed" in text_of(world.public()[0])
    assert "Join" in labels(await start(world, lobby=True))


@pytest.mark.parametrize("mode", ["classic", "friendly"])
async def test_a_five_player_match(world, mode):
    dev, eun = world.member("Devendra"), world.member("Eun-ji")
    players = [world.alice, world.bob, world.cara, dev, eun]
    shown = await start(world, lobby=True, rounds=3, mode=mode)
    for player in players:
        await player.click(shown, label="Join")
    await world.screenshot(f"night-{mode}-lobby", world.public()[-1])
    for number, label in enumerate(["Start", "Next round", "Next round"], 1):
        if number > 1:
            stranger = await world.member("Late").click(shown, label=label)
            assert "Only the match's players" in text_of(stranger)
        countdown = (await eun.click(shown, label=label)).response
        await world.screenshot(f"night-{mode}-countdown", countdown)
        await world.env.advance_time(6)
        board, words = world.public()[-1], world.familiar_words()
        strong = words[::2] if number < 3 else words[-1:]
        lists = [strong, words[-9:], words[-5:] + words[5:6], words[-12::2], words[-20:-16]]
        for player, found in zip(players, lists, strict=True):
            receipt = await world.enter(player, board, " ".join(found))
        await world.env.advance_time(6)
        await world.screenshot(f"night-{mode}-board", world.public()[-1])
        await world.screenshot(f"night-{mode}-receipt", receipt.response, eun)
        assert f"round {number} of 3" in text_of(receipt)
        shown = await finish(world)
        await world.screenshot(f"night-{mode}-results-{number}", shown)
    said = text_of(shown)
    [(last_winner,)] = world.rows(
        "SELECT min(user_id) FROM standings WHERE round_id = 3 AND place = 1"
    )
    assert last_winner != world.alice.id
    assert said.startswith("## Alice wins the match!\n🥇 **Alice**")
    assert all(f"**{player.name}**" in said for player in players)
    assert len(said.splitlines()) <= 1 + 5 + 3 + 2


async def test_a_seat_in_direct_messages_lasts_the_match(world):
    dana = world.env.create_user("Dana")
    await world.guild.add_member(dana).click(await start(world, rounds=2), label="Type in DMs")
    await dana.send_dm(world.familiar_words()[-1])
    await world.env.advance_time(152)
    assert "30 seconds left" in text_of(dana.dm_channel.last_message)
    results = await finish(world)
    sent = dana.dm_channel.last_message
    assert "Dana scores 1" in text_of(sent)
    assert "Next round" not in labels(sent)
    assert world.familiar_words()[-1] in words_in(await dana.click(sent, label="My list"))
    await world.restart()
    await world.alice.click(results, label="Next round")
    await world.env.advance_time(6)
    assert "round 2 of 2" in text_of(dana.dm_channel.last_message)
    assert dana.dm_channel.last_message.attachments
    await dana.send_dm(world.familiar_words()[-1])
    assert "Dana scores 2" in text_of(await finish(world))


async def test_a_late_list_cannot_be_checked_for_free_and_then_sent_in_the_box(world):
    box = await world.alice.click(await start(world, board=BOARD, seconds=10), label="Enter words")
    await world.env.advance_time(12)
    await world.alice.slash(world.channel, "w", words="stone zebra")
    assert "not counted" in text_of(await world.alice.submit_modal(box, {"words": "stone"}))
    assert world.rows("SELECT * FROM entries") == []


async def test_a_lost_lobby_can_be_opened_again(world):
    await world.mod.delete(await start(world, lobby=True))
    assert "Join" in labels(await start(world, lobby=True))


async def test_a_private_copy_of_the_board_keeps_its_picture(world):
    await start(world, board=BOARD)
    copy = await start(world)
    for words in ("cat", "stone"):
        copy = (await world.enter(world.alice, copy, words)).response
        assert copy.attachments


async def test_the_daily_and_a_round_alone_have_a_warning_and_judge_a_late_list(world):
    await world.bob.user.slash("boggle start")
    hub = await world.alice.slash(world.channel, "daily")
    await world.alice.click(hub.response, label="Play the board")
    await world.env.advance_time(152)
    assert "30 seconds left" in text_of(world.channel.history(viewer=world.alice)[-1])
    assert "30 seconds left" in text_of(world.bob.user.dm_channel.last_message)
    await world.env.advance_time(45)
    late = await world.alice.slash(world.channel, "w", words=world.familiar_words()[-1])
    assert "would have scored 1 point" in text_of(late)


async def test_a_redraw_gives_way_to_a_rush_of_entries(world, monkeypatch):
    board = await start(world, board=BOARD)
    with monkeypatch.context() as rush:
        rush.setattr(world.bot.app.games[Rounds], "is_rushed", lambda: True)
        await world.enter(world.bob, board, "cat")
        await world.env.advance_time(12)
        assert not board_edits(world)
    await world.env.advance_time(5)
    assert "Bob **1**" in text_of(world.public()[0])


async def test_a_receipt_in_a_rush_is_neither_echoed_nor_looked_up(world, monkeypatch):
    await start(world, board=BOARD)
    monkeypatch.setattr(world.bot.app.games[Rounds], "is_rushed", lambda: True)
    before = len(world.env.http_requests)
    assert "✅ **cat**" in text_of(await world.bob.slash(world.channel, "w", words="cat"))
    [request] = world.env.http_requests[before:]
    assert not request.params
