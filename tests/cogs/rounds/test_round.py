"""Whole rounds of classic Boggle, through the real cogs."""

import discord
import pytest

from bot.chat.cards.text import size
from core.lexicon import shipped_lexicon
from core.solver import solve
from tests.support.boards import BOARD
from tests.support.chat.world import components, labels, more, text_of, under_more, words_in

DENSE = "PERS/LATG/SINE/TERS"
WHOLE_ROUND = 191


async def start(world, player=None, channel=None, **options):
    options = {"board": BOARD} | options
    started = await (player or world.alice).slash(
        channel or world.channel, "boggle start", **options
    )
    return started.response


async def finish(world):
    await world.env.advance_time(WHOLE_ROUND)
    return world.public()[-1]


async def test_three_players_strike_their_shared_words(world):
    board = await start(world)
    await world.screenshot("board", board)
    box = await world.alice.click(board, label="Enter words")
    await world.screenshot("box", box)
    receipt = await world.alice.submit_modal(box, {"words": "cat stone quiet at zebra cta"})
    await world.screenshot("receipt", receipt.response)
    await world.enter(world.bob, board, "cat, stone, cared\nold")
    await world.cara.slash(world.channel, "w", words="CAT tend dine")

    results = await finish(world)
    await world.screenshot("results", results)
    said = text_of(results)
    assert "Bob wins!" in said
    assert "🥇 **Bob** · 3 points · cared\n🥈 **Alice** · 2 points · quiet\n" in said
    lists = await world.lists(results)
    assert "🥇 **Bob** · 3 points\ncared, old ~~stone, cat~~" in lists
    assert "🥈 **Alice** · 2 points\nquiet ~~stone, cat~~" in lists
    assert "🥈 **Cara** · 2 points\ndine, tend ~~cat~~" in lists
    assert "Longest word: **CARED** by Bob" in text_of(await more(world.bob, results))
    assert "Arrows trace CARED" in results.attachments[0].description
    assert world.rows("SELECT word, count(*) FROM entries WHERE struck GROUP BY word") == [
        ("cat", 3),
        ("stone", 2),
    ]
    assert labels(world.public()[0]) == ["Results"]


async def test_the_receipt_is_private_and_says_why_words_did_not_count(world):
    board = await start(world)
    await world.enter(world.alice, board, "cat")
    receipt = await world.enter(world.alice, board, "Stone, CAT at\r\n\r\nzebra; cta c4t")
    said = text_of(receipt)
    assert receipt.response.ephemeral
    for line in (
        "✅ **stone** (up to 2 points)",
        "Already yours: cat",
        "Too short: at",
        "Not on the board: zebra",
        "Not a word: cta",
        "Not just letters: c4t",
        "\nQu I  D  L\n",
        "Your 2 words:** stone, cat",
    ):
        assert line in said
    assert labels(receipt) == ["Enter words"]


async def test_a_receipt_is_the_same_whatever_others_have_entered(world):
    board = await start(world)
    first = await world.enter(world.alice, board, "cat stone")
    await world.enter(world.cara, board, "minarets")
    second = await world.enter(world.bob, board, "cat stone")
    assert text_of(first) == text_of(second)
    assert [m.id for m in world.public()] == [board.id]
    assert not {"cat", "stone", "minarets"} & words_in(world.public()[0])


async def test_the_receipts_button_updates_it_in_place(world):
    board = await start(world)
    first = await world.enter(world.alice, board, "cat")
    second = await world.enter(world.alice, first.response, "stone")
    assert second.response.id == first.response.id
    assert "stone, cat" in text_of(second)


async def test_each_box_shows_the_board_and_has_a_new_id(world):
    board = await start(world)
    boxes = [await world.alice.click(board, label="Enter words") for _ in range(2)]
    assert "```\nC  A  T  S\n" in text_of(boxes[0])
    assert boxes[0].modal["custom_id"] != boxes[1].modal["custom_id"]


async def test_a_word_entered_twice_by_one_player_scores_once(world):
    await start(world)
    await world.alice.slash(world.channel, "w", words="cat CAT")
    await world.alice.slash(world.channel, "w", words="Cát")
    assert "Alice** · 1 point · cat\n" in text_of(await finish(world))


async def test_qu_is_one_tile_and_two_letters(world):
    await start(world)
    receipt = await world.alice.slash(world.channel, "w", words="quiet qat")
    assert "**quiet** (up to 2 points)" in text_of(receipt)
    assert "Not on the board: qat" in text_of(receipt)


async def test_rounds_in_two_channels_and_two_servers_stay_apart(world):
    lounge = world.guild.create_text_channel("lounge")
    other = world.env.create_guild("Elsewhere")
    far, dan = other.create_text_channel("games"), other.add_member(world.env.create_user("Dan"))
    await world.env.settle()
    tables = [(world.alice, world.channel), (world.bob, lounge), (dan, far)]
    for player, channel in tables:
        await start(world, player, channel)
    for player, channel in tables:
        await player.slash(channel, "w", words="stone")
    await finish(world)
    for player, channel in tables:
        assert f"{player.name} scores 2" in text_of(world.public(channel)[-1])


