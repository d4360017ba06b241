"""/rack, /invent and /define, through the real cogs."""

import pytest

from bot.chat.cards.text import size
from bot.games.rounds.starting import dealer
from core.language import EN
from core.tools.define.wordnet import find_wordnet
from core.tools.rack import Query, find, parse_rack
from tests.support.chat.tools import ask, listed, press
from tests.support.chat.world import components, labels, text_of, under_more, words_in
from tests.support.small_wordnet import write_wordnet

FORTY_CUBES = (
    "".join(f"[{'abcdefghijklmnopqrstuvwxyz'[n % 14 :][:12]}]" for n in range(36)) + "????"
)


@pytest.fixture
def small_wordnet(world, tmp_path):
    world.bot.app.tools.wordnet = find_wordnet(write_wordnet(tmp_path / "wordnet"))


async def test_the_commands_work_anywhere(world):
    for name in ("rack", "invent", "define"):
        payload = world.bot.tree.get_command(name).to_dict(world.bot.tree)
        assert (payload["contexts"], payload["integration_types"]) == ([0, 1, 2], [0, 1])
    dm = world.alice.user
    assert "niche" in listed(await dm.slash("rack", letters="chicken"))
    assert len(listed(await dm.slash("invent", count=3))) == 3
    assert "Playable" in text_of(await dm.slash("define", word="cat"))


async def test_a_rack_is_private_and_grouped_by_length(world):
    answer = await ask(world, "rack", letters="Chicken", min_length=5, familiar=True)
    await world.screenshot("rack", answer.response)
    assert answer.response.ephemeral
    assert "**7 letters** · 1\nchicken\n**5 letters**" in text_of(answer)
    assert {"check", "chick", "niche"} <= set(listed(answer))
    assert "Next" not in labels(answer)
    assert set(listed(await press(world, answer, "All words"))) > {"chick", "chine"}


async def test_blanks_are_marked_and_score_nothing(world):
    answer = await ask(world, "rack", letters="pza??", order="score")
    await world.screenshot("rack-blanks", answer.response)
    assert "**14 points**" in text_of(answer)
    assert "p**I**z**Z**a" in text_of(answer)
    assert "**5 letters**" in text_of(await press(world, answer, "By length"))


async def test_pages_hold_every_word_once_and_survive_a_restart(world, lexicon):
    options = {"pattern": "*.e*", "through": "t", "min_length": 4}
    answer = await ask(world, "rack", letters="[rl]eains", **options)
    await world.screenshot("rack-options", answer.response)
    seen = listed(answer)
    await world.restart()
    while not next(c for c in components(answer) if c.get("label") == "Next").get("disabled"):
        answer = await press(world, answer, "Next")
        seen += listed(answer)
    assert seen == find(Query(parse_rack("[rl]eains", language=EN), **options), lexicon).words
    assert "1 of 1" not in labels(answer)
    assert len(seen) > len(listed(answer))


async def test_a_long_list_comes_as_a_file(world, lexicon):
    answer = await ask(world, "rack", letters="retains??")
    await world.screenshot("rack-long", answer.response)
    sent = await press(world, answer, "File")
    await world.screenshot("rack-file", sent.response)
    lines = (await sent.response.attachments[0].read()).decode().splitlines()
    assert lines[0] == "9 letters"
    words = [line.lower() for line in lines if line.isalpha()]
    assert words == find(Query(parse_rack("retains??", language=EN)), lexicon).words
    assert "straineD" in lines


@pytest.mark.parametrize("letters", [FORTY_CUBES, "????", "dice:classic"], ids=len)
async def test_the_largest_requests_fit_a_message_and_its_buttons(world, letters):
    pattern = "*" if letters == "????" else ".*" * 14 + "s"
    answer = await ask(world, "rack", letters=letters, pattern=pattern, min_length=2)
    turned = await press(world, answer, "Next")
    assert listed(turned)
    assert any(label.startswith("2 of ") for label in labels(turned))
    assert size(text_of(turned)) <= 4000


async def test_no_words_comes_with_advice(world):
    answer = await ask(world, "rack", letters="hie", pattern="c..ck")
    await world.screenshot("rack-none", answer.response)
    assert "No words" in text_of(answer)
    assert "**through**" in text_of(answer)


async def test_a_rack_never_shows_a_blocked_word(world):
    assert "shit" not in words_in(await ask(world, "rack", letters="shit", pattern="shit"))


async def test_a_rack_in_play_is_refused_until_its_round_ends(world):
    await ask(world, "scramble")
    letters = "".join(world.latest_board().tiles)
    assert "in play" in text_of(await ask(world, "rack", letters=letters[::-1].upper() + "?"))
    assert "in play" in text_of(await ask(world, "rack", letters=letters[1:], through=letters[0]))
    await world.env.advance_time(191)
    assert len(listed(await ask(world, "rack", letters=letters))[0]) == len(letters)


