"""Rounds in Spanish, German and Russian, and who is told what in which locale."""

import json
import re

import discord
import pytest

from bot.host.export import export_lines
from core.dice import dice_sets
from core.language import EN
from core.lexicon import FAMILIAR
from tests.support.chat.world import components, labels, more, text_of, under_more

pytestmark = pytest.mark.usefixtures("untranslated")

WHOLE_ROUND = 191
GERMAN = "STRA/UESS/AMEN/BLIE"
SPANISH = "AÑOS/NEGR/LCIO/TADM"
RUSSIAN = "МОЙК/ДИЁА/ЕЛКТ/САРН"
PLAIN = "CATS/NEGO/DRON/ILES"


async def start(world, command="boggle start", **options):
    return (await world.alice.slash(world.channel, command, **options)).response


async def settings(world, **options):
    return await world.mod.slash(world.channel, "settings", **options)


async def finish(world):
    await world.env.advance_time(WHOLE_ROUND)
    return world.public()[-1]


async def verdicts(world, words, **options):
    """The receipt of a round that is then stopped."""
    receipt = await world.enter(world.alice, await start(world, **options), words)
    await world.alice.slash(world.channel, "boggle stop")
    return text_of(receipt)


def familiar(world, language):
    """Of the latest round, shortest first."""
    [(legal,)] = world.rows("SELECT legal FROM round_words ORDER BY round_id DESC LIMIT 1")
    return sorted((w for w in legal.split() if language.lexicon.offers(w, FAMILIAR)), key=len)


async def test_german_is_found_by_its_tiles_and_shown_as_it_is_spelt(world, german):
    board = await start(world, board=GERMAN, language="de")
    await world.screenshot("german-board", board)
    assert "Boggle · Deutsch" in text_of(board)
    assert "ß\xa0=\xa0SS" in text_of(board)
    assert "**Straße** (up to 5 points)" in text_of(
        await world.enter(world.alice, board, "STRASSE")
    )
    await world.restart()
    receipt = await world.enter(world.alice, board, "straße Bäume Mädchen")
    await world.screenshot("german-receipt", receipt.response)
    assert "Already yours: Straße" in text_of(receipt)
    assert "Not on the board: maedchen" in text_of(receipt)
    assert "**Your 2 words:** Bäume, Straße" in text_of(receipt)
    await world.enter(world.bob, board, "baeume")
    results = await finish(world)
    await world.screenshot("german-results", results)
    assert "Longest word: **Straße** by Alice" in text_of(await more(world.bob, results))
    assert "Straße ~~Bäume~~" in await world.lists(results)
    mine = text_of(await world.alice.click(results, label="My list"))
    assert (
        "**7 letters** · 5 points\nStraße\n**No points, as someone else had them too**\nBäume"
        in mine
    )
    assert "__Straße__" in text_of(await under_more(world.bob, results, "All words"))
    [exported] = [json.loads(line) async for line in export_lines(world.bot.app.database)]
    assert exported["language"] == "de"
    assert exported["players"][0]["words"] == ["strasse", "baeume"]
    assert exported["spelling"] == {"baeume": "Bäume", "strasse": "Straße"}


async def test_spanish_keeps_its_own_letter_and_has_its_own_blocklist(world, spanish):
    await settings(world, language="es")
    board = await start(world, board=SPANISH, mode="coop")
    assert "Español" not in text_of(board)
    assert "**año, negro**" in text_of(await world.enter(world.alice, board, "AN\u0303O négro"))
    assert "Someone was first: año" in text_of(await world.enter(world.bob, board, "año"))
    await world.env.advance_time(6)
    assert "negro, año" in text_of(world.public()[0])
    await world.alice.slash(world.channel, "boggle stop")
    without_n = await verdicts(world, "año ano", board="AÑO/RES/TIL")
    assert "✅ **año**" in without_n
    assert "Not on the board: ano" in without_n
    in_english = await verdicts(world, "negro", board=PLAIN, language="en")
    assert "Slurs never count" in in_english


