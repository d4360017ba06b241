"""A rack search as a worker runs it: cut down to one page, with what the guard needs."""

from dataclasses import replace
from typing import NamedTuple

from core.games.shared.spoilers import (
    Lookup,
    Sample,
)
from core.lexicon import RARE
from core.tools.rack import Found, Order, Query, find, hidden_two_letter_words
from core.tools.rack.values import tile_score

PAGE_LETTERS = 640
"""About a phone's screen. Marked blanks take up to three times as many characters."""
HEADING_LETTERS = 60
"""A heading takes its own line, and cuts the one before it short."""
_HAYSTACK = 3000
"""Among this many words, no single one is given away."""

Run = tuple[int, list[str], int, int]
"""A group's length or score, its words, and the span of them that is on one page."""


class Group(NamedTuple):
    size: int
    """The length or score that its words share."""
    total: int
    shown: list[str]
    """As they are written, with blanks as capitals."""


class RackPage(NamedTuple):
    query: Query
    order: Order
    total: int
    groups: list[Group]
    page: int = 0
    pages: int = 1
    hidden: tuple[str, ...] = ()
    """Two-letter plays that the default length left out, the dearest or best known first."""


def search_page(query: Query, order: Order, page: int | None) -> tuple[RackPage, Lookup]:
    lexicon = query.language.lexicon
    found, hidden = find(query, lexicon), hidden_two_letter_words(query, lexicon)
    if query.has_values:
        hidden.sort(key=lambda word: -tile_score(word, query.game))
    else:
        hidden.sort(key=lambda word: lexicon.tier(word) or RARE)
    shown = page_of(found, order, page)._replace(hidden=tuple(map(lexicon.spelling, hidden)))
    return shown, _lookup(found)


def search_all(query: Query, order: Order) -> tuple[RackPage, Lookup]:
    found = find(query, query.language.lexicon)
    return all_of(found, order), _lookup(found)


def _lookup(found: Found) -> Lookup:
    """A narrowed search stands for the whole rack's too, which it could list piece by piece."""
    query, lists = found.query, [found.words]
    widest = Query(query.rack, through=query.through, language=query.language)
    if query.rack and widest != replace(query, game=widest.game):
        lists.append(find(widest, query.language.lexicon).words)
    shown = found.words if len(found.words) < _HAYSTACK else ()
    return Lookup(
        language=query.language, query=query, found=tuple(map(Sample.of, lists)), shown=shown
    )


def page_of(found: Found, order: Order, page: int | None) -> RackPage:
    """With no `page`, the first that has a two-letter word."""
    pages = _pages(found.groups(order))
    if page is None:
        lengths = ((len(w) for _, words, a, b in runs for w in words[a:b]) for runs in pages)
        page = next((number for number, each in enumerate(lengths) if 2 in each), 0)
    page = max(0, min(page, len(pages) - 1))
    groups = [
        Group(size, len(words), list(map(found.spelled, words[first:stop])))
        for size, words, first, stop in pages[page]
    ]
    return RackPage(found.query, order, len(found.words), groups, page, len(pages))


def all_of(found: Found, order: Order) -> RackPage:
    groups = [
        Group(size, len(words), list(map(found.spelled, words)))
        for size, words in found.groups(order)
    ]
    return RackPage(found.query, order, len(found.words), groups)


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
