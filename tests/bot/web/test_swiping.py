"""A round in a real browser."""

import pytest
from playwright.async_api import expect

from bot.games.rounds.service import Rounds
from core.games.rounds.modes import Mode
from core.games.rounds.round import RoundKind
from tests.support.waiting import until
from tests.support.web.host import ALICE, BOB
from tests.support.web.phone import DESKTOP

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_each_way_of_making_a_word_and_each_verdict(host, new_phone):
    round_ = await host.start_round(seconds=600)
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.sees("touching tiles")
    await phone.screenshot("round-start")
    await phone.find("stone", "quid")
    await phone.page.touchscreen.tap(*(await phone.path("t"))[0])  # A stray tap does no harm.
    await phone.swipe("stone")
    await phone.sees("Already yours", ".bubble")
    await phone.swipe("tsr")
    await phone.sees("Not a word", ".bubble")
    await phone.screenshot("round-refused")
    await phone.swipe("to")
    await phone.sees("Too short", ".bubble")

    s, t, a, r, d = await phone.path("stard")
    await phone.drag(s, t, a, r, d, r)  # Sliding back undoes.
    await phone.sees("✓ star", ".bubble")

    # A diagonal that bends well into a neighbour's corner, and a flick with no event between.
    r, a, i, d = await phone.path("raid")
    s, a, m, e = await phone.path("same")
    wide = (a[0] + 0.68 * (m[0] - a[0]), a[1] + 0.32 * (m[1] - a[1]))
    await phone.drag(s, a, wide, m, e)
    await phone.sees("✓ same", ".bubble")
    await phone.drag(d, (await phone.path("dim"))[-1])
    await phone.sees("✓ dim", ".bubble")

    for point in (r, a, i, d, d):
        await phone.page.touchscreen.tap(*point)
    await phone.sees("✓ raid", ".bubble")
    for point in await phone.path("toe"):
        await phone.page.touchscreen.tap(*point)
    await phone.press("Enter")
    await phone.sees("✓ toe", ".bubble")

    before = await phone.path("lem")
    await phone.press("Rotate")
    assert await phone.path("lem") != before
    await phone.find("note")

    await host.app.games[Rounds].enter(BOB, round_.id, "meal team", with_grace=False)
    await host.app.games[Rounds].enter(ALICE, round_.id, "tram", with_grace=False)
    await phone.sees("Bob", ".rivals")
    await phone.sees("tram", ".chips")
    assert "team" not in await phone.page.content()
    assert await phone.fits()
    await phone.swipe("stamp", lift=False)
    await phone.screenshot("round")
    await phone.touch("End")
    await until(lambda: "stamp" in host.entries())


async def test_a_mouse_and_the_keyboard(host, new_phone):
    round_ = await host.start_round(seconds=600, mode=Mode.COOP)
    desk = await new_phone(await host.link(ALICE, round_.id), DESKTOP, reduced_motion="reduce")
    mouse, keyboard = desk.page.mouse, desk.page.keyboard
    first, *rest = await desk.path("stone")
    await mouse.move(*first)
    await mouse.down()
    for point in rest:
        await mouse.move(*point)
    await mouse.up()
    await desk.sees("stone: counts +2", "#spoken")

    await keyboard.type("quix")
    await desk.sees("not in the tiles", ".bubble")
    await keyboard.press("Backspace")
    await keyboard.type("d")
    await expect(desk(".tile[aria-pressed=true]")).to_have_count(3)
    await keyboard.press("Enter")
    await desk.sees("✓ quid", ".bubble")

    await desk.page.get_by_role("button", name="T, row 1, column 2").focus()
    for key in ("Space", "ArrowRight", "Space", "ArrowDown", "Space", "Enter"):
        await keyboard.press(key)
    await desk.sees("✓ toe", ".bubble")
    await host.app.games[Rounds].enter(BOB, round_.id, "team", with_grace=False)
    await desk.sees("Team: 4 of")
    await desk.sees("team", ".chips")
    assert await desk.page.evaluate("document.getAnimations().length") == 0
    assert await desk.fits()


async def test_words_outlast_a_reload_and_a_restart_and_count_once(host, new_phone):
    round_ = await host.start_round(seconds=600)
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.find("stone")
    await phone.page.reload()
    await phone.sees("stone", ".chips")

    await host.stop()
    await phone.sees("Reconnecting")
    for word in ("team", "tsr", "team", "star"):
        await phone.swipe(word)
    await expect(phone(".chip.waiting")).to_have_count(3)
    await phone.screenshot("offline")
    await host.start()
    await phone.sees("3 words")
    await expect(phone(".chip.waiting")).to_have_count(0)
    assert host.entries() == ["star", "stone", "team"]

    await host.stop()
    await phone.sees("Reconnecting")
    await phone.swipe("note")
    await phone.page.goto("about:blank")
    host.skipped_seconds = 700
    await host.start()
    await phone.page.go_back()
    await phone.sees("NOTE came too late")
    await phone.sees("4 points", "h1")


async def test_the_clock_is_the_servers_and_results_follow_it(host, new_phone):
    host.skipped_seconds = 86400
    round_ = await host.start_round(None, seconds=300, game=RoundKind.SCRAMBLE)
    phone = await new_phone(await host.link(ALICE, round_.id))
    await expect(phone(".clock")).to_contain_text("4:")
    await phone.press("Shuffle")
    await phone.find(host.words()[0], host.words()[-1])
    await phone.screenshot("scramble")
    assert await phone.fits()

    host.skipped_seconds += 300
    await phone.sees("Nobody found")  # Its timer is minutes away, so the page has handed in.
    await phone.screenshot("scramble-results")
    await expect(phone(".tile.on")).to_have_count(7)


@pytest.mark.parametrize("size", [(320, 560), (740, 340)])
async def test_the_largest_board_fits_small_screens(host, new_phone, size):
    round_ = await host.start_round(None, dice="super_big", match_length=3, mode=Mode.FRIENDLY)
    viewport = dict(zip(("width", "height"), size, strict=True))
    phone = await new_phone(await host.link(ALICE, round_.id), viewport=viewport)
    await phone.find(host.words()[0])
    await phone.screenshot(f"large-{size[0]}")
    assert await phone.fits()


async def test_a_dead_link_says_so(host, new_phone):
    phone = await new_phone(f"{host.site.own_url}#nosuchlink")
    await phone.sees("This link has expired")
    await phone.screenshot("expired")
