"""/bluff, played through the real bot."""

import re

import pytest

from core.tools.define.wordnet import find_wordnet
from tests.support.chat.nights import plan, saying, wait_for
from tests.support.chat.world import DAY, components, labels, text_of

MEANINGS = ("The last biscuit, which nobody dares take.", "a damp sock", "To hum while parking")
needs_wordnet = pytest.mark.skipif(not find_wordnet(), reason="WordNet is not installed")


def card(world):
    return saying(world, "Bluff ·")[-1]


def word(world):
    return world.rows("SELECT spelling FROM bluffs ORDER BY id DESC")[0][0]


def phase(world):
    return world.rows("SELECT phase FROM bluffs ORDER BY id DESC")[0][0]


def trio(world):
    return world.alice, world.bob, world.cara


async def write(world, player, meaning):
    box = await player.click(card(world), label="Write a meaning")
    return await player.submit_modal(box, {"meaning": meaning})


async def all_write(world, meanings=MEANINGS):
    for player, meaning in zip(trio(world), meanings, strict=True):
        await write(world, player, meaning)
    await world.env.advance_time(9)


def number(world, part):
    return re.search(rf"\*\*(\d+)\.\*\* .*{part}", text_of(card(world)))[1]


async def vote(world, player, part):
    return await player.click(card(world), label=number(world, part))


async def all_vote(world, parts=("sock", "biscuit", "biscuit")):
    for player, part in zip(trio(world), parts, strict=True):
        await vote(world, player, part)
    await world.env.advance_time(4)


async def play_a_word(world, words=1):
    await world.alice.slash(world.channel, "bluff", words=words)
    await all_write(world)
    await all_vote(world)


async def define(world, looked_up, channel=None):
    return await world.bob.slash(channel or world.channel, "define", word=looked_up)


async def remove(world, part):
    menu = (await world.mod.click(card(world), label="Moderate")).response
    [options] = [each["options"] for each in components(menu) if "options" in each]
    await world.mod.select(menu, [each["value"] for each in options if part in each["label"]])
    await world.env.advance_time(4)


async def test_the_winning_meaning_enters_the_servers_dictionary(world):
    await world.alice.slash(world.channel, "bluff", words=1)
    assert "is running" in text_of(await world.bob.slash(world.channel, "bluff"))
    assert (await write(world, world.alice, "a first try")).response.ephemeral
    await world.env.advance_time(2)
    assert "Alice · 2 more players needed" in text_of(card(world))
    assert "first try" not in text_of(card(world))
    await world.screenshot("writing", card(world))
    await all_write(world)
    assert "Alice" not in text_of(card(world))
    await world.screenshot("voting", card(world))
    assert "is yours" in text_of(await vote(world, world.alice, "biscuit"))
    await vote(world, world.mod, "sock")
    await vote(world, world.mod, "biscuit")
    await all_vote(world)
    await world.screenshot("reveal", card(world))
    assert f"📖 {MEANINGS[0]}" in text_of(card(world))
    assert "Alice wins!\n🥇 Alice · 3 points\n🥈 Bob · 1 point" in text_of(card(world))
    leaders = await world.bob.slash(world.channel, "leaderboard", game="bluff")
    assert "**Alice** · 3 points" in text_of(leaders)
    assert len(world.rows("SELECT * FROM league_results WHERE points > 0")) == 4

    coined = word(world)
    await world.restart(down_for=9 * DAY)
    assert world.rows("SELECT * FROM bluff_hands") == []
    entry = (await define(world, coined.upper())).response
    await world.screenshot("define", entry)
    assert MEANINGS[0] in text_of(entry)
    assert "by Alice" in text_of(entry)
    offered = await world.bob.autocomplete(world.channel, "define", "word", coined[:2])
    assert offered[0]["value"] == coined
    other = world.env.create_guild("Elsewhere")
    stranger = other.add_member(world.env.create_user("Dana"))
    elsewhere = await stranger.slash(other.create_text_channel("chat"), "define", word=coined)
    assert "Not in the word list" in text_of(elsewhere)
    await world.mod.click(entry, label="Remove")
    assert "Not in the word list" in text_of(await define(world, coined))


