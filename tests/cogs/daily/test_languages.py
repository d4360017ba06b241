"""The daily games and the quiz in other languages, and in other locales."""

import logging
import re
from urllib.parse import quote

import discord
import pytest

from bot.games.puzzle.queries import add_stock
from core.games.quiz.question import Question
from core.solver import solve
from tests.support.chat.dailies import DAY, hub, hunt_column, join_hunt, play_hunt, targets
from tests.support.chat.world import components, labels, text_of
from tests.support.puzzles import seeded

NO_LIST = "I have no word list for Spanish"


@pytest.fixture(params=["spanish", "german", "russian"])
def language(request):
    return request.getfixturevalue(request.param)


def respelt_first(words, language):
    """Their spellings, starting with those that differ from the tiles."""
    return sorted(map(language.spelling, sorted(words)), key=lambda s: s == language.fold(s))


def board_words(world, language):
    found = solve(world.latest_board(), language.lexicon)
    return respelt_first(filter(language.lexicon.features, found), language)


async def choose(world, code, **options):
    await world.mod.slash(world.channel, "settings", language=code, **options)


async def press(player, message, action):
    """By its id, which is the same in every locale."""
    ids = [each.get("custom_id", "") for each in components(message)]
    [wanted] = [each for each in ids if each.partition(":")[0] == action]
    return (await player.click(message, custom_id=wanted)).response


async def test_the_board_takes_and_shows_real_spellings(world, language):
    await choose(world, language.code)
    board = await press(world.alice, await hub(world, world.alice), "daily_board")
    found, missed, *_ = board_words(world, language)
    await world.alice.slash(world.channel, "w", words=found)
    result = await press(world.alice, board, "daily_finish")
    assert f"words: {found}" in text_of(result)
    await world.restart(down_for=DAY)
    yesterday = await press(world.alice, await hub(world, world.alice), "daily_last")
    await world.screenshot(f"yesterday-{language.code}", yesterday)
    assert f" · {found}" in text_of(yesterday)
    listed = await press(world.alice, yesterday, "daily_missed")
    shown = text_of(listed)
    while (turn := [c for c in components(listed) if c.get("label") == "Next"]) and not turn[0].get(
        "disabled"
    ):
        listed = (await world.alice.click(listed, label="Next")).response
        shown += "\n" + text_of(listed)
    assert missed in re.findall(r"\w+", shown)


async def test_a_whole_hunt_is_typed_and_shown_as_it_is_written(world, language):
    await choose(world, language.code)
    await join_hunt(world, world.alice)
    spelt = [language.spelling(word) for word in targets(world)]
    special = respelt_first(targets(world), language)[0]
    card = await play_hunt(world, world.alice, [special])
    assert f"✅ **{special}**" in text_of(card)
    card = await press(world.alice, card, "hunt_hint")
    await world.screenshot(f"hunt-{language.code}", card)
    again = await play_hunt(world, world.alice, [language.fold(special).upper()])
    assert f"Already yours: {special}" in text_of(again)
    card = await play_hunt(world, world.alice, spelt)
    assert "You found them all!" in text_of(card)
    listed = text_of(await press(world.alice, card, "hunt_words"))
    assert set(spelt) <= set(re.findall(r"\w+", listed))


async def test_the_daily_puzzle_is_in_the_language_of_its_day(world, russian, monkeypatch):
    monkeypatch.setattr("bot.games.puzzle.stock.STOCK_LOW", 0)  # A refill would be slow.
    thursdays = seeded(3, "hard", language=russian)
    await add_stock(world.bot.app.database, [seeded(3, "hard"), thursdays])
    await choose(world, "ru")
    await hub(world, world.alice)
    await choose(world, "en")
    grid = await press(world.alice, await hub(world, world.alice), "daily_puzzle")
    assert all(clue.upper() in text_of(grid) for clue in thursdays.puzzle.words)


