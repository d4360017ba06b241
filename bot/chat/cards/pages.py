"""Long word lists, a phone's screen at a time."""

from collections.abc import Iterable, Sequence
from typing import Any

from discord import ui

from bot.chat.cards.actions import button
from core.i18n import tr

PAGE_SIZE = 900


def paginate(groups: Iterable[tuple[str, Sequence[str]]], size: int = PAGE_SIZE) -> list[str]:
    """Pages of markdown from headings and their words. A heading repeats where its words run on."""
    pages = [""]
    for heading, words in groups:
        lead = f"\n{heading}\n"
        for word in words:
            if pages[-1] and len(pages[-1]) + len(lead) + len(word) > size:
                pages.append("")
                lead = f"\n{heading}\n"
            pages[-1] += lead + word
            lead = ", "
    return [page.lstrip("\n") for page in pages]


def page_of(
    pages: Sequence[str], page: int, name: str, *arguments: object
) -> tuple[str, list[ui.Button[Any]]]:
    """One page, and buttons that call the action with these arguments and a new page number."""
    page = max(0, min(page, len(pages) - 1))
    if len(pages) == 1:
        return pages[0], []
    place = tr("{page} of {pages}", page=page + 1, pages=len(pages))
    return pages[page], [
        button(tr("Back"), name, *arguments, page - 1, disabled=page == 0),
        button(place, name, *arguments, page, disabled=True),
        button(tr("Next"), name, *arguments, page + 1, disabled=page == len(pages) - 1),
    ]
