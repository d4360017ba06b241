import logging

import aiohttp
import pytest_asyncio
from playwright.async_api import async_playwright

from bot.games.touch_board import rooms
from tests.support.waiting import BOUND_SECONDS
from tests.support.web.host import Host
from tests.support.web.phone import LAN_ADDRESS, PHONE, SECOND_LOOPBACK, Phone
from tests.support.web.programs import program

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = [
    "--disable-gpu",
    "--disable-background-networking",
    f"--host-resolver-rules=MAP {LAN_ADDRESS[1:-1]} {SECOND_LOOPBACK},"
    " MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest_asyncio.fixture(loop_scope="module")
async def host(tmp_path, caplog, monkeypatch):
    """Any ERROR log fails the test."""
    monkeypatch.setattr(rooms, "ROOM_COUNTDOWN_SECONDS", 1)
    async with aiohttp.ClientSession() as session:
        host = Host(tmp_path / "tumbleword.sqlite3", session)
        await host.start()
        yield host
    await host.stop()
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    path = program(*BROWSERS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="module")
async def new_phone(browser):
    """Each shares nothing with the others. A script's error or a blocked load fails the test."""
    contexts, faults = [], []

    async def new_phone(address=None, device=PHONE, **options):
        contexts.append(context := await browser.new_context(**device | options))
        page = await context.new_page()
        page.set_default_timeout(BOUND_SECONDS * 1000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        if address:
            await page.goto(address)
        return Phone(page, await context.new_cdp_session(page))

    yield new_phone
    for context in contexts:
        await context.close()
    assert not faults
