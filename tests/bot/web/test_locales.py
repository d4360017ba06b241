"""The page and its server speak the browser's language."""

import re
from dataclasses import replace

import pytest
from playwright.async_api import expect

import data
from bot.games.puzzle.service import Puzzles
from bot.web.limits import MAX_SOCKETS_A_PLAYER
from core import i18n as _speech
from core.games.puzzle.model import Level
from core.games.touch_board import GameKind
from core.i18n import TRANSLATED, speaking, tr, trn
from tests.support.web.catalogues import SCRIPTS, long_catalogue, longer, messages_in
from tests.support.web.host import ALICE, BOB, shown

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(autouse=True)
def _long_catalogues(monkeypatch):
    shipped, forget = data.read_bytes, _speech.catalogue.cache_clear

    def read_bytes(name):
        made = re.fullmatch(r"locales/(\w+)\.po", name)
        return long_catalogue(made[1]) if made else shipped(name)

    monkeypatch.setattr(data, "read_bytes", read_bytes)
    forget()
    yield
    forget()


CONJUNCTIONS = ("und", "oder")
"""Babel joins lists, so these come from no catalogue of ours."""


async def untranslated(phone, *allowed):
    """Words in the text or the labels that came from no catalogue."""
    text = await phone.page.evaluate(
        """() => [...document.querySelectorAll('body, body *')].flatMap(each => [
          each.ariaLabel, each.title, each.alt,
          ...each.closest('noscript, #spoken, .logo, .tile, .loose, option, span[lang]') ? [] :
            [...each.childNodes].map(child => child.nodeValue),
        ]).join(' ')"""
    )
    words = set(re.findall(r"\b[A-Za-z][a-z]+\b", text))
    return words - {"Tumbleword", "Qu", *allowed}


async def test_babel_finds_every_message_of_the_scripts():
    for path in SCRIPTS:
        calls = re.findall(r"(?<!function )\btrn?\(", path.read_text(encoding="utf-8"))
        assert len(messages_in(path)) == len(calls), path.name


@pytest.mark.parametrize(
    ("wishes", "tag"),
    [("de-AT,en;q=0.8", "de"), ("ja, pt-PT;q=0.9", "pt-BR"), ("en-GB,fr", "en"), ('"><,;', "en")],
)
async def test_the_page_takes_the_first_language_that_it_speaks(host, wishes, tag):
    async with host.session.get(host.site.own_url, headers={"Accept-Language": wishes}) as page:
        html = await page.text()
    assert f'<html lang="{tag}">' in html
    assert ("needs JavaScript" in html) == (tag == "en")
    assert "Accept-Language" in page.headers["Vary"]


async def test_only_the_pages_messages_are_served(host):
    async with host.session.get(f"{host.origin}/messages.json?locale=es") as answer:
        served = (await answer.json())["messages"]
    own = {m if isinstance(m, str) else m[0] for path in SCRIPTS for m in messages_in(path)}
    assert served.keys() == own


async def test_each_socket_keeps_its_locale_whoever_moves(host):
    round_ = await host.start_round()
    alice = await host.visit(ALICE, round_.id)
    bob = await host.visit(BOB, round_.id, locale="fr")
    assert (await bob.enter("tsr"))["reason"] == longer("Not a word")
    assert await bob.ask("gather") == longer("Only a party has a leader.")
    assert (await alice.enter("tsr"))["reason"] == "Not a word"
    await alice.end_round(bob)
    assert bob.view["title"] == longer("Boggle")
    assert alice.view["title"] == "Boggle"

    _newer_pages = [await host.visit(BOB, round_.id) for _ in range(MAX_SOCKETS_A_PLAYER)]
    assert longer("somewhere else") in (await bob.next("goodbye"))["text"]


async def test_one_hint_is_worded_for_each_page(host):
    puzzle = await host.app.games[Puzzles].start(ALICE, 3, Level.MEDIUM)
    await host.app.games[Puzzles].show(puzzle.id, shown)
    french = await host.visit(ALICE, puzzle.id, GameKind.PUZZLE, locale="fr")
    await french.ask("hint", turn=0)
    english = await host.visit(ALICE, puzzle.id, GameKind.PUZZLE)
    assert "é" in french.view["hint"]["text"]
    assert english.view["hint"]["text"] == re.sub("[éèê]", "", french.view["hint"]["text"])


