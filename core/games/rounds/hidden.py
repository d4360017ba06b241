"""A hidden phrase, which is one word on the board and several as people type it."""

import re
from collections.abc import Container

from core.games.rounds.round import Round
from core.games.shared.referee import MAX_ENTRY_TEXT

_GAP = r"[\s'’.-]"


def with_phrase_joined(text: str, round_: Round, legal: Container[str]) -> str:
    """Those of its parts that are words on the board still score too."""
    if not (hidden := round_.hidden_word) or len(text) > MAX_ENTRY_TEXT:
        return text

    def joined(phrase: re.Match[str]) -> str:
        return " ".join([hidden, *(p for p in phrase[0].split() if p in legal and p != hidden)])

    spaced = f"{_GAP}*".join(map(re.escape, hidden))
    return re.sub(rf"\b{spaced}\b", joined, round_.language.fold(text))