async def test_a_round_works_in_a_thread(world):
    parent = world.bot.get_channel(world.channel.id)
    await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    await world.env.settle()
    [thread] = world.channel.threads
    await world.enter(world.bob, await start(world, channel=thread), "stone")
    await world.env.advance_time(WHOLE_ROUND)
    assert "Bob scores 2" in text_of(world.public(thread)[-1])


async def test_a_second_start_shows_the_running_round_privately(world):
    await start(world)
    again = await start(world, world.bob, board=DENSE)
    assert again.ephemeral
    assert "already running" in text_of(again)
    assert "**cat**" in text_of(await world.enter(world.bob, again, "cat"))
    assert world.rows("SELECT count(*) FROM rounds") == [(1,)]


async def test_a_round_goes_on_after_a_restart(world):
    board = await start(world)
    await world.enter(world.alice, board, "cat stone")
    open_box = await world.bob.click(board, label="Enter words")
    await world.restart(down_for=30)
    assert "**cat**" in text_of(await world.bob.submit_modal(open_box, {"words": "cat"}))
    assert "Already yours: stone" in text_of(await world.enter(world.alice, board, "stone"))
    assert "Alice** · 2 points\nstone ~~cat~~" in await world.lists(await finish(world))


async def test_an_overdue_round_is_scored_and_posted_once(world):
    await world.enter(world.alice, await start(world), "stone")
    await world.restart(down_for=3600)
    await world.env.advance_time(1)
    await world.restart()
    await world.env.advance_time(1)
    _, results = world.public()
    assert "Alice scores 2" in text_of(results)


async def test_a_round_outlives_its_board_message(world):
    await world.mod.delete(await start(world))
    await world.alice.slash(world.channel, "w", words="stone")
    assert "Alice scores 2" in text_of(await finish(world))
    assert not (await start(world)).ephemeral


async def test_an_open_box_has_ten_seconds_of_grace(world):
    board = await start(world, seconds=10)
    prompt = await world.alice.click(board, label="Enter words")
    late = await world.bob.click(board, label="Enter words")
    await world.env.advance_time(19)
    assert "Time is up" in text_of(await world.cara.slash(world.channel, "w", words="old"))
    assert "Time is up" in text_of(await world.cara.click(board, label="Enter words"))
    assert "**stone**" in text_of(await world.alice.submit_modal(prompt, {"words": "stone"}))
    await world.env.advance_time(2)
    assert "not counted" in text_of(await world.bob.submit_modal(late, {"words": "cat"}))
    assert world.rows("SELECT word FROM entries") == [("stone",)]


@pytest.mark.parametrize("stopper", ["alice", "mod"])
async def test_the_starter_or_a_moderator_can_stop_a_round(world, stopper):
    await world.enter(world.bob, await start(world), "stone")
    assert "Only whoever" in text_of(await world.bob.slash(world.channel, "boggle stop"))
    await getattr(world, stopper).slash(world.channel, "boggle stop")
    assert "Bob scores 2" in text_of(world.public()[-1])
    await finish(world)
    assert len(world.public()) == 2
    assert "no round" in text_of(await world.alice.slash(world.channel, "boggle stop"))


async def test_stopping_waits_for_a_list_that_is_being_typed(world):
    box = await world.bob.click(await start(world), label="Enter words")
    await world.alice.slash(world.channel, "boggle stop")
    await world.env.advance_time(8)
    await world.bob.submit_modal(box, {"words": "stone"})
    await world.env.advance_time(3)
    assert "Bob scores 2" in text_of(world.public()[-1])


async def test_results_fit_with_fifty_players_on_the_densest_board(world):
    await start(world, board=DENSE)
    words = world.familiar_words()
    for seat in range(50):
        player = world.member(f"p{seat}", nick=f"{seat:02} *_🎲" + "w" * 26)
        await player.slash(world.channel, "w", words=" ".join(words[seat * 6 :][:40]))
    results = await finish(world)
    await world.screenshot("crowd", results)
    assert sum(size(part.get("content", "")) for part in components(results)) <= 4000
    assert all(f"**{seat:02} " in text_of(results) for seat in range(50))
    mine = await player.click(results, label="My list")
    assert set(words[49 * 6 :][:40]) <= words_in(mine)
    assert "Next" in labels(await under_more(player, results, "All lists"))


async def test_results_fit_however_many_play_even_with_the_board_as_text(world):
    channel = await deny(world, attach_files=False)
    await start(world, channel=channel, board=DENSE, rounds=2)
    for seat, word in enumerate(world.familiar_words()[-70:]):
        await world.member(f"p{seat}", nick="*" * 32).slash(channel, "w", words=word)
    await world.env.advance_time(WHOLE_ROUND)
    said = text_of(world.public(channel)[-1])
    assert "```" in said
    assert said.count(" more\n") >= 2  # The winners and the ranking are each cut short.


