"""A party: the touch board alone, with no Discord."""

import asyncio
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress

import segno

from bot.app import App
from bot.runtime.tuning import give_back_large_blocks, tune_for_serving
from bot.settings import Settings
from bot.storage.database import open_database
from bot.storage.unavailable import DatabaseUnavailable
from bot.web.server import serving
from bot.web.site import EVERYWHERE, LOOPBACK, Site, lan_address
from core.errors import Refusal
from core.language import Language


async def host_party(
    settings: Settings, port: int, *, lan: bool, browser: bool, language: Language | None = None
) -> None:
    site = Site(EVERYWHERE, port, lan_address=lan_address()) if lan else Site(LOOPBACK, port)
    if lan and site.lan_address is None:
        raise Refusal("This computer is on no network: join the phones' Wi-Fi, or leave out --lan.")
    stop = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    give_back_large_blocks()
    async with open_database(settings.database) as database:
        app = App(database, wordnet_folder=settings.wordnet)
        try:
            await app.resume()
            code = await app.rooms.open(again=True, language=language)
            tune_for_serving()
            async with serving(app, site) as site:
                _invite(site, code)
                if browser:
                    _open_browser(site.invitation(code, here=True))
                with suppress(asyncio.CancelledError):  # Ctrl+C.
                    await stop.wait()
        except DatabaseUnavailable as error:
            raise Refusal(f"Cannot open a room in {settings.database}: {error}.") from None
        finally:
            await app.close()


def _invite(site: Site, code: str) -> None:
    lines = [f"Room {code} is open: {site.invitation(code, here=True)}"]
    if site.lan_url:
        segno.make_qr(site.invitation(code)).terminal(compact=True, border=2)
        lines.append(f"Phones on this network can scan the code, or open {site.invitation(code)}")
    else:
        lines.append("To let phones on this network join, run it again with --lan.")
    lines.append(f"A screen for the table can open {site.lan_url or site.own_url}#table={code}")
    print(*lines, "Ctrl+C ends the party.", sep="\n", flush=True)  # noqa: T201


def _open_browser(url: str) -> None:
    # With no desktop, Python would start a text browser over the invitation.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
