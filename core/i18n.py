"""Saying things in the reader's language, through the gettext catalogues in `data/locales`.

A *locale* is the language of the bot's sentences, and has nothing to do with that of a game's
words. A front end sets it for the task that it runs; until one does, everything is English.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Literal

import data

SOURCE = "en"
TRANSLATED = ("es", "fr", "de", "pt_BR")
_BY_LANGUAGE = {name[:2]: name for name in (SOURCE, *TRANSLATED)}

_locale = ContextVar("locale", default=SOURCE)


@lru_cache(maxsize=256)  # It is asked for every message.
def spoken(locale: str | None) -> str | None:
    """The catalogue that suits a tag such as `es-419`, if the bot speaks that language."""
    return _BY_LANGUAGE.get((locale or "").replace("_", "-").partition("-")[0].lower())


def current_locale() -> str:
    return _locale.get()


def speak(locale: str) -> None:
    """For the rest of the current task, and the tasks and threads that it starts."""
    _locale.set(locale)


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    before = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(before)


def mark(message: str) -> str:
    """Put a constant into the catalogues. Whoever shows it passes it to `tr`."""
    return message


def tr(message: str, /, **values: object) -> str:
    """A whole sentence or label, with `{name}` for each value."""
    translated = _current().gettext(message)
    return translated.format_map(values) if values else translated


def trc(context: str, message: str, /, **values: object) -> str:
    """For a message that is spelt like another in English, but means something else."""
    return _current().pgettext(context, message).format_map(values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which is `{count}` in the message."""
    values["count"] = number(count)
    return _current().ngettext(singular, plural, count).format_map(values)


def number(value: float, decimals: int = 0) -> str:
    """With the reader's separators."""
    if (not decimals and 0 <= value <= 999) or (name := _name()) == SOURCE:
        return f"{value:,.{decimals}f}"
    from babel.numbers import format_decimal

    return format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), name)


def percentage(share: float) -> str:
    if (name := _name()) == SOURCE:
        return f"{share:.0%}"
    from babel.numbers import format_percent

    return format_percent(share, locale=name)


def short_date(day: date) -> str:
    """As in `Mon 5 Jan`."""
    if (name := _name()) == SOURCE:
        return f"{day:%a} {day.day} {day:%b}"
    from babel.dates import format_skeleton

    return format_skeleton("MMMEd", day, locale=name)


def month_and_year(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "LLLL y", locale=_name())


def all_of(items: Sequence[str]) -> str:
    """As in `A, B and C`."""
    return _joined(items, "standard")


def one_of(items: Sequence[str]) -> str:
    """As in `A, B or C`."""
    return _joined(items, "or")


def _joined(items: Sequence[str], style: Literal["standard", "or"]) -> str:
    from babel.lists import format_list

    # American English would put a comma before the last item.
    return format_list(items, style, "en_GB" if (name := _name()) == SOURCE else name)


def _name() -> str:
    return spoken(_locale.get()) or SOURCE


def _current() -> NullTranslations:
    return catalogue(spoken(_locale.get()) or SOURCE)


@cache
def catalogue(name: str) -> NullTranslations:
    """Compiled on first use, so that no built file can fall behind its source."""
    if name == SOURCE:
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(data.read_bytes(f"locales/{name}.po"))))
    return GNUTranslations(BytesIO(compiled.getvalue()))
