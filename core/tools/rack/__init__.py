"""What can I spell with these tiles?

A *rack* is plain letters, *blanks* that stand for any letter, and *cubes* that show any one of
their *faces*. A *shelf* is the words of one length. A *word set* is an int with one bit for each
word of a shelf, so that one `&` asks a question of every word at once.
"""

from core.tools.rack.finder import Found, Order, Query, find, hidden_two_letter_words
from core.tools.rack.notation import Rack, parse_rack
from core.tools.rack.pattern import parse_pattern, parse_through
from core.tools.rack.reading import as_crossword, parse_query
from core.tools.rack.values import TileGame

__all__ = [
    "Found",
    "Order",
    "Query",
    "Rack",
    "TileGame",
    "as_crossword",
    "find",
    "hidden_two_letter_words",
    "parse_pattern",
    "parse_query",
    "parse_rack",
    "parse_through",
]
