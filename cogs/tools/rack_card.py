"""A rack's words, as one page or as a file."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from discord import ui

from bot.chat.cards.actions import button
from bot.chat.cards.card import Card, TextFile
from bot.chat.cards.text import listed
from bot.tools.rack import RackPage
from cogs.tools.long_state import code_of
from cogs.tools.rack_state import rack_span
from core.games.shared.wording import say_points, say_words
from core.i18n import number, tr, trn
from core.language import Language
from core.lexicon import FAMILIAR, RARE
from core.tools.invent.decency import is_offensive
from core.tools.rack import Order, Query, TileGame

FILE_FROM_PAGES = 3
_HIDDEN_LIMIT = 22


def page_card(shown: RackPage, options: str, crossword: str = "") -> Card:
    query, order, total, groups, page, pages, hidden = shown
    top = _heading(shown), _crossword_offer(crossword, query.language)
    some = listed([word.upper() for word in hidden], _HIDDEN_LIMIT)
    left_out = "-# " + tr("Two-letter words are left out: {words}", words=some) if hidden else None
    two_letters = button(_size(2, Order.LENGTH), "rack-short", options, order) if hidden else None
    if not total:
        return Card(*top, left_out or _advice(query), [_tier_button(shown, options), two_letters])
    body = "\n".join(
        f"**{_size(size, order)}** · {number(in_all)}\n"
        + (_bold_capitals(", ".join(words)) if query.rack.blanks else ", ".join(words))
        for size, in_all, words in groups
    )
    place = tr("{page} of {pages}", page=page + 1, pages=number(pages))
    turning = [
        button(tr("Back"), "rack", options, order, page - 1, disabled=page == 0),
        button(place, "rack", options, order, page, disabled=True),
        button(tr("Next"), "rack", options, order, page + 1, disabled=page == pages - 1),
    ]
    views = [
        _order_button(order, options) if query.has_values else None,
        _tier_button(shown, options),
        # Translators: a button that sends the words as a text file.
        button(tr("File"), "rack-file", options, order) if pages >= FILE_FROM_PAGES else None,
    ]
    tile_games = [two_letters, _game_button(query, options) if order is Order.SCORE else None]
    return Card(*top, body, turning if pages > 1 else None, views, left_out, tile_games)


def _size(size: int, order: Order) -> str:
    return (
        say_points(size) if order is Order.SCORE else trn("{count} letter", "{count} letters", size)
    )


def _bold_capitals(text: str) -> str:
    runs = ((is_capital, "".join(run)) for is_capital, run in groupby(text, str.isupper))
    return "".join(f"**{run}**" if is_capital else run for is_capital, run in runs)


def _crossword_offer(pattern: str, language: Language) -> ui.Section[Any] | None:
    if not pattern:
        return None
    press = button(tr("Crossword"), "rack-crossword", pattern, *code_of(language))
    if shape := _shape(pattern, language):
        return ui.Section(
            tr("Did you mean {pattern} in that order?", pattern=shape), accessory=press
        )
    return ui.Section(tr("Did you mean your letters in that order?"), accessory=press)


def _order_button(order: Order, options: str) -> ui.Button[Any]:
    if order is Order.LENGTH:
        return button(tr("By score"), "rack-order", options, Order.SCORE)
    return button(tr("By length"), "rack-order", options, Order.LENGTH)


def _game_button(query: Query, options: str) -> ui.Button[Any]:
    name, other = (
        ("WWF", TileGame.WWF)
        if query.game is TileGame.SCRABBLE
        else ("Scrabble", TileGame.SCRABBLE)
    )
    # Translators: the values of the tiles in a game such as Scrabble.
    return button(tr("{game} values", game=name), "rack-game", options, other)


def file_card(shown: RackPage) -> Card:
    sections = ("\n".join([_size(size, shown.order), *words]) for size, _, words in shown.groups)
    return Card(_heading(shown), TextFile("words.txt", "\n\n".join(sections) + "\n"))


def _heading(found: RackPage) -> str:
    total = say_words(found.total) if found.total else tr("No words")
    lines = [f"### {total}", *([rack_span(found.query.rack)] if found.query.rack else [])]
    if conditions := " · ".join(_conditions(found.query, found.order)):
        lines.append(f"-# {conditions}")
    return "\n".join(lines)


def _conditions(query: Query, order: Order) -> Iterator[str]:
    if not query.language.is_default:
        yield query.language.name
    if query.rack.dice:
        yield tr(query.rack.dice.label)
    if query.exact:
        # Translators: this and the next few are the conditions of a search, in a row.
        yield tr("every tile")
    if query.min_length:
        yield tr("{shortest}+ letters", shortest=query.min_length)
    if query.pattern:
        shape = _shape(query.pattern, query.language)
        # Translators: words of this shape.
        yield tr("like {pattern}", pattern=shape) if shape else tr("like your letters")
    if query.through:
        shape = _shape(query.through, query.language)
        # Translators: words that run through these letters on the table.
        yield tr("through {letters}", letters=shape) if shape else tr("through your letters")
    if query.tier < RARE:
        yield tr("well-known words")
    if query.rack.blanks:
        yield tr("capitals are blanks")
    if order is Order.SCORE and query.allows_bonus:
        game = query.game
        yield tr("{game} values, +{bonus} for seven tiles", game=game.label, bonus=game.bonus)
    elif order is Order.SCORE:
        yield tr("{game} values", game=query.game.label)


def _shape(symbols: str, language: Language) -> str | None:
    """None if it is better not repeated."""
    return None if is_offensive(symbols, language=language) else f"`{symbols.upper()}`"


def _tier_button(found: RackPage, options: str) -> ui.Button[Any] | None:
    order = found.order
    if found.query.tier < RARE:
        return button(tr("All words"), "rack-tier", options, order, RARE)
    # Translators: a button that keeps only the well-known words.
    return button(tr("Well-known"), "rack-tier", options, order, FAMILIAR) if found.total else None


def _advice(query: Query) -> str:
    if query.is_crossword:
        return tr("A pattern is the whole word: check its length, or add `*` for more letters.")
    if query.pattern:
        # Translators: here and below, a bold word is the name of an option, and stays.
        return tr(
            "A pattern is the whole word, spelled from your tiles. Add `*` for more letters,"
            " and put letters that are already on the table in **through**."
        )
    if query.exact:
        return tr("No word uses every tile: leave out **exact** to see shorter ones.")
    if query.through:
        return tr("No word runs through those letters: check **through**, or add a `?`.")
    if query.shortest > 2:
        return tr(
            "None has {shortest} letters or more: try a lower **min_length**, or a `?`.",
            shortest=query.shortest,
        )
    return tr("Try adding a blank, `?`.")
