"""All that a browser may load: the page's files, its fonts, and what is made for each locale."""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from html import escape
from pathlib import Path

from aiohttp import ETag, hdrs, web
from aiohttp.typedefs import Handler

import data
from bot.pictures.fonts import FONTS, font_faces
from bot.web.locales import page_catalogue
from core.i18n import current_locale, mark, tr

_STATIC = Path(__file__).parent / "static"
_FONTS = Path(data.__file__).parent / "fonts"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_VARY = {"Vary": "Accept-Encoding, Accept-Language"}
_SENTENCES = (
    mark("The touch board needs JavaScript."),
    mark("Loading… If this takes long, check the Wi-Fi."),
)


def file_routes() -> list[web.RouteDef]:
    """A route for each file, so that no visitor's path ever reaches the disk."""
    paths = {
        each.relative_to(_STATIC).as_posix(): each
        for each in _STATIC.rglob("*")
        if each.suffix in _TYPES
    } | {name: _FONTS / name for name in FONTS}
    return [
        web.get("/", _generated("text/html; charset=utf-8", _index)),
        web.get("/messages.json", _generated("application/json", page_catalogue)),
        web.get("/fonts.css", _generated(_TYPES[".css"], lambda _: font_faces().encode())),
        *(web.get(f"/{name}", partial(_send_file, path)) for name, path in paths.items()),
    ]


async def _send_file(path: Path, request: web.Request) -> web.FileResponse:
    response = web.FileResponse(path, headers=_VARY | {"Content-Type": _TYPES[path.suffix]})
    # aiohttp would also compress a part of a file, or the empty body of a 304 or a HEAD.
    conditions = (hdrs.IF_NONE_MATCH, hdrs.IF_MODIFIED_SINCE, hdrs.RANGE)
    if request.method == hdrs.METH_GET and not any(each in request.headers for each in conditions):
        response.enable_compression()
    return response


def _generated(content_type: str, make: Callable[[str], bytes]) -> Handler:
    """Made for each locale when that is first asked for."""
    made, making = cache(make), asyncio.Lock()

    async def get(request: web.Request) -> web.Response:
        async with making:
            body = await asyncio.to_thread(made, current_locale())
        response = web.Response(body=body, headers=_VARY | {"Content-Type": content_type})
        response.etag = tag = ETag(sha256(body).hexdigest()[:16], is_weak=True)
        if tag in (request.if_none_match or ()):
            return web.Response(status=304, headers=response.headers)
        response.enable_compression()
        return response

    return get


def _index(locale: str) -> bytes:
    """Its scripts take the locale from it, and say everything else."""
    html = (_STATIC / "index.html").read_text("utf-8")
    html = html.replace('lang="en"', f'lang="{locale.replace("_", "-")}"')
    for sentence in _SENTENCES:
        html = html.replace(sentence, escape(tr(sentence)))
    return html.encode()