async def test_older_buttons_cannot_show_a_rack_that_has_come_into_play(world, monkeypatch):
    monkeypatch.setattr(dealer, "deal_rack", lambda *_: tuple("nsiaret"))
    earlier = await ask(world, "rack", letters="retains")
    await ask(world, "scramble")
    for label in ("Next", "By score", "Well-known", "File"):
        assert "scramble in play" in text_of(await press(world, earlier, label))


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("rack", {"letters": "@everyone"}, "is not a letter"),
        ("rack", {"letters": "abc", "pattern": "`a`"}, "“\\`” is not a letter"),
        ("invent", {"start": "words", "length": 4}, "already has 5 letters"),
        ("invent", {"start": "fuck"}, "could read as offensive"),
        ("define", {"word": "<@1>"}, "is not a letter"),
        ("define", {"word": "Wop"}, "That word is not playable"),
    ],
)
async def test_bad_input_gets_one_private_sentence(world, command, options, cause):
    answer = await ask(world, command, **options)
    assert answer.response.ephemeral
    assert cause in text_of(answer)


async def test_inventions_are_public_and_more_are_private(world):
    first = await ask(world, "invent", start="Word", length=8, count=5)
    assert not first.response.ephemeral
    await world.restart()
    more = await press(world, first, "More", world.bob)
    assert more.response.ephemeral
    assert set(listed(more)) != set(listed(first))
    assert [(word[:4], len(word)) for word in listed(more)] == [("word", 8)] * 5
    assert set(map(len, listed(await press(world, more, "Longer", world.bob)))) == {10}
    assert set(map(len, listed(await press(world, first, "Shorter")))) == {6}
    assert len(world.public()) == 1


@pytest.mark.parametrize("method", ["natural", "trigram"])
async def test_both_methods_invent(world, lexicon, method):
    answer = await ask(world, "invent", method=method)
    await world.screenshot(f"invent-{method}", answer.response)
    assert [word in lexicon for word in listed(answer)] == [False] * 8


async def test_a_narrow_request_says_how_many_it_made(world):
    answer = await ask(world, "invent", start="ca", length=3, count=25)
    assert f"only {len(listed(answer))} that fit" in text_of(answer)
    assert labels(answer) == ["More", "Longer", "From my words…", "Blend two words…"]


async def test_the_cooldown_is_for_one_user_and_ends(world):
    for _ in range(12):
        answer = await ask(world, "invent", count=1)
    assert "try again in" in text_of(await press(world, answer, "More"))
    assert listed(await press(world, answer, "More", world.bob))
    await world.env.advance_time(31)
    assert listed(await press(world, answer, "More"))


@pytest.mark.usefixtures("small_wordnet")
async def test_a_definition_resolves_the_inflection(world):
    answer = await ask(world, "define", word="Geese!")
    assert not answer.response.ephemeral
    assert "Playable · common word\nBoggle: 2 points · Scrabble: 6" in text_of(answer)
    assert "**goose** · *noun*\n- a honking water bird" in text_of(answer)
    assert components(answer)[-1]["url"] == "https://en.wiktionary.org/wiki/geese#English"
    assert "\\*\\*bold\\*\\*" in text_of(await ask(world, "define", word="star"))


async def test_a_typo_is_private_and_one_tap_from_the_word(world):
    answer = await ask(world, "define", word="runing")
    await world.screenshot("define-typo", answer.response)
    assert answer.response.ephemeral
    assert text_of(answer) == "## RUNING\n❌ Not in the word list\nDid you mean:"
    fixed = await press(world, answer, "running")
    await world.screenshot("define", fixed.response)
    assert "## RUNNING\n✅ Playable" in text_of(fixed)


async def test_rude_words_stay_private_and_a_slur_inside_is_not_repeated(world):
    rude = await ask(world, "define", word="shit")
    assert rude.response.ephemeral
    assert "Playable" in text_of(rude)
    assert "wop" not in str(components(await ask(world, "define", word="xwopx"))).lower()


async def test_autocomplete_offers_known_words_first(world):
    async def offers(typed):
        choices = await world.alice.autocomplete(world.channel, "define", "word", typed)
        return [choice["value"] for choice in choices]

    assert (await offers("Quixot"))[0] == "quixotic"
    assert len(await offers("s")) == 25
    assert await offers("fuck") == await offers("") == await offers("@#") == []


@pytest.mark.parametrize("installed", [True, False])
async def test_results_offer_the_meanings_of_missed_words(world, tmp_path, installed):
    folder = write_wordnet(tmp_path / "wordnet")
    world.bot.app.tools.wordnet = find_wordnet(folder) if installed else None
    await ask(world, "boggle start", board="GEX/XES/XXE")
    await world.env.advance_time(191)
    answer = await under_more(world.bob, world.public()[-1], "Meanings")
    assert answer.response.ephemeral
    assert "[GEESE](https://en.wiktionary.org/wiki/geese#English)" in text_of(answer)
    assert ("from goose\na honking water bird" in text_of(answer)) == installed


async def test_a_full_list_of_meanings_fits(world):
    await ask(world, "boggle start", board="PERS/LATG/SINE/TERS")
    await world.env.advance_time(191)
    answer = await under_more(world.alice, world.public()[-1], "Meanings")
    await world.screenshot("meanings", answer.response)
    assert 1 < text_of(answer).count("wiktionary.org") <= 8
