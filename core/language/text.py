"""Turning what people type into plain lower-case words."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import takewhile
from string import ascii_lowercase

ENGLISH = frozenset(ascii_lowercase)
ITEM_NUMBER = r"(?:\(?\d{1,6}[.):](?!\d)|#\d{1,6}\b)"
"""A pattern for the number before an item, as in `1.`, `2)` or `#3`."""
_SEPARATORS = str.maketrans(dict.fromkeys(",;./|、。", " "))
WRAPPING = "!?¡¿:\"'‘’‚“”„«»‹›()[]*_-•`~"


def fold(text: str) -> str:
    """Lower case, with full-width forms made plain and invisible formatting marks removed."""
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKC", text).lower()
    return "".join(c for c in plain if unicodedata.category(c) != "Cf")


def without_accents(word: str) -> str:
    """Phones correct `cafe` to `café`; the English list spells it plain."""
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFD", word)
    return unicodedata.normalize("NFC", "".join(c for c in letters if not "\u0300" <= c < "\u0370"))


def without_item_numbers(text: str) -> str:
    """`1. act 2. ape` is a list of two words."""
    return re.sub(rf"(?<![^\s,;]){ITEM_NUMBER}", " ", text)


def split_words(text: str, *, distinct: bool = True) -> list[str]:
    """The words of a typed list, in order. What is left may still hold non-letters."""
    words = (word.strip(WRAPPING) for word in fold(text).translate(_SEPARATORS).split())
    return list(dict.fromkeys(filter(None, words)) if distinct else filter(None, words))


def one_letter_away(word: str, letters: Iterable[str]) -> Iterator[str]:
    """The word with a letter dropped, and with one of `letters` added or put in another's place."""
    for at in range(len(word) + 1):
        head, tail, rest = word[:at], word[at:], word[at + 1 :]
        yield head + rest
        for letter in letters:
            yield head + letter + tail
            yield head + letter + rest


def shared_start(one: str, other: str) -> int:
    """How many first letters they have in common."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def shared_end(one: str, other: str) -> int:
    return shared_start(one[::-1], other[::-1])


def count_of(number: int, noun: str) -> str:
    """In English, for the terminal."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
