"""What each word of a lexicon adds to a board's score."""

import numpy as np
from numpy.typing import NDArray

from core.board import MAX_SIDE
from core.board.scoring import Scoring
from core.lexicon import Lexicon

LONGEST_WORD = 2 * MAX_SIDE**2
"""The largest board, with two letters on every tile."""

WordValues = NDArray[np.uint8]
"""A value for each of `Lexicon.ordered`."""


def word_points(lexicon: Lexicon, scoring: Scoring, min_length: int) -> WordValues:
    """Points, but 0 for a word that is too short or never volunteered."""
    by_length = np.array([scoring.points("a" * n) for n in range(LONGEST_WORD + 1)], np.uint8)
    by_length[:min_length] = 0
    lengths = np.fromiter(map(len, lexicon.ordered), np.int32, len(lexicon))
    points: WordValues = by_length.take(lengths, mode="clip")
    points[[at for at in map(lexicon.place, lexicon.blocked) if at is not None]] = 0
    return points


def words_offered(lexicon: Lexicon, scoring: Scoring, tier: int) -> WordValues:
    """1 for a word that counts in a round and that `Lexicon.offers` at this tier, else 0."""
    counts = word_points(lexicon, scoring, scoring.min_length) > 0
    return (counts & (np.frombuffer(lexicon.tiers, np.uint8) <= tier)).astype(np.uint8)
