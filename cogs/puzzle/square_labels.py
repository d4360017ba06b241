"""Labels that each take one square of the font, so that a grid's columns of buttons line up.

A button is as wide as its label. A to Z have full-width forms. Any other letter is padded with
spaces of a fixed width, which makes it about as wide. Qu has no such form, and shows as Q.
"""

from core.language.text import without_accents

_FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("A"), ord("z") + 1)}
_HAIR, _SIXTH, _QUARTER, _THIRD = "\u200a\u2006\u2005\u2004"
_KEEPER = "\u200b"
"""It has no width, and is not trimmed from the end of a label as a space would be."""
_WIDE, _WIDE_SMALL, _NARROW = "ÆЖМФШЩЫЮ", "æжмфшщыю", "IiІіł"


def square(letter: str) -> str:
    if letter.isascii():
        return letter.translate(_FULL_WIDTH)
    if letter in _WIDE:
        pad = _HAIR
    elif without_accents(letter) in _NARROW:
        pad = _THIRD
    else:
        pad = _SIXTH if letter.isupper() or letter in _WIDE_SMALL else _QUARTER
    return f"{_KEEPER}{pad}{letter}{pad}{_KEEPER}"
