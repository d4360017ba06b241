"""What would give a scramble's whole word away."""

from collections import Counter
from dataclasses import dataclass, replace

from core.games.shared.spoilers import Lookup, Secret
from core.i18n import mark
from core.lexicon import Lexicon
from core.tools.rack.finder import Query, find

_LONGEST_ENDING = 3


@dataclass(slots=True)
class SecretAnagram(Secret):
    """A narrowed search is judged by the letters on show alone, or its refusal would be a clue."""

    refusal = mark("That would show the words of a scramble in play: ask again when it ends.")
    words: frozenset[str]
    """Those that use every letter, as any language reads them."""

    def is_given_away_by(self, lookup: Lookup) -> bool:
        query = lookup.query
        if query and (query.pattern or query.through):
            return any(_may_fit(query, word) for word in self.words)
        if len(lookup.prefix) > 1:
            return any(Counter(lookup.prefix[: len(w) - 1]) <= Counter(w) for w in self.words)
        return bool(lookup.found) and not self.words.isdisjoint(lookup.shown)

    def is_helped_by(self, lookup: Lookup) -> bool:
        """As by a pattern for one of its shorter words, or for its whole word with an ending."""
        query = lookup.query
        if query and query.is_crossword:
            fixed, squares = Counter(filter(str.isalpha, query.pattern)), len(query.pattern)
            for word in self.words:
                ending = _LONGEST_ENDING if "*" in query.pattern else max(0, squares - len(word))
                others = (fixed - Counter(word)).total()
                if others <= ending <= _LONGEST_ENDING and fixed.total() - others > 1:
                    return True
        return any(map(self.hides, lookup.shown))

    def hides(self, word: str) -> bool:
        return any(whole[:-1] in word for whole in self.words)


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
