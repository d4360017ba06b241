"""The words that a model learns from."""

import numpy as np

from core.lexicon import Lexicon

_MOST_WORDS = 20_000


def words_to_learn(lexicon: Lexicon, tier: int) -> list[str]:
    """In order, and thinned: an inflected language has ten times as many as a model needs."""
    if lexicon.language.is_shipped:
        return lexicon.offered(tier)
    places = np.flatnonzero(np.frombuffer(lexicon.tiers, np.uint8) <= tier)
    kept = np.linspace(0, len(places) - 1, min(len(places), _MOST_WORDS), dtype=int)
    words = map(lexicon.ordered.__getitem__, places[kept].tolist())
    return [word for word in words if word not in lexicon.blocked]