async def test_russian_keeps_short_i_and_folds_yo(world, russian):
    board = await start(world, board=RUSSIAN, language="русский")
    await world.screenshot("russian-board", board)
    await world.restart()
    receipt = await world.bob.slash(world.channel, "w", words="МОЙ мои Ёлка stone")
    assert re.search(r"✅ \*\*мой, мои, [её]лка\*\*", text_of(receipt))
    assert "Not a word: stone" in text_of(receipt)
    results = await finish(world)
    await world.screenshot("russian-results", results)
    assert "Bob scores 3" in text_of(results)
    late = await world.cara.slash(world.channel, "w", words="Мойка")
    assert "would have scored 2 points: мойка" in text_of(late)


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        (
            {"board": "CAT/REN/SID", "language": "ru"},
            "“c” is not a tile: type a board like АБВ/ГДЕ/ЖЗИ.",
        ),
        ({"board": "BÄU/MEN/SIT", "language": "de"}, "“ä” is two tiles, AE: type both"),
        ({"board": SPANISH}, "“ñ” is not a tile"),
        ({"hide": "stone", "language": "ru"}, "No die shows “s”, which this language lacks."),
        ({"language": "klingon"}, "I know no language called “klingon”"),
    ],
)
async def test_what_a_language_cannot_play_is_refused(world, german, russian, options, sentence):
    assert sentence in text_of(await start(world, **options))
    assert not world.rows("SELECT * FROM rounds")


@pytest.mark.parametrize("fixture", ["spanish", "german", "russian"])
@pytest.mark.parametrize("command", ["boggle start", "scramble"])
async def test_a_dealt_round_is_in_the_servers_language(world, request, fixture, command):
    language = request.getfixturevalue(fixture)
    await settings(world, language=language.code)
    board = await start(world, command)
    longest = familiar(world, language)[-1]
    assert len(longest) >= 6
    spelt = language.spelling(longest)
    assert f"✅ **{spelt}**" in text_of(await world.enter(world.alice, board, spelt.upper()))
    assert f"Longest word: **{spelt}**" in text_of(await finish(world))


async def test_boards_to_order_use_the_languages_dice(world, german, russian):
    await start(world, hide="Straße", language="de")
    assert world.latest_board().trace("strasse")
    assert "Hidden word: **Straße**" in text_of(await finish(world))
    await start(world, rich=True, language="ru")
    assert len(familiar(world, russian)) > dice_sets(russian)["new"].familiar_words[-1]


async def test_a_lobby_its_match_and_the_rematch_keep_their_language(world, russian):
    lobby = await start(world, lobby=True, rounds=2, language="ru")
    assert "Boggle · Русский · 2 rounds" in text_of(lobby)
    await world.restart()
    await world.alice.click(lobby, label="Start")
    for label in ("Next round", "Play again"):
        await world.env.advance_time(6)
        board = await world.alice.click(await finish(world), label=label)
        assert "Boggle · Русский" in text_of(board)
        assert set(world.latest_board().tiles) <= russian.alphabet
    assert world.rows("SELECT language FROM ruled_rounds") == [("ru",)] * 3


async def test_a_solved_board_keeps_its_language_from_page_to_page(world, german):
    shown = await start(world, "boggle solve", board=GERMAN, language="de")
    first = text_of(shown)
    assert "Straße" in first
    await world.restart()
    second = await world.alice.click(shown, label="Next")
    assert text_of(second).splitlines()[0] == first.splitlines()[0]
    assert text_of(second) != first


async def test_a_second_round_cannot_be_used_to_read_a_board_in_play(world, spanish):
    await start(world, language="es")
    copy = {"board": str(world.latest_board()), "language": "es"}
    elsewhere = world.guild.create_text_channel("other")
    for command in ("boggle start", "boggle solve"):
        assert "stay secret" in text_of(await world.bob.slash(elsewhere, command, **copy))


