"""A request for made-up words, as a worker runs it."""

from random import Random
from typing import NamedTuple

from core.language import Language
from core.tools.invent import Method, Style, inventor


class InventRequest(NamedTuple):
    wanted: int
    start: str
    length: int | None
    method: Method
    style: Style
    like: tuple[str, ...]
    language: Language


def make_up(request: InventRequest, random: Random) -> list[str]:
    maker = inventor(request.language.lexicon, request.method, request.style, request.like)
    return maker.invent(random, request.wanted, request.start, request.length)
