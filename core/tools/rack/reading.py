"""Reading a whole search, as both the slash command and the terminal take it."""

import re
from collections.abc import Collection

from core.errors import Refusal
from core.i18n import tr
from core.language import Language
from core.language.typed_letters import typeable
from core.lexicon import FAMILIAR, RARE
from core.tools.rack.finder import Order, Query
from core.tools.rack.notation import Rack, parse_rack, squeezed
from core.tools.rack.pattern import MAX_PATTERN, parse_pattern, parse_through
from core.tools.rack.values import TileGame


def parse_query(
    letters: str,
    pattern: str = "",
    through: str = "",
    *,
    min_length: int | None = None,
    exact: bool = False,
    familiar: bool = False,
    game: TileGame = TileGame.SCRABBLE,
    alphabet: Collection[str] | None = None,
    language: Language,
) -> Query:
    shape = parse_pattern(pattern, alphabet, language=language)
    if not (letters or shape):
        raise Refusal(
            tr(
                "Give some letters, like {letters}, or a crossword pattern, like {pattern}.",
                letters=typeable("RETAINS", language),
                pattern=typeable("C..CK", language),
            )
        )
    return Query(
        parse_rack(letters, alphabet, language=language) if letters else Rack(),
        min_length=min_length,
        exact=exact and bool(letters),
        pattern=shape,
        through=parse_through(through, alphabet, language=language),
        tier=FAMILIAR if familiar else RARE,
        game=game,
        language=language,
    )


def chosen_order(order: Order | None, game: TileGame | None, language: Language) -> Order:
    """By length, unless scores or a game's values were asked for."""
    if (game or order is Order.SCORE) and not language.has_tile_values:
        raise Refusal(tr("I know tile values only for English: leave out the game and the order."))
    return order or (Order.SCORE if game else Order.LENGTH)


def as_crossword(
    letters: str, alphabet: Collection[str] | None = None, *, language: Language
) -> str:
    """The pattern that a rack such as `c..ck` may have been meant as, if it has a gap inside."""
    typed = squeezed(letters, alphabet or language.alphabet, language)
    has_gap = re.fullmatch(r"[\w.?]+", typed) and re.search(r"[._][^\W\d_]", typed)
    fits = has_gap and len(typed) <= MAX_PATTERN
    return parse_pattern(typed, alphabet, language=language) if fits else ""
