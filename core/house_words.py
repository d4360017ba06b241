"""A server's own allowed and banned words."""

import re
from dataclasses import replace

from core.errors import Refusal, quoted
from core.lexicon import is_slur
from core.referee import HouseRules
from core.text import ENGLISH, split_words, without_accents

MAX_HOUSE_WORDS = 10_000
MAX_LETTERS = 40


def read_house_words(text: str) -> frozenset[str]:
    words = split_words(without_accents(text))
    if not words:
        raise Refusal("That list holds no words: separate them with spaces, commas or lines.")
    for word in words:
        if not ENGLISH.issuperset(word):
            raise Refusal(f"{quoted(word)} cannot be spelt with tiles, which show only A to Z.")
        if len(word) > MAX_LETTERS:
            raise Refusal(f"{quoted(word)} is over the limit of {MAX_LETTERS} letters.")
    return frozenset(words)


def read_ban_file(text: str) -> tuple[frozenset[str], int]:
    """Its words, and how many entries were skipped because no tiles could spell them.

    Ready-made lists hold phrases, whose single words must not be banned: `big black`.
    """
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) < 2:
        return read_house_words(text), 0
    entries = (split_words(entry) for line in lines for entry in re.split("[,;\t]", line))
    phrases = [without_accents(" ".join(words)) for words in entries if words]
    words = [p for p in phrases if ENGLISH.issuperset(p) and len(p) <= MAX_LETTERS]
    return frozenset(words), len(phrases) - len(words)


def amended(
    house: HouseRules, allow: frozenset[str], ban: frozenset[str], remove: frozenset[str]
) -> HouseRules:
    """A word is on one list at most, so allowing a banned word moves it."""
    if any(map(is_slur, allow)):
        raise Refusal("That list holds a slur, which cannot be allowed.")
    if both := allow & ban:
        raise Refusal(f"{quoted(min(both))} cannot be both allowed and banned.")
    allowed = (house.allowed | allow) - ban - remove
    banned = (house.banned | ban) - allow - remove
    if max(len(allowed), len(banned)) > MAX_HOUSE_WORDS:
        raise Refusal(f"A server can allow {MAX_HOUSE_WORDS:,} words and ban as many, but no more.")
    return replace(house, allowed=allowed, banned=banned)
