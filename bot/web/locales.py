"""Which locale a page speaks, and its share of that locale's catalogue."""

from gettext import c2py
from io import BytesIO

import orjson
from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

import data
from core.i18n import SOURCE, speaking, spoken

_PAGE_SOURCES = "bot/web/static/"
_COUNTS = (*range(200), 1_000_000)
"""The page may not evaluate Plural-Forms, so it is told the form of each of these counts.

Any other takes that of 100 plus its last two digits, or of a million if it is a multiple of one.
"""


def locale_for(accept_language: str) -> str:
    """The first that the bot speaks. A browser lists them in its user's order."""
    tags = (each.partition(";")[0].strip() for each in accept_language.split(","))
    return next(filter(None, map(spoken, tags)), SOURCE)


@web.middleware
async def speak_to_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A page names its locale, since not every browser sends its languages with a socket."""
    wishes = request.query.get("locale") or request.headers.get(hdrs.ACCEPT_LANGUAGE, "")
    with speaking(locale_for(wishes)):
        return await handler(request)


def page_catalogue(locale: str) -> bytes:
    """As JSON. Reading a catalogue is slow, so call it in a thread."""
    from babel.messages import Catalog
    from babel.messages.pofile import read_po

    source = None if locale == SOURCE else BytesIO(data.read_bytes(f"locales/{locale}.po"))
    catalogue = read_po(source) if source else Catalog()
    messages = {
        each.id[0] if each.pluralizable else each.id: each.string
        for each in catalogue
        if each.string
        and not each.fuzzy
        and any(path.startswith(_PAGE_SOURCES) for path, _ in each.locations)
    }
    forms = list(map(c2py(catalogue.plural_expr), _COUNTS))
    return orjson.dumps({"messages": messages, "forms": forms})
