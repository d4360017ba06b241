"""The words that loose letters spell."""

from collections.abc import Sequence

from core.lexicon import Lexicon
from core.tools.rack.finder import Query, find
from core.tools.rack.notation import parse_rack


def rack_words(letters: Sequence[str], lexicon: Lexicon, min_length: int) -> list[str]:
    rack = parse_rack("".join(letters), lexicon.alphabet, language=lexicon.language)
    return find(Query(rack, min_length, include_blocked=True), lexicon).words
