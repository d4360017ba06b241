"""Phrases that several games and front ends share."""

from core.i18n import mark, trn
from core.language import Language

HELPED = mark(
    "You asked my word tools about this game while it was open, so you play it just for fun:"
    " it earns you no points on the tables."
)


def two_tile_letters(language: Language) -> str:
    """As in `ä = AE, ß = SS`, which nothing on the board would tell."""
    pairs = [f"{c}\xa0=\xa0{tiles.upper()}" for c, tiles in language.folds.items() if tiles[1:]]
    return f"{', '.join(pairs)}." if pairs else ""


def say_points(points: int) -> str:
    return trn("{count} point", "{count} points", points)


def say_words(words: int) -> str:
    return trn("{count} word", "{count} words", words)
