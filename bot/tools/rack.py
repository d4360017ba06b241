"""A rack search as a worker runs it: checked against games in play, and cut down to one page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.errors import Refusal
from core.games.shared.spoilers import IN_A_QUIZ, SecretWords, check_words, hints_at, stems
from core.i18n import tr
from core.lexicon import RARE, Lexicon
from core.tools.rack import Found, Order, Query, find, hidden_two_letter_words
from core.tools.rack.values import tile_score

PAGE_LETTERS = 640
"""About a phone's screen. Marked blanks take up to three times as many characters."""
HEADING_LETTERS = 60
"""A heading takes its own line, and cuts the one before it short."""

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


def search_page(
    query: Query,
    order: Order,
    page: int | None,
    secrets: Sequence[SecretWords],
    choices: Sequence[str],
) -> RackPage:
    shown = page_of(_guarded(query, secrets, choices), order, page)
    lexicon = query.language.lexicon
    hidden = hidden_two_letter_words(query, lexicon)
    if query.has_values:
        hidden.sort(key=lambda word: -tile_score(word, query.game))
    else:
        hidden.sort(key=lambda word: lexicon.tier(word) or RARE)
    return shown._replace(hidden=tuple(map(lexicon.spelling, hidden)))


def search_all(
    query: Query, order: Order, secrets: Sequence[SecretWords], choices: Sequence[str]
) -> RackPage:
    return all_of(_guarded(query, secrets, choices), order)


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


def _guarded(query: Query, secrets: Sequence[SecretWords], choices: Sequence[str]) -> Found:
    """Whether a narrowed search is refused must not depend on the secret, or it would tell it."""
    _check_quiz(query, choices)
    lexicon = query.language.lexicon
    widest = Query(query.rack, through=query.through, language=query.language)
    for secret in secrets:
        if (query.pattern or query.through) and any(_may_fit(query, key) for key in secret.keys):
            raise Refusal(secret.refusal)
    if secrets and query.rack and widest != replace(query, game=widest.game):
        check_words(find(widest, lexicon).words, secrets)
    found = find(query, lexicon)
    check_words(found.words, secrets)
    return found


def _check_quiz(query: Query, choices: Sequence[str]) -> None:
    if not choices:
        return
    # As if every choice were real, so that the refusal does not tell which one is.
    as_if_real = Lexicon.from_words([*choices, *(f"{c}s" for c in choices), *stems(choices)])
    spells_one = find(replace(query, exact=False, min_length=2, tier=RARE), as_if_real).words
    letters = ("".join(filter(str.isalpha, shape)) for shape in (query.pattern, query.through))
    if spells_one or any(hints_at(each, choices) for each in letters if each):
        raise Refusal(tr(IN_A_QUIZ))


def _may_fit(query: Query, key: str) -> bool:
    """Whether the search could give a scramble's word, going only by the letters on show."""
    squares = query.pattern.replace("*", "")
    has_room = len(squares) <= len(key) if "*" in query.pattern else len(squares) in (0, len(key))
    fixed = (Counter(filter(str.isalpha, shape)) for shape in (query.pattern, query.through))
    if not has_room or any(letters - Counter(key) for letters in fixed):
        return False
    tiles = replace(query.rack, letters=query.rack.letters + query.table_letters)
    return query.is_crossword or bool(find(Query(tiles), Lexicon.from_words([key])).words)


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
