"""What would give a scramble's whole word away."""

from collections import Counter
from dataclasses import dataclass, replace

from core.games.shared.spoilers import Lookup, Secret
from core.i18n import mark
from core.lexicon import Lexicon
from core.tools.rack.finder import Query, find

_HAYSTACK = 3000
"""Among this many words, one is not given away."""


@dataclass(slots=True)
class SecretAnagram(Secret):
    refusal = mark("That would show the words of a scramble in play: ask again when it ends.")
    words: frozenset[str]
    """Those that use every letter, as any language reads them."""

    def is_given_away_by(self, lookup: Lookup) -> bool:
        query = lookup.query
        if query and (query.pattern or query.through):
            return any(_may_fit(query, word) for word in self.words)
        return len(lookup.words) < _HAYSTACK and not self.words.isdisjoint(lookup.words)

    def hides(self, word: str) -> bool:
        return word in self.words


def _may_fit(query: Query, key: str) -> bool:
    """Whether the search could give a scramble's word, going only by the letters on show."""
    squares = query.pattern.replace("*", "")
    has_room = len(squares) <= len(key) if "*" in query.pattern else len(squares) in (0, len(key))
    fixed = (Counter(filter(str.isalpha, shape)) for shape in (query.pattern, query.through))
    if not has_room or any(letters - Counter(key) for letters in fixed):
        return False
    tiles = replace(query.rack, letters=query.rack.letters + query.table_letters)
    return query.is_crossword or bool(
        find(Query(tiles, language=query.language), Lexicon.from_words([key], query.language)).words
    )
