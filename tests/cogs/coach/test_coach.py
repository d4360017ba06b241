"""The coach's button, under rounds and daily boards, and the habit in /stats."""

import pytest

from core.language import EN
from core.solver import solve
from tests.support.boards import BOARD
from tests.support.chat.dailies import DAY, hub, play_board
from tests.support.chat.world import components, text_of, words_in

WHOLE_ROUND = 191


async def play(world, alice, bob="", command="boggle start", **options):
    await world.alice.slash(world.channel, command, **options)
    for player, sent in ((world.bob, bob), (world.alice, alice)):
        if words := sent(world) if callable(sent) else sent:
            await player.slash(world.channel, "w", words=words)
    await world.env.advance_time(WHOLE_ROUND)
    return world.public()[-1]


def drawn(shown):
    return [each["description"] for each in components(shown) if each["type"] == 11]


async def test_three_things_are_drawn_in_private_also_after_a_restart(world):
    results = await play(world, "store ten bat", "stored net", board="STOP/DERX/NXCA/XXBT")
    await world.screenshot("results", results)
    await world.restart()
    coached = await world.alice.click(results, label="Coach")
    await world.screenshot("coach", coached.response)
    assert coached.response.ephemeral
    said = text_of(coached)
    assert "Your STORE, with one more tile" in said
    assert "STORED · none for you, but Bob had it too and would have lost 3 points" in said
    assert "Your TEN, read backwards" in said
    assert len(drawn(coached)) == 3
    assert any(alt.endswith("Arrows trace STORED.") for alt in drawn(coached))


@pytest.mark.parametrize(
    ("mode", "worth"),
    [
        ("race", "3 points if you had beaten Bob to it"),
        ("friendly", "3 points, and Bob would have lost as much"),
        ("handicap", "3 points\n"),
    ],
)
async def test_a_words_worth_follows_the_mode(world, mode, worth):
    results = await play(world, "store", "stored", board="STO/DER/XXX", mode=mode)
    assert f"STORED · {worth}" in text_of(await world.alice.click(results, label="Coach"))


async def test_in_coop_a_partners_word_was_not_missed(world):
    results = await play(world, "crate", "crated", board=BOARD, mode="coop")
    said = text_of(await world.alice.click(results, label="Coach"))
    assert "toward the goal" in said
    assert "CRATED" not in said


async def test_no_words_and_every_word_both_get_an_answer(world):
    results = await play(world, "cat", board="CAT/###/###")
    assert "nothing to add" in text_of(await world.alice.click(results, label="Coach"))
    assert "CAT · none for you" in text_of(await world.bob.click(results, label="Coach"))
    coached = await world.alice.click(await play(world, "", board=BOARD), label="Coach")
    await world.screenshot("coach-no-words", coached.response)
    assert "family" in text_of(coached)
    assert len(drawn(coached)) == 3


async def test_a_scramble_is_coached_without_paths(world):
    def a_few(world):
        [(legal,)] = world.rows("SELECT legal FROM round_words")
        return " ".join([word for word in legal.split() if len(word) == 4][:4])

    results = await play(world, a_few, command="scramble")
    coached = await world.alice.click(results, label="Coach")
    await world.screenshot("coach-scramble", coached.response)
    assert "point" in text_of(coached)
    assert not drawn(coached)


async def test_words_are_spelt_as_their_language_does(world, german):
    results = await play(world, "straße", board="STRA/NESS/XXXX/XXXX", language="de")
    coached = await world.alice.click(results, label="Coach")
    await world.screenshot("coach-german", coached.response)
    assert "**Your Straße, with one more tile**\nStraßen · 11 points" in text_of(coached)


async def test_a_daily_board_is_coached_only_once_nobody_can_play_it(world):
    result, _ = await play_board(world, world.alice, 3)
    secret = {word.upper() for word in solve(world.latest_board(), EN.lexicon)}
    early = await world.alice.click(result, label="Coach")
    await world.screenshot("coach-daily-open", early.response)
    assert "Others can still play" in text_of(early)
    assert not drawn(early)
    assert not any(word in text_of(early) for word in secret)

    await world.restart(down_for=DAY - 60)
    await world.bob.click(await hub(world, world.bob), label="Play the board")
    await world.env.advance_time(90)
    assert not drawn(await world.alice.click(result, label="Coach"))

    await world.env.advance_time(WHOLE_ROUND)
    yesterday = await world.alice.click(await hub(world, world.alice), label="Yesterday")
    coached = await world.alice.click(yesterday.response, label="Coach")
    assert len(drawn(coached)) == 3

    today, _ = await play_board(world, world.alice, 3)
    meanwhile = await world.alice.click(today, label="Coach")
    await world.screenshot("coach-daily-meanwhile", meanwhile.response)
    assert "Others can still play" in text_of(meanwhile)
    assert drawn(meanwhile) == drawn(coached)


async def test_stats_name_a_habit_from_five_rounds_but_not_from_an_open_daily(world):
    def short_words(world):
        return " ".join(word for word in world.familiar_words() if len(word) == 3)

    for _ in range(4):
        await play(world, short_words)
    await play_board(world, world.alice, 3)
    assert "habit" not in words_in(await world.alice.slash(world.channel, "stats"))
    await play(world, short_words)
    stats = await world.alice.slash(world.channel, "stats")
    await world.screenshot("stats", stats.response)
    assert "**Costliest habit:** stopping one tile short · about" in text_of(stats)


async def test_in_a_team_match_a_partners_word_was_not_missed_and_a_rivals_is_struck(world):
    started = await world.alice.slash(world.channel, "boggle start", teams=2, rounds=2)
    for player in (world.bob, world.cara, world.mod):
        await player.click(started.response, label="Join")
    await world.alice.click(started.response, label="Start")
    await world.env.advance_time(10)
    [(legal,)] = world.rows("SELECT legal FROM round_words")
    await world.alice.slash(world.channel, "w", words=world.familiar_words()[-1])
    await world.bob.slash(world.channel, "w", words=legal)
    await world.cara.slash(world.channel, "w", words=world.familiar_words()[-1])
    await world.mod.slash(world.channel, "w", words=world.familiar_words()[-1])
    await world.env.advance_time(WHOLE_ROUND)
    results = world.public()[-1]
    await world.screenshot("team-results", results)
    players = (world.alice, world.cara, world.mod)
    said = [text_of(await player.click(results, label="Coach")) for player in players]
    assert sum("nothing to add" in each for each in said) == 1
    assert sum("none for you, but Bob had it too and would have lost" in each for each in said) == 2
