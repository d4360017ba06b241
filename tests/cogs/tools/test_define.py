"""/define under a server's own rules, and when it has no meaning to give."""

import pytest

from core.tools.define.wordnet import find_wordnet
from tests.support.chat.world import labels, text_of
from tests.support.small_wordnet import write_wordnet


@pytest.fixture(autouse=True)
def small_wordnet(world, tmp_path):
    world.bot.app.tools.wordnet = find_wordnet(write_wordnet(tmp_path / "wordnet"))


async def define(world, word):
    return await world.alice.slash(world.channel, "define", word=word)


async def change_settings(world, **options):
    await world.mod.slash(world.channel, "settings", **options)


@pytest.mark.parametrize(
    ("word", "options", "why"),
    [
        ("cat", {"ban": "cat"}, "has banned it"),
        ("aal", {"dictionary": "standard"}, "plays without rare words"),
    ],
)
async def test_a_barred_word_is_not_playable_in_that_server_alone(world, word, options, why):
    await change_settings(world, **options)
    answer = await define(world, word)
    await world.screenshot(f"define-barred-{word}", answer.response)
    assert answer.response.ephemeral
    assert f"❌ Not playable in this server, which {why}" in text_of(answer)
    assert "✅ Playable" in text_of(await world.alice.user.slash("define", word=word))


async def test_a_servers_own_word_is_playable_completed_and_suggested(world):
    await change_settings(world, allow="zorple", ban="zorro")
    answer = await define(world, "zorple")
    assert not answer.response.ephemeral
    assert "✅ Playable · this server's own word\nBoggle: 3 points" in text_of(answer)
    assert "zorple" in labels(await define(world, "zorpel"))
    choices = await world.alice.autocomplete(world.channel, "define", "word", "zor")
    words = [choice["value"] for choice in choices]
    assert (words[0], "zorro" in words) == ("zorple", False)


async def test_a_word_with_no_meaning_says_why(world):
    emoji = await define(world, "emoji")
    await world.screenshot("define-no-meaning", emoji.response)
    assert "I have no meaning for it: WordNet, my dictionary, lacks" in text_of(emoji)
    assert "insulting or sexual" in text_of(await define(world, "frump"))
    assert "no meaning" not in text_of(await define(world, "goose"))
    world.bot.app.tools.wordnet = None
    assert "has not installed WordNet" in text_of(await define(world, "goose"))