async def test_house_words_belong_to_one_language(world, spanish):
    await settings(world, allow="catso", ban="red")
    card = await settings(world, language="es", allow="Ñoñez, négos", ban="son")
    await world.screenshot("settings", card.response, world.mod)
    assert "**Language:** Español" in text_of(card)
    assert "**Allowed:** negos, ñoñez" in text_of(card)
    assert "also kept for: English." in text_of(card)
    assert "cannot be spelt with tiles" in text_of(await settings(world, allow="мой"))
    words, board = "catso negos red son", PLAIN
    in_spanish = await verdicts(world, words, board=board)
    assert "✅ **negos, red**" in in_spanish
    assert "Not allowed in this server: son" in in_spanish
    in_english = await verdicts(world, words, board=board, language="en")
    assert "✅ **catso, son**" in in_english
    assert "Not allowed in this server: red" in in_english
    english = await world.mod.click((await settings(world)).response, label="Reset language")
    assert "**Allowed:** catso" in text_of(english)
    await world.mod.click(card.response, label="Clear word lists")
    assert world.rows("SELECT * FROM language_house_words") == []
    assert world.rows("SELECT word FROM house_words") == [("catso",), ("red",)]


async def test_a_word_allowed_from_results_goes_on_its_rounds_list(world, russian):
    await verdicts(world, "мойка дмой", board="МОЙ/ДИК/ЕЛА", language="ru")
    menu = await world.mod.click(world.public()[-1], label="My list")
    assert "дмой will score" in text_of(await world.mod.select(menu.response, ["дмой"]))
    assert world.rows("SELECT * FROM house_words") == []
    assert "✅ **дмой**" in await verdicts(world, "дмой", board="МОЙ/ДИК/ЕЛА", language="ru")


async def test_bests_are_kept_for_each_language(world, german):
    me = world.alice.user

    async def play(words, **options):
        await me.slash("boggle start", seconds=60, **options)
        await me.send_dm(" ".join(typed := words()))
        await world.env.advance_time(71)
        return typed, text_of(me.dm_channel.last_message)

    [short], _ = await play(lambda: world.familiar_words()[-1:])
    await me.slash("settings", language="de")
    [long], results = await play(lambda: familiar(world, german)[-1:])
    assert "personal best" not in results
    assert "Your best is" not in results
    await me.slash("settings", language="en")
    stats = await me.slash("stats")
    await world.screenshot("stats", stats.response, me, me.dm_channel)
    assert f"**Best word:** {short.upper()} · {german.spelling(long)} (Deutsch)" in text_of(stats)
    assert re.search(
        r"1 point · 4×4 in 60 s\n🏅 \d+ points · 4×4 in 60 s \(Deutsch\)", text_of(stats)
    )
    _, results = await play(lambda: world.familiar_words()[-1:])
    assert "Your best is 1" in results


async def test_voiding_a_round_finds_the_best_of_its_own_language(world, spanish):
    for language, how_many in ((spanish, 1), (EN, 2), (spanish, 3)):
        board = await start(world, language=language.code)
        await world.enter(world.alice, board, " ".join(familiar(world, language)[:how_many]))
        await finish(world)
    question = await world.mod.slash(world.channel, "moderate", round=3)
    await world.mod.click(question.response, label="Void it")
    bests = world.rows("SELECT language, points FROM personal_bests ORDER BY 1")
    assert bests == [("en", 2), ("es", 1)]


