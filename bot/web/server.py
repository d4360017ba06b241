"""The aiohttp application: its files, its guards, and listening."""

import asyncio
import gzip
import logging
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from functools import partial
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import PurePath

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

import data
from bot.app import App
from bot.pictures.fonts import FONTS, font_faces
from bot.web.connections import Connection, Connections
from bot.web.limits import IDLE_SECONDS, MAX_MESSAGE_BYTES
from bot.web.locales import page_catalogue, speak_to_page
from bot.web.room_joining import RoomJoining
from bot.web.site import Site
from bot.web.sockets import Sockets
from core.errors import Refusal
from core.i18n import current_locale, mark, tr

log = logging.getLogger(__name__)

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " font-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cache-Control": "no-cache",
    "Referrer-Policy": "same-origin",
    "Server": "Tumbleword",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_NEEDS_SCRIPTS = mark("The touch board needs JavaScript.")


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A public port meets malformed requests, and phones that vanish in the middle of one."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError | ConnectionError)


def page_files() -> dict[str, bytes]:
    """All that a browser may load, by name, but for a catalogue."""
    static = (files("bot.web") / "static").iterdir()
    found = {
        each.name: each.read_bytes() for each in static if PurePath(each.name).suffix in _TYPES
    }
    found["style.css"] += font_faces().encode()
    return found | {name: data.read_bytes(f"fonts/{name}") for name in FONTS}


def _file(name: str, body: bytes) -> Handler:
    packed, tag = gzip.compress(body), f'W/"{sha256(body).hexdigest()[:16]}"'
    headers = {
        "Content-Type": _TYPES[PurePath(name).suffix],
        "ETag": tag,
        "Vary": "Accept-Encoding, Accept-Language",
    }

    async def get(request: web.Request) -> web.Response:
        if request.headers.get(hdrs.IF_NONE_MATCH) == tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=body, headers=headers)

    return get


def _localised_file(name: str, make: Callable[[str], bytes]) -> Handler:
    """Made for each locale when that is first asked for."""
    made: dict[str, Handler] = {}
    making = asyncio.Lock()

    async def get(request: web.Request) -> web.StreamResponse:
        async with making:
            if (locale := current_locale()) not in made:
                made[locale] = _file(name, await asyncio.to_thread(make, locale))
        return await made[locale](request)

    return get


def _index(page: bytes, locale: str) -> bytes:
    """Its scripts take the locale from it, and say everything else."""
    html = page.decode().replace('lang="en"', f'lang="{locale.replace("_", "-")}"')
    return html.replace(_NEEDS_SCRIPTS, escape(tr(_NEEDS_SCRIPTS))).encode()


def _guard(site: Site) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get(hdrs.HOST, "")
        if not site.answers_to(host):
            raise web.HTTPMisdirectedRequest(text=tr("The touch board does not go by that name."))
        acts = request.method == hdrs.METH_POST or request.path == "/socket"
        if acts and not site.is_own_page(request.headers.get(hdrs.ORIGIN), host):
            raise web.HTTPForbidden(text=tr("Only the touch board's own page may ask that."))
        return await handler(request)

    return guard


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _retire_connection(request: web.Request, response: web.StreamResponse) -> None:
    """So that a browser or proxy never sends a request on one that is about to be cut off."""
    if hdrs.UPGRADE not in response.headers and not Connection.of(request).may_be_reused:
        response.force_close()
        response.headers[hdrs.CONNECTION] = "close"


def _application(app: App, site: Site, connections: Connections) -> web.Application:
    application = web.Application(
        middlewares=[speak_to_page, _guard(site)], client_max_size=MAX_MESSAGE_BYTES
    )
    sockets, joining = Sockets(app, site, connections), RoomJoining(app.rooms, site)
    router = application.router
    router.add_get("/socket", sockets.serve)
    router.add_get("/door", joining.describe)
    router.add_post("/door", joining.join)
    bodies = page_files()
    router.add_get("/", _localised_file("index.html", partial(_index, bodies.pop("index.html"))))
    router.add_get("/messages.json", _localised_file("messages.json", page_catalogue))
    for name, body in bodies.items():
        router.add_get(f"/{name}", _file(name, body))
    application.on_response_prepare.extend([_add_headers, _retire_connection])
    application.on_shutdown.append(sockets.close)
    return application


@asynccontextmanager
async def serving(app: App, site: Site) -> AsyncIterator[None]:
    """Serve the page for an application that has been resumed."""
    log.addFilter(_is_our_fault)
    connections = Connections()
    runner = web.AppRunner(
        _application(app, site, connections),
        access_log=None,
        logger=log,
        shutdown_timeout=1,
        keepalive_timeout=IDLE_SECONDS,
    )
    await runner.setup()
    assert runner.server
    try:
        try:
            listener = await connections.listen(runner.server, site.host, site.port)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            remedy = "--port" if site.has_rooms else "TUMBLEWORD_WEB_HOST or TUMBLEWORD_WEB_PORT"
            raise Refusal(
                f"Cannot listen on {site.host}:{site.port} ({cause}): choose another with {remedy}."
            ) from None
        site.port = listener.sockets[0].getsockname()[1]
        with closing(listener):
            yield
    finally:
        await runner.cleanup()
        connections.drop_all()
