"""A browser with a touch screen, and a finger on it."""

import os
from pathlib import Path

from playwright.async_api import expect

from core.board import Board
from core.board.letters import Letters
from tests.support.waiting import BOUND_SECONDS

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
SECOND_LOOPBACK, LAN_ADDRESS = "127.0.0.2", "[::ffff:7f00:2]"
"""One address, twice. Chromium takes the second spelling for an insecure origin, as a LAN's is."""

expect.set_options(timeout=BOUND_SECONDS * 1000)


class Phone:
    def __init__(self, page, devtools):
        self.page, self.devtools = page, devtools

    def __call__(self, selector):
        return self.page.locator(selector)

    async def sees(self, text, within="body"):
        await expect(self(within)).to_contain_text(text, ignore_case=True)

    async def press(self, label):
        await self.page.get_by_role("button", name=label).tap()

    async def agree_to(self, label):
        """Press a button that asks first."""
        await self.press(label)
        await self(".dialog .main").tap()

    async def pick(self, *labels):
        for label in labels:
            await self.page.get_by_role("radio", name=label, exact=True).tap()

    async def join(self, address, name):
        await self.page.goto(address)
        await self.page.get_by_label("Your name").fill(name)
        await self.press("Join")
        await self.sees(name, ".players")

    async def centres(self, selector=".play .tile"):
        await self(selector).first.wait_for()
        return await self(selector).evaluate_all(
            """async tiles => {
              await Promise.allSettled(tiles.flatMap(t => t.getAnimations()).map(a => a.finished));
              return tiles.map(t => t.getBoundingClientRect())
                .map(box => [box.x + box.width / 2, box.y + box.height / 2]);
            }"""
        )

    async def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        await self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )

    async def drag(self, first, *rest, lift=True):
        await self.touch("Start", first)
        for point in rest:
            await self.touch("Move", point)
        if lift:
            await self.touch("End")

    async def path(self, word):
        """Where the word's tiles are on the screen now."""
        centres = await self.centres()
        tiles = tuple(text.lower() for text in await self(".play .tile").all_text_contents())
        if len(tiles) != 7:
            return [centres[cell] for cell in Board(tiles, round(len(tiles) ** 0.5)).trace(word)]
        assert Letters(tiles).spells(word)
        spare = list(zip(tiles, centres, strict=True))
        return [spare.pop([t for t, _ in spare].index(letter))[1] for letter in word]

    async def swipe(self, word, *, lift=True):
        await self.drag(*await self.path(word), lift=lift)

    async def find(self, *words):
        for word in words:
            await self.swipe(word)
            await self.sees(f"✓ {word}", ".bubble")

    async def fits(self):
        """Whether nothing scrolls, and no control is cut off."""
        return await self.page.evaluate(
            """() => document.documentElement.scrollHeight <= innerHeight
              && document.documentElement.scrollWidth <= innerWidth
              && [...document.querySelectorAll('.tile, footer button')]
                .map(each => each.getBoundingClientRect())
                .every(box => box.right <= innerWidth && box.bottom <= innerHeight)"""
        )

    async def spills(self):
        """The labels that are wider than their place, or run out of it."""
        return await self.page.evaluate(
            """() => [...document.querySelectorAll('button, label, h1, h2, .bubble, summary')]
              .filter(each => each.scrollWidth > each.clientWidth + 1
                || each.getBoundingClientRect().right > document.documentElement.clientWidth
                || each.matches('.bubble, .button') && each.scrollHeight > each.clientHeight + 4)
              .map(each => each.textContent)"""
        )

    async def screenshot(self, name):
        """Into $SCREENSHOTS, if that is set: as it is and on a desktop, in light and dark."""
        if not (folder := os.environ.get("SCREENSHOTS")):
            return
        own = self.page.viewport_size
        for width, size in (("narrow", own), ("wide", DESKTOP["viewport"])):
            await self.page.set_viewport_size(size)
            for scheme in ("dark", "light"):
                await self.page.emulate_media(color_scheme=scheme)
                path = Path(folder, f"web-{name}-{width}-{scheme}.png")
                await self.page.screenshot(path=path, animations="disabled")
        await self.page.set_viewport_size(own)
