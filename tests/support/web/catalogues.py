"""Catalogues made from the page's own messages, so that no test depends on a translation."""

import re
from functools import cache
from io import BytesIO
from math import ceil

from babel.messages import Catalog
from babel.messages.pofile import write_po

from data._messages import ROOT, _in_javascript, _in_python

SCRIPTS = sorted(ROOT.glob("bot/web/static/**/*.js"))
SERVER = [
    *(
        path
        for folder in ("bot/web", "bot/games/touch_board")
        for path in ROOT.glob(f"{folder}/**/*.py")
    ),
    *ROOT.glob("core/games/**/*.py"),
    ROOT / "bot/games/rounds/wording.py",
    ROOT / "core/i18n.py",
]


@cache
def messages_in(path):
    extract = _in_javascript if path.suffix == ".js" else _in_python
    return [message for _, message, _, _ in extract(path)]


def longer(message, sign="é"):
    """Each word grows by 40% or more, and ends in the sign."""
    return re.sub(
        r"\{\w+\}|([A-Za-z]+)", lambda m: m[0] + sign * ceil(0.4 * len(m[1] or "")), message
    )


@cache
def long_catalogue(locale):
    """Its plural forms end in é, è and ê."""
    catalogue = Catalog(locale, fuzzy=False)
    for path in (*SCRIPTS, *SERVER):
        for message in messages_in(path):
            if isinstance(message, str):
                string = longer(message)
            else:
                signs = "éèê"[: catalogue.num_plurals]
                string = tuple(longer(message[sign != "é"], sign) for sign in signs)
            catalogue.add(message, string, [(path.relative_to(ROOT).as_posix(), None)])
    written = BytesIO()
    write_po(written, catalogue, include_lineno=False)
    return written.getvalue()
