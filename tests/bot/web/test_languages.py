"""Games on the page in other languages."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from bot.games.puzzle.service import Puzzles
from bot.games.rounds.service import Rounds
from bot.web.views.language import language_view
from core.games.puzzle.model import OPEN, Level
from core.games.touch_board import GameKind
from core.language import languages
from tests.support.web.host import ALICE, BOB, shown
from tests.support.web.phone import DESKTOP

pytestmark = pytest.mark.asyncio(loop_scope="module")

GERMAN_BOARD = "STRA/BESS/NAUM/EHKT"


async def press_key(desk, key, modifiers=0):
    """As a keyboard with another layout does."""
    await desk.devtools.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "modifiers": modifiers}
    )


async def test_a_russian_round_is_chosen_in_a_room_and_swiped(host, new_phone, russian):
    phone, fetched = await new_phone(), []
    phone.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    await phone.join(host.site.invitation(await host.app.rooms.open()), "Ann")
    await phone.page.get_by_label("Language of the words").select_option(label="Russian")
    await phone.screenshot("room-languages")
    await phone.press("Start")
    await phone(".play .tile span[lang=ru]").first.wait_for()
    words = [word for word in host.words(russian) if russian.spelling(word) == word][:3]
    await phone.find(*words)
    await phone.screenshot("russian")
    assert host.entries() == sorted(words)
    assert "nunito-cyrillic.woff2" in fetched
    await phone.agree_to("End")
    await phone.page.get_by_role("button", name=words[0], exact=True).tap()
    await expect(phone(".tile.on")).to_have_count(len(words[0]))
    await phone.screenshot("russian-results")
    await phone.press("Play again")
    await phone(".play .tile span[lang=ru]").first.wait_for()


async def test_a_german_word_is_typed_and_shown_as_it_is_spelt(host, new_phone, german):
    round_ = await host.start_round(GERMAN_BOARD, language=german)
    desk = await new_phone(await host.link(ALICE, round_.id), DESKTOP)
    await desk.sees("touching tiles")
    for key in "Straße":
        await press_key(desk, key, modifiers=3 * (key == "ß"))  # AltGr, as Windows reports it.
    await expect(desk(".tile.on")).to_have_count(7)
    await desk.page.keyboard.press("Enter")
    await expect(desk(".bubble b")).to_have_text("✓ Straße", use_inner_text=True)
    await desk.screenshot("german")
    assert host.entries() == ["strasse"]
    await desk.page.reload()
    await expect(desk(".chip span")).to_have_text("Straße", use_inner_text=True)
    await host.app.games[Rounds].stop(ALICE)
    await desk.page.get_by_role("button", name="Straße", exact=True).click()
    await expect(desk(".caption")).to_have_text("Straße", use_inner_text=True)
    await expect(desk(".tile.on")).to_have_count(7)
    await desk.screenshot("german-results")


async def test_the_page_folds_every_letter_as_the_server_does(host, new_phone):
    phone = await new_phone(host.site.own_url)
    letters = [c for c in map(chr, [*range(0x250), *range(0x400, 0x492), 0x1E9E]) if c.isalpha()]
    for language in languages().values():
        folded = await phone.page.evaluate(
            """async ([language, letters]) => {
              const { fold, learn } = await import('./language.js');
              learn({ language });
              return letters.map(fold);
            }""",
            [language_view(language), letters],
        )
        assert folded == list(map(language.fold, letters)), language


async def test_a_spelling_comes_only_with_a_word_that_the_player_has(host, german):
    round_ = await host.start_round(GERMAN_BOARD, language=german)
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    assert (await alice.enter("strasse"))["spellings"] == {"strasse": "Straße"}
    assert (await alice.enter("gruesse"))["spellings"] == {}
    await bob.next("progress")
    await bob.ask("look")
    assert not any(message.get("spellings") for message in bob.heard)


async def test_the_blocklist_is_the_games_own(host, spanish, german):
    for language, word, veiled in ((spanish, "negro", []), (german, "arsch", ["arsch"])):
        round_ = await host.start_round("NEGR/ITEO/ARSC/LMDH", language=language)
        alice = await host.visit(ALICE, round_.id)
        assert (await alice.enter(word))["verdict"] == "accepted"
        await alice.ask("stop")
        assert alice.view["veiled"] == veiled
    assert "token" in await host.knock(await host.app.rooms.open(language=spanish), "Gato Negro")


async def test_dailies_follow_the_servers_language(host, russian):
    await host.app.venue_settings.change(replace(ALICE, manages=True), {"chosen_language": russian})
    today = datetime.now(UTC).toordinal()
    for kind in (GameKind.DAILY_BOARD, GameKind.DAILY_PUZZLE, GameKind.HUNT):
        alice = await host.visit(ALICE, today, kind)
        if kind is GameKind.DAILY_BOARD:
            await alice.ask("start")
        assert alice.view["language"]["code"] == "ru"
        assert set(alice.view.get("letters") or alice.view["board"]["tiles"]) <= russian.alphabet


async def test_a_russian_puzzle_is_typed(host, new_phone, russian):
    puzzle = await host.app.games[Puzzles].start(ALICE, 3, Level.EASY, russian)
    await host.app.games[Puzzles].show(puzzle.id, shown)
    desk = await new_phone(await host.link(ALICE, puzzle.id, GameKind.PUZZLE), DESKTOP)
    await desk.sees("Logic puzzle")
    await desk.screenshot("russian-puzzle")
    for cell, tile in enumerate(puzzle.proved.solution.tiles):
        if puzzle.proved.puzzle.given[cell] == OPEN:
            await desk(".tile").nth(cell).focus()
            await press_key(desk, tile.upper().replace("Е", "Ё"))
    await desk.sees("Solved!")


async def test_a_room_plays_each_game_in_its_language(host, russian, german):
    code = await host.app.rooms.open()
    assert await host.app.rooms.open(again=True, language=russian) == code
    ann = await host.join(code, "Ann")
    assert ann.view["choices"]["language"] == "ru"
    ben = await host.join(await host.app.rooms.open(), "Ben")
    assert ben.view["choices"]["language"] == "ru"
    assert "no language" in await ann.ask("choose", choices={"language": "../xx"})

    for game in ("scramble", "puzzle", "hunt"):
        await ann.ask("choose", choices={"game": game, "language": "ru"})
        assert await ann.ask("start") is None
        assert ann.view["language"]["code"] == "ru"
        await ann.ask("stop")
        await ann.ask("gather")
    await ben.ask("choose", choices={"game": "hunt", "language": german.code})
    assert "choose Russian" in await ben.ask("start")


async def test_a_room_outlives_its_languages_pack(host, russian, request):
    code = await host.app.rooms.open(language=russian)
    request.getfixturevalue("without_packs")
    ann = await host.join(code, "Ann")
    assert ann.view["languages"] == [["en", "English"], ["ru", "Russian"]]
    assert "language add ru" in await ann.ask("start")
    assert "language add de" in await ann.ask("choose", choices={"language": "de"})
    assert await ann.ask("choose", choices={"language": "en"}) is None
    assert await ann.ask("start") is None