async def test_old_buttons_do_not_open_a_new_databases_daily(world):
    await start(world)
    results = await finish(world)
    world.path = world.path.with_name("new.sqlite3")
    await world.restart()
    hub = await world.bob.slash(world.channel, "daily")
    await world.bob.click(hub.response, label="Play the board")
    await world.env.advance_time(WHOLE_ROUND)
    for label in ("More", "Play again"):
        assert "no longer on record" in text_of(await world.cara.click(results, label=label))


async def test_all_words_pages_through_the_whole_board(world):
    await start(world, board=DENSE)
    page = await under_more(world.bob, await finish(world), "All words")
    await world.screenshot("all-words", page.response, world.bob)
    seen = words_in(page)
    while not next(c for c in components(page) if c.get("label") == "Next").get("disabled"):
        page = await world.bob.click(page.response, label="Next")
        seen |= words_in(page)
    everything = solve(world.latest_board(), shipped_lexicon()).keys()
    assert len(everything) > 1000
    assert everything - seen == everything & shipped_lexicon().blocked


async def test_play_again_deals_a_ranked_board_with_the_same_time(world):
    await start(world, seconds=60)
    await world.bob.click(await finish(world), label="Play again")
    assert world.rows("SELECT origin, seconds FROM rounds") == [("typed", 60), ("dealt", 60)]
    assert 50 <= len(world.familiar_words()) <= 150


@pytest.mark.parametrize(
    "form", ["cats reno qidl mpeb", "mqrc/piea/ednt/blos", "STAC/ONER/LDIQu/BEPM"]
)
async def test_solve_refuses_a_board_in_play_however_it_is_turned(world, form):
    await start(world)
    lounge = world.guild.create_text_channel("lounge")
    assert "in play" in text_of(await world.bob.slash(lounge, "boggle solve", board=form))
    await finish(world)
    solved = await world.bob.slash(lounge, "boggle solve", board=form)
    assert solved.response.ephemeral
    assert "minarets" in words_in(solved)


async def test_a_dealt_board_cannot_be_replayed_to_read_its_words(world):
    await world.alice.slash(world.channel, "boggle start")
    lounge = world.guild.create_text_channel("lounge")
    copy = await start(world, world.bob, lounge, board=str(world.latest_board().symmetries()[3]))
    assert "in play" in text_of(copy)


async def test_vulgar_words_score_behind_a_spoiler_and_are_never_volunteered(world):
    await start(world, board="SHIT/XXXY/WOPS/XXXX")
    receipt = await world.alice.slash(world.channel, "w", words="shitty shit wop")
    assert "wop" not in words_in(receipt)
    results = await finish(world)
    assert "1 point · ||shit||" in text_of(results)
    assert "SHIT" not in text_of(results) + results.attachments[0].description
    assert not {"shit", "wop", "wops"} & words_in(await under_more(world.bob, results, "All words"))


async def test_names_and_words_stay_text(world):
    await start(world)
    trickster = world.member("t", nick="@everyone **hi** <@1>")
    receipt = await trickster.slash(world.channel, "w", words="cat @here <@&1> a`b||c слово 🎲")
    assert "@\u200bhere, \\<@\u200b&1\\>, a\\`b" in text_of(receipt)
    assert "Not a word: слово" in text_of(receipt)
    said = text_of(await finish(world))
    assert "@\u200beveryone \\*\\*hi\\*\\* \\<@\u200b1\\>" in said
    posts = [r for r in world.env.http_requests if r.method == "POST" and "/channels/" in r.path]
    assert [post.json["allowed_mentions"] for post in posts] == [{"parse": []}]


async def deny(world, **permissions):
    overwrite = discord.PermissionOverwrite(**permissions)
    channel = world.guild.create_text_channel("strict", overwrites={world.bot.user: overwrite})
    await world.env.settle()
    return channel


async def test_the_board_is_text_where_files_cannot_be_attached(world):
    channel = await deny(world, attach_files=False)
    board = await start(world, channel=channel)
    assert "```\nC  A  T  S\n" in text_of(board)
    assert not board.attachments
    await world.env.advance_time(WHOLE_ROUND)
    assert "```\nC  A  T  S\n" in text_of(world.public(channel)[-1])


async def test_results_follow_the_command_where_the_bot_may_not_post(world):
    channel = await deny(world, send_messages=False)
    await world.enter(world.alice, await start(world, channel=channel), "stone")
    await world.env.advance_time(WHOLE_ROUND)
    assert "Alice scores 2" in text_of(world.public(channel)[-1])


@pytest.mark.parametrize(
    ("board", "cause"), [("abc/de/fgh", "differ in length"), ("xxx/xxx/xxx", "no words")]
)
async def test_a_bad_board_starts_nothing(world, board, cause):
    refusal = await start(world, board=board)
    assert refusal.ephemeral
    assert cause in text_of(refusal)
    assert world.rows("SELECT * FROM rounds") == []
