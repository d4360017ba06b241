"""A party as a guest's phone meets it: an insecure origin, clumsy taps, and Wi-Fi that drops."""

import re
import sys

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.games.puzzle.service import Puzzles
from bot.games.rounds import service
from bot.games.rounds.playing import engine
from bot.games.rounds.service import Rounds
from bot.games.touch_board.rooms import IDLE_HOURS
from core.venue import Player, Venue
from tests.support.waiting import BOUND_SECONDS
from tests.support.web.host import ALICE, BOB
from tests.support.web.phone import LAN_ADDRESS, SECOND_LOOPBACK, Phone

pytestmark = pytest.mark.asyncio(loop_scope="module")


class Wifi:
    """Stands between a page and its socket. A socket that is cut off still looks open."""

    def __init__(self):
        self.sent, self._sending, self._hearing = [], set(), set()

    def cut(self, *, only_answers=False):
        """Later sockets work."""
        self._hearing.clear()
        if not only_answers:
            self._sending.clear()

    async def carry(self, phone):
        def relay(page):
            def send(text):
                if page in self._sending:
                    self.sent.append(text)
                    server.send(text)

            server = page.connect_to_server()
            self._sending.add(page)
            self._hearing.add(page)
            page.on_message(send)
            server.on_message(lambda text: page in self._hearing and page.send(text))

        await phone.page.route_web_socket(re.compile("/socket"), relay)


@pytest_asyncio.fixture(loop_scope="module")
async def invitation(host):
    return host.site.invitation(await host.app.rooms.open())


@pytest.mark.skipif(sys.platform == "darwin", reason="It has only one loopback address.")
async def test_a_guest_on_the_lan_keeps_a_seat_and_moves_it(host, new_phone):
    await host.restart_with(host=SECOND_LOOPBACK, lan_address=LAN_ADDRESS)
    code = await host.app.rooms.open()
    home = host.site.lan_url
    ann = await new_phone(home)
    assert not await ann.page.evaluate("isSecureContext")
    await ann.page.get_by_label("Your name").fill("Ann")
    await ann.press("Join")
    await ann.sees("Type the room code")
    await ann.page.get_by_label("Room code").fill(code)
    await ann.press("Join")
    await ann.press("Start")
    await ann.sees("Boggle", ".play h1")
    await ann.find(word := host.words()[0])

    tab = Phone(await ann.page.context.new_page(), None)
    await tab.page.goto(home)
    await tab.page.get_by_label("Room code").fill(code)
    await tab.press("Join")
    await tab.sees(word, ".chips")
    await tab.page.close()

    await ann.screenshot("seat-play")
    await ann.press("your seat")
    await ann.sees(code, ".dialog")
    await ann.press("Change your name")
    await ann.page.keyboard.type("Annie\n")
    await ann.press("your seat")
    await ann.sees("Annie", ".seats")
    await ann.press("Move to another device")
    await ann.sees("Seat code")
    await ann.screenshot("seat-move")
    tablet = await new_phone(host.site.invitation(await ann(".invitation b").text_content()))
    await tablet.press("Join")
    await tablet.sees(word, ".chips")
    await ann.sees("no longer has a seat")


async def test_the_menu_and_second_taps(host, invitation, new_phone):
    ann = await new_phone()
    await ann.join(invitation, "Ann")
    ben = await host.join(invitation[-6:], "Ben")
    await ann.pick("Hunt")
    await ann.screenshot("seat-room")
    await ann.press("Start")
    await ann.page.get_by_role("button", name="Hint").dblclick()
    await ann.page.get_by_role("button", name="Change game").dblclick()
    await ann.sees("Take everyone back")
    await ann.screenshot("seat-question")
    await ann.press("Cancel")
    await expect(ann(".chip:has-text('··')")).to_have_count(1)

    await ann.press("your seat")
    await ann.screenshot("seat-menu")
    await ann.agree_to("Remove")
    await ben.next("goodbye")
    await ann.press("your seat")
    await ann.agree_to("Leave the room")
    await ann.press("Join again")
    await ann.press("Join")
    await ann.sees("Daily hunt")

    host.skipped_seconds = IDLE_HOURS * 3600
    await ann.page.reload()
    await ann.sees("That room has closed")


async def test_choices_and_moves_wait_and_count_once(host, invitation, new_phone):
    phone, wifi = await new_phone(), Wifi()
    await wifi.carry(phone)
    await phone.join(invitation, "Ann")
    await host.stop()
    await phone.pick("Puzzle", "4×4")
    await phone.press("Start")
    await host.start()
    await expect(phone(".play .tile")).to_have_count(16)

    wifi.cut(only_answers=True)  # The first move arrives, but its answer is lost.
    for _ in range(2):
        await phone(".tile.open").first.tap()
        await phone(".loose:enabled").first.tap()
    placed = await phone(".play .tile:not(.open)").all_text_contents()
    await phone.page.goto("about:blank")
    await host.restart_with()
    await phone.page.go_back()
    await phone.page.wait_for_function(
        "() => !Object.keys(localStorage).some(key => key.startsWith('queue'))"
    )
    await expect(phone(".play .tile:not(.open)")).to_have_text(placed)
    await expect(phone("#notice")).to_be_empty()
    [(puzzle_id,)] = host.rows("SELECT id FROM puzzles")
    state = await host.app.games[Puzzles].begin(Venue.party().id, puzzle_id, Player(1, "Ann"))
    assert len(state.attempt.history) == 2


async def test_a_page_that_slept_through_the_end_hands_in_its_words_once(
    host, new_phone, monkeypatch
):
    for module in (engine, service):
        monkeypatch.setattr(module, "GRACE_SECONDS", 2 * BOUND_SECONDS)
    round_ = await host.start_round()
    phone, wifi = await new_phone(), Wifi()
    await wifi.carry(phone)
    await phone.page.goto(await host.link(BOB, round_.id))
    await phone.find("stone")
    wifi.cut()
    await phone.swipe("team")
    await phone.devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    assert await host.app.games[Rounds].stop(ALICE)
    await phone.devtools.send("Page.setWebLifecycleState", {"state": "active"})
    await phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await phone.sees("3 points", "h1")
    assert sum("hand_in" in text for text in wifi.sent) == 1


async def test_whatever_fails_to_load_is_tried_again(invitation, new_phone):
    phone = await new_phone()
    await phone.page.route("**/dom.js", lambda route: route.abort(), times=1)
    await phone.page.route("**/door?*", lambda route: route.abort(), times=1)
    await phone.page.goto(invitation)
    await phone.sees("Loading")
    await phone.sees("Trying again", "#notice")
    await phone.sees("Your name")
