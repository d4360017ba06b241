"""Word lists: the shipped one, a user's file, and a server's own words.

`Lexicon` is written beside `Language`, since each holds the other.
"""

from pathlib import Path

from core.language import EN, Lexicon
from core.word_index import COMMON, FAMILIAR, RARE, STANDARD

__all__ = ["COMMON", "FAMILIAR", "RARE", "STANDARD", "Lexicon", "load_lexicon", "shipped_lexicon"]


def shipped_lexicon() -> Lexicon:
    """The shipped English list, which holds no slurs."""
    return EN.lexicon


def load_lexicon(path: Path | None = None) -> Lexicon:
    """The words of a file, unfiltered, or else the shipped list."""
    from core.lexicon.word_list import read_word_file

    return shipped_lexicon() if path is None else Lexicon.from_words(read_word_file(path, EN).words)
