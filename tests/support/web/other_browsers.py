"""Firefox and WebKit, which Playwright drives only in builds of its own.

Each is given by two calls of the W3C's protocols: run a script, and perform input actions.
"""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress
from itertools import count

import aiohttp
import psutil
from aiohttp.test_utils import unused_port

from tests.support.waiting import BOUND_SECONDS
from tests.support.web.programs import program

START_SECONDS = 120
OFFLINE = {"network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0}


class Desk:
    """A browser with a mouse and a keyboard."""

    def __init__(self, goto, run, perform):
        self.goto, self.run, self.perform = goto, run, perform

    async def until(self, expression):
        async with asyncio.timeout(BOUND_SECONDS):
            while True:
                if value := await self.run(expression):
                    return value
                await asyncio.sleep(0.05)

    async def sees(self, text):
        await self.until(f"document.body.textContent.includes({json.dumps(text)})")

    async def centre(self, selector, text="", index=0):
        """Once nothing covers it."""
        return await self.until(
            f"""(() => {{
              const element = [...document.querySelectorAll({json.dumps(selector)})]
                .filter(each => each.textContent.startsWith({json.dumps(text)}))[{index}];
              if (!element) return null;
              const box = element.getBoundingClientRect();
              const point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
              return box.width && element.contains(document.elementFromPoint(...point)) && point;
            }})()"""
        )

    async def drag(self, *points):
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        await self.perform({"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]})

    async def press(self, label, selector="button"):
        await self.drag(await self.centre(selector, label))

    async def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self.perform({"type": "key", "id": "keyboard", "actions": keys})


@asynccontextmanager
async def running(*command, **options):
    process = await asyncio.create_subprocess_exec(*command, **options)
    try:
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(process.pid)
            for each in (*parent.children(recursive=True), parent):
                with suppress(psutil.NoSuchProcess):
                    each.terminate()
        await process.communicate()


@asynccontextmanager
async def firefox(session, folder):
    """Through WebDriver BiDi, which it speaks with no driver."""
    path, ids = program("firefox-esr", "firefox"), count()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in OFFLINE.items())
    (folder / "user.js").write_text("\n".join(lines))
    command = path, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"
    async with running(*command, stderr=asyncio.subprocess.PIPE) as process:
        async with asyncio.timeout(START_SECONDS):
            await process.stderr.readuntil(b"BiDi listening on ")
            address = re.sub(r"\s", "", (await process.stderr.readline()).decode())
        async with session.ws_connect(f"{address}/session") as socket:

            async def call(method, **params):
                await socket.send_json({"id": next(ids), "method": method, "params": params})
                answer = await socket.receive_json(timeout=START_SECONDS)
                assert answer["type"] == "success", answer
                return answer["result"]

            async def run(expression):
                told = await call(
                    "script.evaluate",
                    expression=f"JSON.stringify({expression})",
                    target=tab,
                    awaitPromise=False,
                )
                assert told["type"] == "success", told
                return json.loads(told["result"].get("value", "null"))

            await call("session.new", capabilities={})
            tab = {"context": (await call("browsingContext.getTree"))["contexts"][0]["context"]}
            await call("browsingContext.setViewport", viewport={"width": 360, "height": 640}, **tab)
            yield Desk(
                lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
                run,
                lambda source: call("input.performActions", actions=[source], **tab),
            )


@asynccontextmanager
async def webkit(session, folder):
    """WebKitGTK, through its WebDriver. It has no headless mode, so it gets a virtual screen."""
    driver, port = program("WebKitWebDriver"), unused_port()
    address = f"http://127.0.0.1:{port}"

    async def call(path, **body):
        async with session.post(f"{address}/{path}", json=body) as answer:
            assert answer.ok, await answer.text()
            return (await answer.json())["value"]

    homes = (f"XDG_{each}_HOME={folder}" for each in ("CACHE", "CONFIG", "DATA"))
    async with running("env", *homes, program("xvfb-run"), "-a", driver, f"--port={port}"):
        async with asyncio.timeout(START_SECONDS):
            while True:
                with suppress(aiohttp.ClientConnectorError):
                    at = f"session/{(await call('session', capabilities={}))['sessionId']}"
                    break
                await asyncio.sleep(0.1)
        yield Desk(
            lambda url: call(f"{at}/url", url=url),
            lambda expression: call(f"{at}/execute/sync", script=f"return {expression}", args=[]),
            lambda source: call(f"{at}/actions", actions=[source]),
        )
