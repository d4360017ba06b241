"""/rack, /invent and /define in other languages, through the real cogs."""

import re
import threading

import discord
import pytest

from bot.games.rounds.starting import dealer
from cogs.tools.invent import MAX_COUNT
from core.packs import file as pack_file
from core.tools.define.definition import MAX_WORD
from core.tools.invent.inventor import MAX_LENGTH, MAX_START, MIN_LENGTH
from core.tools.rack.notation import MAX_BLANKS, MAX_TILES
from core.tools.rack.pattern import MAX_THROUGH
from tests.support.chat.tools import ask, press
from tests.support.chat.world import components, labels, text_of, under_more
from tests.support.packs import forget_packs


async def choose(world, language):
    await world.mod.slash(world.channel, "settings", language=language.code)


def words_of(answer):
    lines = text_of(answer).replace("**", "").splitlines()
    return [
        w for line in lines if re.fullmatch(r"[^\W\d]+(, \w+)*", line) for w in line.split(", ")
    ]


def link_of(answer):
    return next(each["url"] for each in components(answer) if each.get("url"))


async def test_a_german_rack_shows_spellings_and_no_tile_values(world, german):
    answer = await ask(world, "rack", letters="Straße", language="de")
    await world.screenshot("rack-german", answer.response)
    assert "`A E R S S S T`" in text_of(answer)
    assert "Straße" in words_of(answer)
    assert "By score" not in labels(answer)
    for options in ({"game": "wwf"}, {"order": "score"}):
        refused = await ask(world, "rack", letters="abc", language="de", **options)
        assert "only for English" in text_of(refused)


async def test_a_racks_buttons_keep_its_language_after_a_restart(world, russian):
    answer = await ask(world, "rack", letters="Чайни?", language="ru")
    await world.screenshot("rack-russian", answer.response)
    await world.restart()
    assert "чайни**К**" in text_of(await press(world, answer, "Well-known"))
    offer = await ask(world, "rack", letters="ч..ник", language="ru")
    assert "чайник" in words_of(await press(world, offer, "Crossword"))


async def test_the_servers_language_is_the_usual_one(world, untranslated, spanish):
    await choose(world, spanish)
    assert "año" in words_of(await ask(world, "rack", letters="ñoa"))
    assert "chicken" in words_of(await ask(world, "rack", letters="chicken", language="en"))
    assert "Español" in text_of(await ask(world, "invent"))
    assert "Playable" in text_of(await ask(world, "define", word="niño"))


async def test_a_scramble_in_play_stays_secret(world, spanish, monkeypatch):
    monkeypatch.setattr(dealer, "deal_rack", lambda *_: tuple("ncoicna"))
    await ask(world, "scramble", language="es")
    assert "in play" in text_of(await ask(world, "rack", letters="canción", language="es"))


@pytest.mark.parametrize("options", [{}, {"method": "trigram"}, {"like": "Фёдор, Андрей"}])
async def test_more_inventions_are_in_the_same_language(world, russian, options):
    answer = await ask(world, "invent", language="ru", **options)
    await world.screenshot("invent-russian", answer.response)
    later = [await press(world, answer, "More")]
    if "method" not in options:
        later.append(await world.bob.select(answer.response, ["fresh"]))
    for each in (answer, *later):
        assert len(words_of(each)) == 8
        assert set("".join(words_of(each)).lower()) <= russian.alphabet


async def test_define_shows_the_spelling_and_links_to_it(world, german):
    answer = await ask(world, "define", word="STRASSE", language="de")
    await world.screenshot("define-german", answer.response)
    assert text_of(answer).startswith("## Straße\n")
    assert "Boggle: 5 points" in text_of(answer)
    assert "Scrabble" not in text_of(answer)
    assert link_of(answer) == "https://en.wiktionary.org/wiki/Stra%C3%9Fe#German"


async def test_typed_accents_choose_between_words_with_the_same_tiles(world, spanish):
    answer = await ask(world, "define", word="cantó", language="es")
    assert "/cant%C3%B3#" in link_of(answer)


async def test_a_suggestion_keeps_its_language(world, spanish):
    answer = await ask(world, "define", word="cancoin", language="es")
    await world.screenshot("define-spanish-typo", answer.response)
    assert "Playable" in text_of(await press(world, answer, "canción"))


async def test_completion_follows_the_language(world, german, request):
    async def offered(**others):
        choices = await world.alice.autocomplete(world.channel, "define", "word", "straß", **others)
        return [choice["name"] for choice in choices]

    assert "Straße" in await offered(language="de")
    assert await offered(language="klingon") == []
    await choose(world, german)
    assert "Straße" in await offered()
    request.getfixturevalue("without_packs")
    assert await offered() == []


async def test_a_missing_pack_is_one_private_sentence(world, spanish, request):
    await choose(world, spanish)
    request.getfixturevalue("without_packs")
    for command, options in (("rack", {"letters": "a"}), ("define", {"word": "a"}), ("invent", {})):
        answer = await ask(world, command, **options)
        assert answer.response.ephemeral
        assert "tumbleword language add es" in text_of(answer)


async def test_results_offer_links_for_missed_words(world, spanish):
    await world.alice.slash(world.channel, "boggle start", language="es")
    await world.alice.slash(world.channel, "boggle stop")
    await world.env.advance_time(5)
    answer = await under_more(world.alice, world.public()[-1], "Meanings")
    await world.screenshot("meanings-spanish", answer.response)
    assert "#Spanish)" in text_of(answer)
    assert "WordNet" not in text_of(answer)


async def test_public_cards_speak_the_servers_language(world, spanish, tagged):
    await choose(world, spanish)
    world.user_locale = discord.Locale.german
    invented = await ask(world, "invent")
    assert "es‹Made-up words›" in text_of(invented)
    assert "de‹Made-up words›" in text_of(await press(world, invented, "es‹More›"))
    defined = await ask(world, "define", word="gato")
    assert "es‹Playable›" in text_of(defined)
    assert link_of(defined) == "https://es.wiktionary.org/wiki/gato"
    assert "de‹Not in the word list›" in text_of(await ask(world, "define", word="gatto"))
    assert text_of(await ask(world, "invent", start="a1")).startswith("de‹")
    rack = await ask(world, "rack", letters="gatos?")
    assert all(label.startswith("de‹") for label in labels(rack))


@pytest.mark.parametrize(
    ("command", "option", "limits"),
    [
        ("rack", "letters", [MAX_TILES, MAX_BLANKS]),
        ("rack", "min_length", [MAX_TILES]),
        ("rack", "through", [MAX_THROUGH]),
        ("invent", "count", [MAX_COUNT]),
        ("invent", "start", [MAX_START]),
        ("invent", "length", [MIN_LENGTH, MAX_LENGTH]),
        ("define", "word", [MAX_WORD]),
    ],
)
async def test_descriptions_state_the_real_limits(world, command, option, limits):
    about = world.bot.tree.get_command(command).get_parameter(option).description
    assert set(limits) <= set(map(int, re.findall(r"\b\d+\b", about)))


async def test_no_pack_is_copied_on_the_event_loop(world, spanish, german, monkeypatch):
    await choose(world, spanish)
    read, threads = pack_file.read, {}

    def noting_thread(path):
        threads[path.stem[:2]] = threading.current_thread()
        return read(path)

    monkeypatch.setattr(pack_file, "read", noting_thread)
    forget_packs()
    await world.restart()
    assert threads.keys() == {"en", "es"}
    await world.alice.slash(world.channel, "define", word="haus", language="de")
    assert "de" in threads
    assert threading.current_thread() not in threads.values()
