"""A request for made-up words, as a worker runs it."""

from random import Random
from typing import NamedTuple

from core.language import EN, Language
from core.tools.invent import Method, Style, inventor


class Wish(NamedTuple):
    wanted: int
    start: str
    length: int | None
    method: Method
    style: Style
    like: tuple[str, ...] = ()
    language: Language = EN


def make_up(wish: Wish) -> list[str]:
    maker = inventor(wish.language.lexicon, wish.method, wish.style, wish.like)
    return maker.invent(Random(), wish.wanted, wish.start, wish.length)