async def test_it_waits_for_someone_who_has_begun_to_write(world):
    await world.alice.slash(world.channel, "bluff")
    for player, meaning in zip(trio(world), MEANINGS, strict=True):
        await write(world, player, meaning)
    box = await world.mod.click(card(world), label="Write a meaning")
    await world.env.advance_time(80)
    assert phase(world) == "writing"
    await world.env.advance_time(11)
    assert phase(world) == "voting"
    assert "not saved" in text_of(await world.mod.submit_modal(box, {"meaning": "too slow"}))
    await world.env.advance_time(600)
    [only] = world.public()
    assert "Nobody voted" in text_of(only)
    assert world.rows("SELECT * FROM totals") == world.rows("SELECT * FROM coined_words") == []


async def test_too_few_players_end_it_quietly(world):
    await world.alice.slash(world.channel, "bluff")
    await write(world, world.alice, "a damp sock")
    await write(world, world.bob, "a dry sock")
    await world.env.advance_time(600)
    [only] = world.public()
    assert "Fewer than three" in text_of(only)
    assert "sock" not in text_of(only)
    assert world.rows("SELECT * FROM bluff_hands") == []
    assert "word 1 of 3" in text_of(await world.bob.click(only, label="Play again"))


async def test_a_restart_in_every_phase_loses_and_repeats_nothing(world):
    await world.alice.slash(world.channel, "bluff", words=2)
    await write(world, world.alice, MEANINGS[0])
    await world.restart(down_for=5)
    await write(world, world.bob, MEANINGS[1])
    await write(world, world.cara, MEANINGS[2])
    await world.restart(down_for=200)
    await vote(world, world.bob, "biscuit")
    ballot = text_of(card(world)).partition("🗳️")[0].partition("-# Ends")[0]
    await world.restart()
    assert text_of(card(world)).startswith(ballot)
    await vote(world, world.alice, "sock")
    await world.restart(down_for=70)
    assert "After 1 of 2" in text_of(card(world))
    await world.restart(down_for=20)
    await world.restart()
    first, second = world.public()
    assert f"📖 {MEANINGS[0]}" in text_of(first), "the earlier meaning wins a tie"
    assert "word 2 of 2" in text_of(second)
    assert "posted already" in text_of(await world.bob.click(first, label="Next word"))
    await all_write(world)
    await vote(world, world.cara, "sock")
    await world.restart(down_for=DAY)
    await world.restart()
    assert "Bob wins!\n🥇 Bob · 2 points\n🥈 Alice · 1 point" in text_of(card(world))


async def test_a_button_leads_on_where_the_bot_cannot_post(world):
    await play_a_word(world, words=2)
    world.env.inject_error("POST", "/channels/*", status=403, code=50013)
    await world.env.advance_time(20)
    [only] = world.public()
    assert "word 2 of 2" in text_of(await world.bob.click(only, label="Next word"))


@needs_wordnet
async def test_a_real_words_meaning_hides_among_the_bluffs_and_from_the_tools(world):
    await play_a_word(world, words=2)
    await world.env.advance_time(16)
    [(real, truth)] = world.rows("SELECT spelling, truth FROM bluffs WHERE truth IS NOT NULL")
    for asked in (real, f"{real}s"):
        assert "game of Bluff" in text_of(await define(world, asked))
    assert "game of Bluff" in text_of(await world.bob.slash(world.channel, "invent", about=real))
    offered = await world.bob.autocomplete(world.channel, "define", "word", real)
    assert real not in [choice["value"] for choice in offered]
    await world.mod.user.send_dm("hello")
    assert truth in text_of(await world.mod.user.slash("define", word=real))

    await all_write(world, ("A Biscuit (stale)!", "n. the damp sock…", "To hum, while parking 🚗"))
    await world.screenshot("voting-real", card(world))
    listed = re.findall(r"\*\*\d\.\*\* (.*)", text_of(card(world)))
    bare_truth = re.sub(r"^(an?|the|to) ", "", truth)
    assert set(listed) == {"biscuit stale", "damp sock", "hum while parking", bare_truth}
    assert "just for fun" in text_of(await vote(world, world.mod, bare_truth))
    await all_vote(world, ("sock", bare_truth, "sock"))
    await world.screenshot("reveal-real", card(world))
    assert "+2 to Bob\n" in text_of(card(world))
    assert "🥇 Bob · 5 points" in text_of(card(world))
    assert truth in text_of(await define(world, real))
    assert len(world.rows("SELECT * FROM coined_words")) == 1


