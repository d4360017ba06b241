"""What fills a slot of a pattern."""

from typing import NamedTuple


class Piece(NamedTuple):
    letters: str
    sources: tuple[str, ...] = ()
    """The words that it was made from, if it comes of the asker's."""
    covers: tuple[str, ...] = ()
    """Those of the asker's words that it brings to mind."""
    merit: float = 0