async def test_privacy_covers_ones_own_language_and_words(world, spanish):
    me = world.alice.user
    await me.slash("settings", language="es", allow="ñoñez")
    shown = (await me.slash("privacy")).response
    [file] = (await me.click(shown, label="Download my data")).response.attachments
    own = json.loads(await file.read())["own_settings"]
    assert own["other_languages"] == {"es": {"allowed": ["ñoñez"], "banned": []}}
    for label in ("Delete my data", "Delete it all"):
        shown = (await me.click(shown, label=label)).response
    assert world.rows("SELECT * FROM language_house_words") == []
    assert "### Boggle\n" in text_of(await me.slash("boggle start"))


async def test_a_round_outlives_its_pack(world, german, request):
    await settings(world, language="de")
    board = await start(world)
    first, second = familiar(world, german)[:2]
    await world.enter(world.alice, board, first)
    request.getfixturevalue("without_packs")
    await world.restart()
    assert f"✅ **{second}**" in text_of(await world.enter(world.bob, board, second))
    results = await finish(world)
    assert "no longer have the word list" in text_of(results)
    assert second in await world.lists(results)
    assert "letters**" in text_of(await under_more(world.alice, results, "All words"))
    assert first in text_of(await world.alice.click(results, label="My list"))
    assert f"**Best word:** {first}" in text_of(await world.alice.slash(world.channel, "stats"))
    for refused in (
        await world.alice.click(results, label="Play again"),
        await start(world, lobby=True),
        await start(world, "scramble"),
        await start(world, "boggle solve", board=GERMAN),
        await settings(world, language="de"),
        await settings(world),
    ):
        assert "I have no word list for German" in text_of(refused)
    assert "Enter words" in labels(await start(world, language="en"))


def locales(shown):
    return set(re.findall(r"(\w\w)‹", json.dumps(components(shown), ensure_ascii=False)))


async def test_public_cards_speak_to_the_server_and_private_ones_to_the_player(
    world, spanish, tagged
):
    await settings(world, language="es")
    world.user_locale = discord.Locale.german
    lobby = await start(world, lobby=True, seconds=60)
    joined = await world.bob.click(lobby, label="es‹Join›")
    assert locales(lobby) == locales(joined) == {"es"}
    await world.alice.click(lobby, label="es‹Start›")
    await world.env.advance_time(6)
    [board] = world.public()
    assert locales(board) == {"es"}
    assert locales(await start(world)) == {"de"}
    assert locales(await world.bob.click(board, label="es‹Type in DMs›")) == {"de"}
    dms, words = world.bob.user.dm_channel, familiar(world, spanish)
    await world.bob.user.send_dm(words[0])
    assert locales(await world.alice.slash(world.channel, "w", words=words[1])) == {"de"}
    results = await finish(world)
    assert len(sent := [m for m in dms.history() if m.author.bot]) >= 3
    assert all(locales(message) == {"de"} for message in sent)
    assert all(locales(message) == {"es"} for message in world.public())
    assert locales(await world.alice.click(results, label="es‹My list›")) == {"de"}
    for command, locale in {
        "leaderboard": "es",
        "stats": "es",
        "help": "de",
        "settings": "de",
        "moderate": "de",
        "privacy": "de",
    }.items():
        assert locales(await world.mod.slash(world.channel, command)) == {locale}


async def test_after_a_restart_direct_messages_follow_the_rounds_server(world, spanish, tagged):
    await settings(world, language="es")
    await world.bob.click(await start(world), label="es‹Type in DMs›")
    await world.restart()
    await world.bob.user.send_dm(familiar(world, spanish)[0])
    assert locales(world.bob.user.dm_channel.last_message) == {"es"}


async def test_without_its_pack_a_round_still_lists_no_rude_inflection(world, spanish, request):
    await start(world, board="PUT/SAE/LIM", language="es")
    await world.alice.slash(world.channel, "w", words="mil")
    results = await finish(world)
    assert "putas" in world.rows("SELECT legal FROM round_words")[0][0].split()
    request.getfixturevalue("without_packs")
    await world.restart()
    listed = text_of(await under_more(world.alice, results, "All words"))
    assert "sal" in listed
    assert "putas" not in listed