async def test_what_players_write_stays_text_and_decent(world):
    await world.alice.slash(world.channel, "bluff", words=1)
    for rude in ("a load of SHIT!", "s.h.i.t", "sh\u200bit", "sh1t!", "$h!t", "f*ck", "a55hole"):
        assert "do not post" in text_of(await write(world, world.alice, rude))
    assert "in words" in text_of(await write(world, world.alice, "???"))
    live = f"@everyone <@{world.bob.id}> biscuit", "# [sock](https://a.example)", "**a**\n> ||b||"
    await all_write(world, live)
    shown = text_of(card(world))
    await all_vote(world)
    shown += text_of(card(world)) + text_of(await define(world, word(world)))
    for markup in ("@everyone", "<@1", "https://", "[sock]", "**a**", "\n>", "||"):
        assert markup not in shown


async def test_a_full_table_of_the_longest_meanings_fits(world):
    await world.alice.slash(world.channel, "bluff", words=2)
    players = [world.member(f"{'_' * 30}{letter}") for letter in "abcdefghijk"]
    for player, letter in zip(players, "abcdefghijk", strict=True):
        told = await write(world, player, f"{'*' * 98}q{letter}")
    assert "you can vote" in text_of(told)
    await world.env.advance_time(9)
    for player, letter in zip(players, "bcdefghijaa", strict=True):
        await vote(world, player, f"q{letter}")
    await world.env.advance_time(4)
    assert "After 1 of 2" in text_of(card(world))


async def test_a_moderator_removes_meanings_during_the_vote_and_afterwards(world):
    await world.alice.slash(world.channel, "bluff", words=1)
    await all_write(world)
    assert "Manage Messages" in text_of(await world.bob.click(card(world), label="Moderate"))
    await remove(world, "parking")
    assert "parking" not in text_of(card(world))
    await all_vote(world)
    entry = (await define(world, word(world))).response
    assert "Manage Messages" in text_of(await world.bob.click(entry, label="Remove"))
    await remove(world, "sock")
    assert "biscuit" in text_of(await define(world, word(world)))
    await world.mod.click(entry, label="Remove")
    await world.env.advance_time(4)
    assert not re.search("biscuit|sock|📖", text_of(card(world)))
    assert "Not in the word list" in text_of(await define(world, word(world)))
    overview = (await world.mod.slash(world.channel, "moderate")).response
    record = text_of(await world.mod.click(overview, label="Record"))
    assert record.count("Mod removed something") == 3


async def test_meanings_go_with_their_writers_data(world):
    await play_a_word(world)
    privacy = (await world.alice.slash(world.channel, "privacy")).response
    assert "server's dictionary" in text_of(privacy)
    asking = (await world.alice.click(privacy, label="Delete my data")).response
    await world.alice.click(asking, label=next(x for x in labels(asking) if "Delete" in x))
    assert "Not in the word list" in text_of(await define(world, word(world)))
    assert b"biscuit, which" not in world.path.read_bytes()


async def test_it_is_played_in_the_servers_language(world):
    await world.mod.slash(world.channel, "settings", language="de")
    await world.alice.slash(world.channel, "bluff", words=2)

    async def write_german(player, meaning):
        box = await player.click(card(world), label="Bedeutung schreiben")
        return await player.submit_modal(box, {"meaning": meaning})

    assert "do not post" in text_of(await write_german(world.alice, "ein Arschloch"))
    meanings = ("Ein Keks, der zu dick ist", "nasse Socke", "Brötchen")
    for player, meaning in zip(trio(world), meanings, strict=True):
        await write_german(player, meaning)
    await world.env.advance_time(9)
    await all_vote(world, ("Socke", "Keks", "Keks"))
    await world.screenshot("reveal-german", card(world))
    assert meanings[0] in text_of(await define(world, word(world)))
    await world.env.advance_time(16)
    assert world.rows("SELECT language, truth FROM bluffs") == [("de", None)] * 2


async def test_it_can_be_part_of_a_night(world):
    await plan(world, *trio(world), programme="bluff")
    for turn in (1, 2, 3):
        await wait_for(world, f"word {turn} of 3")
        await world.restart()
        await all_write(world)
        await all_vote(world)
    await world.env.advance_time(10)
    assert "Alice wins the night" in text_of(world.public()[-1])