async def test_a_new_language_waits_for_the_next_day(world, spanish, russian):
    await choose(world, "es")
    board = await press(world.alice, await hub(world, world.alice), "daily_board")
    await press(world.alice, board, "daily_finish")
    assert "🌐" not in text_of(await hub(world, world.alice))
    await choose(world, "ru")
    await world.restart()
    card = await hub(world, world.alice)
    await world.screenshot("hub-new-language", card)
    assert "are in Spanish. From the next day on they are in Russian." in text_of(card)
    assert "Daily board: 0 points" in text_of(await press(world.alice, card, "daily_board"))

    await press(world.bob, await hub(world, world.bob), "daily_board")
    word = board_words(world, spanish)[0]
    assert "✅" in text_of(await world.bob.slash(world.channel, "w", words=word))
    await join_hunt(world, world.cara)
    assert all(word in spanish.lexicon for word in targets(world))

    await world.restart(down_for=DAY)
    assert "🌐" not in text_of(await hub(world, world.alice))
    await join_hunt(world, world.cara)
    assert all(word in russian.lexicon for word in targets(world))


async def test_without_its_pack_a_day_says_why_and_yesterday_still_opens(world, spanish, request):
    await choose(world, "es")
    await join_hunt(world, world.alice)
    card = await play_hunt(world, world.alice, targets(world)[:1])
    board = hunt_column(world, "board")
    request.getfixturevalue("without_packs")
    await world.restart()
    assert NO_LIST in text_of(await press(world.bob, await hub(world, world.bob), "daily_board"))
    assert NO_LIST in text_of(await join_hunt(world, world.bob))
    assert NO_LIST in text_of(await press(world.alice, card, "hunt_hint"))
    innocent = await world.bob.slash(world.channel, "rack", letters="chicken", language="en")
    assert "niche" in text_of(innocent)
    asking = {"board": board.replace("Ñ", "N"), "language": "en"}
    assert "hunt's words" in text_of(await world.bob.slash(world.channel, "boggle solve", **asking))

    await world.restart(down_for=DAY)
    today = await hub(world, world.alice)
    assert NO_LIST in text_of(today)
    yesterday = await press(world.alice, today, "daily_last")
    await world.screenshot("yesterday-no-pack", yesterday)
    assert "🥇 Alice" in text_of(yesterday)
    assert "no longer have the word list" in text_of(yesterday)
    assert "missed nothing" not in text_of(yesterday)


async def test_the_post_waits_quietly_for_a_word_list(world, spanish, request, caplog):
    await choose(world, "es", daily_channel=world.channel)
    await world.env.advance_time(61)
    await play_hunt(world, world.alice, ["zzzz"])
    await play_hunt(world, world.alice, targets(world)[:1])
    assert len(world.public()) == 1
    request.getfixturevalue("without_packs")
    await world.restart(down_for=DAY)
    for _ in range(5):
        await world.env.advance_time(61)
    [warning] = [r for r in caplog.records if r.levelno >= logging.WARNING and "post" in r.message]
    assert "tumbleword language add es" in warning.message
    assert len(world.public()) == 1
    await choose(world, "en")
    await world.env.advance_time(61)
    _, post = world.public()
    assert "🥇 Alice" in text_of(post)
    assert "Best words" not in text_of(post)


async def test_what_is_shared_is_in_the_servers_locale(world, spanish, tagged):
    world.user_locale = discord.Locale.german
    await choose(world, "es", daily_channel=world.channel)
    card = await join_hunt(world, world.alice)
    await world.alice.slash(world.channel, "w", words=targets(world)[0])
    mine = await hub(world, world.alice)
    await press(world.alice, mine, "daily_share")
    await world.alice.slash(world.channel, "realorfake")
    await world.env.advance_time(61)
    assert len(world.public()) == 3
    for messages, locale in (([card, mine], "de"), (world.public(), "es")):
        for message in messages:
            said = " ".join([text_of(message), *labels(message)])
            assert set(re.findall(r"([a-z]{2})‹", said)) == {locale}


