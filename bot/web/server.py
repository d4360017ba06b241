"""The aiohttp application: its routes, its guards, and listening."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from bot.app import App
from bot.web.connections import Connection, Connections
from bot.web.files import file_routes
from bot.web.limits import IDLE_SECONDS, MAX_MESSAGE_BYTES
from bot.web.locales import speak_to_page
from bot.web.room_joining import RoomJoining
from bot.web.site import Site
from bot.web.sockets import Sockets
from core.errors import Refusal
from core.i18n import tr

log = logging.getLogger(__name__)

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


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A public port meets malformed requests, and phones that vanish in the middle of one."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError | ConnectionError)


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
    joining = RoomJoining(app, site)
    sockets = Sockets(app, site, connections, joining)
    router = application.router
    router.add_get("/socket", sockets.serve)
    router.add_get("/door", joining.describe)
    router.add_post("/door", joining.join)
    router.add_routes(file_routes())
    application.on_response_prepare.extend([_add_headers, _retire_connection])
    application.on_shutdown.append(sockets.close)
    return application


@asynccontextmanager
async def serving(app: App, site: Site) -> AsyncIterator[Site]:
    """Serve the page for an application that has been resumed. Gives the site with its port."""
    log.addFilter(_is_our_fault)
    connections = Connections()

    def new_protocol() -> asyncio.Protocol:
        assert runner.server
        return runner.server()

    try:
        listener = await connections.bind(new_protocol, site.host, site.port)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        remedy = "--port" if site.has_rooms else "TUMBLEWORD_WEB_HOST or TUMBLEWORD_WEB_PORT"
        raise Refusal(
            f"Cannot listen on {site.host}:{site.port} ({cause}): choose another with {remedy}."
        ) from None
    site = replace(site, port=listener.sockets[0].getsockname()[1])
    runner = web.AppRunner(
        _application(app, site, connections),
        access_log=None,
        logger=log,
        shutdown_timeout=1,
        keepalive_timeout=IDLE_SECONDS,
    )
    try:
        with closing(listener):
            await runner.setup()
            await listener.start_serving()
            yield site
    finally:
        await runner.cleanup()
        connections.drop_all()
