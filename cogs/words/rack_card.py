"""A rack's words, as one page or as a file."""

import re
from collections.abc import Iterator
from typing import Any

from discord import ui

from bot.ui.actions import button
from bot.ui.card import Card, TextFile
from bot.ui.text import count
from cogs.words.rack_state import rack_span, remember
from core.invent.decency import is_offensive
from core.lexicon import FAMILIAR, RARE
from core.rack import Found, Order, Query

PAGE_LETTERS = 640
"""About a phone's screen. Marked blanks take up to three times as many characters."""
HEADING_LETTERS = 60
"""A heading takes its own line, and cuts the one before it short."""
FILE_FROM_PAGES = 3

Run = tuple[int, list[str], int, int]
"""A group's length or score, its words, and the span of them that is on one page."""


def page_card(found: Found, order: Order, page: int) -> Card:
    query, options = found.query, remember(found.query)
    if not found.words:
        return Card(_heading(found), _advice(query), [_tier_button(found, order)])
    pages = _pages(found.groups(order))
    page = max(0, min(page, len(pages) - 1))
    body = "\n".join(
        f"**{count(size, order.unit)}** · {len(words):,}\n"
        + re.sub("[A-Z]+", r"**\g<0>**", ", ".join(map(found.spelled, words[first:stop])))
        for size, words, first, stop in pages[page]
    )
    last = len(pages) - 1
    turning = [
        button("Back", "rack", options, order, page - 1, disabled=page == 0),
        button(f"{page + 1} of {len(pages):,}", "rack", options, order, page, disabled=True),
        button("Next", "rack", options, order, page + 1, disabled=page == last),
    ]
    other = Order.SCORE if order is Order.LENGTH else Order.LENGTH
    views = [
        button(f"By {other}", "rack-order", options, other),
        _tier_button(found, order),
        button("File", "rack-file", options, order) if len(pages) >= FILE_FROM_PAGES else None,
    ]
    return Card(_heading(found), body, turning if last else None, views)


def file_card(found: Found, order: Order) -> Card:
    sections = (
        "\n".join([count(size, order.unit), *map(found.spelled, words)])
        for size, words in found.groups(order)
    )
    return Card(_heading(found), TextFile("words.txt", "\n\n".join(sections) + "\n"))


def _pages(groups: list[tuple[int, list[str]]]) -> list[list[Run]]:
    """Spans only, so that a list of 250,000 words costs the formatting of just one page."""
    pages: list[list[Run]] = [[]]
    room = PAGE_LETTERS
    for size, words in groups:
        first, room = 0, room - HEADING_LETTERS
        for at, word in enumerate(words):
            room -= len(word) + 2
            if room < 0:
                if at > first:
                    pages[-1].append((size, words, first, at))
                pages.append([])
                first, room = at, PAGE_LETTERS - HEADING_LETTERS - len(word) - 2
        pages[-1].append((size, words, first, len(words)))
    return pages


def _heading(found: Found) -> str:
    total = count(len(found.words), "word") if found.words else "No words"
    lines = [f"### {total}", rack_span(found.query.rack)]
    if conditions := " · ".join(_conditions(found.query)):
        lines.append(f"-# {conditions}")
    return "\n".join(lines)


def _conditions(query: Query) -> Iterator[str]:
    if query.rack.dice:
        yield query.rack.dice.label
    if query.exact:
        yield "every tile"
    if query.min_length:
        yield f"{query.min_length}+ letters"
    if query.pattern:
        yield f"like {_shape(query.pattern)}"
    if query.through:
        yield f"through {_shape(query.through)}"
    if query.tier < RARE:
        yield "familiar words"
    if query.rack.blanks:
        yield "capitals are blanks"


def _shape(symbols: str) -> str:
    return "your letters" if is_offensive(symbols) else f"`{symbols.upper()}`"


def _tier_button(found: Found, order: Order) -> ui.Button[Any] | None:
    options = remember(found.query)
    if found.query.tier < RARE:
        return button("All words", "rack-tier", options, order, RARE)
    return button("Familiar", "rack-tier", options, order, FAMILIAR) if found.words else None


def _advice(query: Query) -> str:
    if query.pattern:
        return (
            "A pattern is the whole word, spelled from your tiles. Add `*` for more letters,"
            " and put letters that are already on the table in **through**."
        )
    if query.exact:
        return "No word uses every tile: leave out **exact** to see shorter ones."
    if query.through:
        return "No word runs through those letters: check **through**, or add a `?`."
    if query.shortest > 2:
        return f"None has {query.shortest} letters or more: try a lower **min_length**, or a `?`."
    return "Try adding a blank, `?`."