async def test_a_quiz_shows_tiles_until_the_reveal(world, language):
    options = {"language": language.code, "questions": 2}
    card = (await world.alice.slash(world.channel, "realorfake", **options)).response
    assert language.name in text_of(card)
    for onward in ("quiz_next", "quiz", None):
        choices = [label.lower() for label in labels(card)]
        assert [word.upper() for word in map(language.fold, choices)] == labels(card)
        assert len(set(choices)) == 4
        assert len(set(map(len, choices))) == 1
        [real] = [word for word in choices if word in language.lexicon]
        await world.alice.click(card, label=real.upper())
        await world.restart(down_for=21)
        reveal = world.public()[-1]
        assert f"**{language.spelling(real)}** · +2 to Alice" in text_of(reveal)
        card = onward and await press(world.bob, reveal, onward)


def ask_about(monkeypatch, real, *fakes):
    asked = Question((real, *fakes), real)
    monkeypatch.setattr("core.games.quiz.question.make_question", lambda *_: asked)


async def test_a_reveal_links_to_the_real_spelling(world, german, monkeypatch, request):
    ask_about(monkeypatch, "strasse", "groelpe", "muenkel", "flaucht")
    await choose(world, "de")
    card = (await world.alice.slash(world.channel, "realorfake")).response
    await world.screenshot("quiz-de", card)
    assert "STRASSE" in labels(card)
    await world.env.advance_time(21)
    [reveal] = world.public()
    await world.screenshot("quiz-reveal-de", reveal)
    [url] = [each["url"] for each in components(reveal) if each.get("url")]
    assert quote("Straße") in url

    await press(world.bob, reveal, "quiz")
    request.getfixturevalue("without_packs")
    await world.restart(down_for=21)
    assert "✅ **strasse**" in text_of(world.public()[-1])
    assert "no word list for German" in text_of(await press(world.bob, reveal, "quiz"))


async def test_no_way_of_writing_a_choice_tells_whether_it_is_real(
    world, german, spanish, monkeypatch
):
    ask_about(monkeypatch, "fuessen", "groelpe", "muenkel", "flaucht")
    await choose(world, "de")
    await world.alice.slash(world.channel, "realorfake")
    for code in ("de", "es", "en"):
        for word in ("Füßen", "FUESSEN", "fussen", "Grölpe"):
            said = await world.member("M").slash(world.channel, "define", word=word, language=code)
            assert "running quiz" in text_of(said), (code, word)
    for letters in ("Füßen", "Grölpe", "Füße", "grölpt"):
        said = await world.member("M").slash(world.channel, "rack", letters=letters)
        assert "running quiz" in text_of(said), letters
    receipt = await play_hunt(world, world.bob, ["Füßen", "Grölpe"])
    assert "Not on the board: fuessen, groelpe" in text_of(receipt)


@pytest.mark.parametrize("game", ["boggle start", "daily", "hunt"])
async def test_a_board_is_withheld_in_every_language(world, spanish, german, game):
    await choose(world, "es")
    if game == "hunt":
        await join_hunt(world, world.alice)
        board = hunt_column(world, "board")
    else:
        await world.alice.slash(world.channel, game)
        dealt = world.rows("SELECT board FROM dailies")
        board = dealt[0][0] if dealt else str(world.latest_board())
    lounge = world.guild.create_text_channel("lounge")
    for code in ("es", "en", "de"):
        typed = board if code == "es" else board.replace("Ñ", "N")
        for command in ("boggle solve", "boggle start"):
            said = await world.member("M").slash(lounge, command, board=typed, language=code)
            assert "That would show the" in text_of(said), (command, code)


async def test_a_scramble_is_withheld_in_every_language(world, spanish, monkeypatch):
    monkeypatch.setattr("bot.games.rounds.starting.dealer.deal_rack", lambda *_: tuple("ñaotnma"))
    await world.alice.slash(world.channel, "scramble", language="es")
    for code in ("es", "en"):
        said = await world.bob.slash(world.channel, "rack", letters="montaña", language=code)
        assert "scramble in play" in text_of(said), code
    offered = await world.bob.slash(world.channel, "define", word="mnotaña", language="es")
    assert "montaña" not in " ".join([text_of(offered), *labels(offered)]).lower()


async def test_a_german_hunt_says_which_letters_take_two_tiles(world, german):
    await choose(world, "de")
    await join_hunt(world, world.alice)
    assert "ä\xa0=\xa0AE" in text_of(await play_hunt(world, world.alice, ["xx"]))
