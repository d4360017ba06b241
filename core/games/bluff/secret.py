"""What would give away the meaning of a real word that is being bluffed about."""

from core.games.shared.spoilers import Lookup, Secret
from core.i18n import mark

_SHORTEST_STEM = 4


class SecretMeaning(Secret):
    refusal = mark("That could give away a word in a game of Bluff: ask again after the vote.")

    def __init__(self, word: str) -> None:
        # An inflection or another spelling may replace its ending, and has the same meaning.
        self._stem = word[: max(_SHORTEST_STEM, len(word) - 2)]

    def is_given_away_by(self, lookup: Lookup) -> bool:
        return any(map(self.hides, (lookup.about, *lookup.explained)))

    def hides(self, word: str) -> bool:
        return word.startswith(self._stem)