@pytest.mark.parametrize("locale", TRANSLATED)
async def test_plurals_take_the_catalogues_form(host, new_phone, locale):
    phone = await new_phone(host.site.own_url, locale=locale.replace("_", "-"))
    await phone.sees(longer("Your name"))
    counts = [*range(230), 1001, 1_000_000, 1_000_001, 3_000_000]
    said = await phone.page.evaluate(
        """async counts => {
          const { trn } = await import('./speech.js');
          return counts.map(count => trn('{count} word', '{count} words', count));
        }""",
        counts,
    )
    with speaking(locale):
        expected = [trn("{count} word", "{count} words", count) for count in counts]
    assert [each.split()[-1] for each in said] == [each.split()[-1] for each in expected]
    assert said[1] != said[2].replace("2", "1")


async def test_an_english_visit_fetches_no_catalogue_and_one_font(host, new_phone):
    phone, fetched = await new_phone(), []
    phone.page.on("response", lambda response: fetched.append(response))
    await phone.join(host.site.invitation(await host.app.rooms.open()), "Ann")
    await phone.press("Start")
    await phone(".play .tile").first.wait_for()
    await phone.find(host.words()[0])
    await phone.page.evaluate("document.fonts.ready")
    names = [each.url.rpartition("/")[2] for each in fetched]
    assert [name for name in names if re.search("woff|json", name)] == ["nunito-latin.woff2"]
    assert sum([len(await each.body()) for each in fetched]) < 150_000


async def test_a_catalogue_that_does_not_come_is_asked_for_again(host, new_phone):
    phone = await new_phone(locale="de")
    await phone.page.route("**/messages.json*", lambda route: route.abort(), times=1)
    await phone.page.goto(f"{host.site.own_url}#nosuchlink")
    with speaking("de"):
        await phone.sees(tr("This board is closed"))
    await expect(phone("html")).to_have_attribute("lang", "de")


@pytest.mark.parametrize("size", [(320, 568), (390, 760)])
async def test_every_screen_is_translated_and_bears_longer_labels(host, new_phone, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    phone = await new_phone(host.site.own_url, locale="de-DE", viewport=viewport)

    async def check(screen, selector, *allowed):
        await phone(selector).first.wait_for()
        await phone.screenshot(f"long-{screen}-{size[0]}")
        assert not await untranslated(phone, "Ann", "Alice", *CONJUNCTIONS, *allowed)
        assert not await phone.spills()
        assert screen in ("door", "room") or await phone.fits()

    await phone.page.get_by_label(longer("Your name")).fill("Ann")
    await phone.page.get_by_label(longer("Room code")).fill("AAAAAA")
    await phone.press(longer("Join"))
    await phone.sees(longer("No room has that code"))
    await expect(phone("html")).to_have_attribute("lang", "de")
    await check("door", "form")
    await phone.press(longer("Open a new room"))
    await check("room", ".players li")

    await phone.pick("3", longer("Co-op"))
    await phone.press(longer("Start"))
    await check("round", ".play .tile")
    await phone.find(host.words()[0])
    await phone.swipe(host.words()[0])
    await phone.sees(longer("Already yours"))
    await check("refused", ".word.again")
    await phone.agree_to(longer("End"))
    await check("results", ".review")

    await phone.agree_to(longer("Change game"))
    await phone.pick(longer("Hunt"))
    await phone.press(longer("Start"))
    await check("hunt", ".play .tile")

    puzzle = await host.app.games[Puzzles].start(replace(ALICE, channel_id=601), 3, Level.EASY)
    await host.app.games[Puzzles].show(puzzle.id, shown)
    await phone.page.goto(await host.link(ALICE, puzzle.id, GameKind.PUZZLE))
    await check("puzzle", ".puzzle")
    await phone.agree_to(longer("Give up"))
    await check("solution", ".review")
