"""The phone's clock or the server's jumps, and the page carries on."""

import asyncio
import json
import re
import time

import pytest
from playwright.async_api import expect

from core.venue import Venue
from tests.support.web.host import ALICE

pytestmark = pytest.mark.asyncio(loop_scope="module")

TICKS = "() => new Promise(done => setTimeout(done, 300))"


async def test_setting_the_phones_clock_does_not_end_its_round(host, new_phone):
    round_ = await host.start_round(seconds=600)
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.find("stone")
    await phone.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600e3; }")
    await phone.page.evaluate(TICKS)
    assert not await phone(".locked").count()
    await phone.find("quid")


async def test_a_board_takes_words_again_when_the_servers_clock_is_put_back(host, new_phone):
    round_ = await host.start_round(seconds=600)
    phone = await new_phone()
    ahead = 700

    def relay(page):
        def pass_on(text):
            told = json.loads(text)
            page.send(json.dumps(told | {"now": told["now"] + ahead} if "now" in told else told))

        page.connect_to_server().on_message(pass_on)

    # Only the page hears of the wrong time, so the round cannot be scored meanwhile.
    await phone.page.route_web_socket(re.compile("/socket"), relay)
    await phone.page.goto(await host.link(ALICE, round_.id))
    await phone.sees("Time!", ".bubble")
    ahead = 0
    await expect(phone(".locked")).to_have_count(0, timeout=20_000)
    await phone.find("stone")


async def test_a_room_moves_to_the_new_days_hunt_after_a_sleep(host):
    today = await host.app.shared.days.today(Venue.party().id)
    host.skipped_seconds = today.closes_at - time.time() - 600
    ann = await host.join(await host.app.rooms.open(), "Ann")
    await ann.ask("choose", choices={"game": "hunt"})
    await ann.ask("start")
    yesterday = ann.view["key"]
    await ann.send(type="ping")
    await ann.ask("look")
    host.skipped_seconds += 3600
    await ann.send(type="ping")
    assert (await asyncio.wait_for(ann.next("view"), 20))["key"] != yesterday
