"""What would give a scramble's words away."""

from collections import Counter
from dataclasses import dataclass, replace

from core.games.shared.spoilers import Lookup, Secret
from core.i18n import mark
from core.lexicon import Lexicon
from core.tools.rack.finder import Query, find

_TELLING_LETTERS = 3
"""Fewer than this many of a word's letters are in a scramble too often by chance."""
_SHORT_LIST, _LONG_LIST, _LONG_WORD = 50, 500, 5
_OTHER_LETTERS = {4: 0, 5: 0, 6: 3}
"""How many a rack may have, by how many of the scramble's it has, and still be made from it."""


@dataclass(slots=True)
class SecretAnagram(Secret):
    """A narrowed search is judged by the letters on show alone, or its refusal would be a clue."""

    refusal = mark("That would show the words of a scramble in play: ask again when it ends.")
    words: frozenset[str]
    """Those that use every letter, as any language reads them."""

    def is_given_away_by(self, lookup: Lookup) -> bool:
        query = lookup.query
        if self._is_the_rack_of(lookup):
            return True
        if query and (query.pattern or query.through):
            return not _is_scattered(query) and any(_may_fit(query, word) for word in self.words)
        if len(lookup.prefix) >= _TELLING_LETTERS:
            return any(Counter(lookup.prefix[: len(w) - 1]) <= Counter(w) for w in self.words)
        return bool(lookup.found) and not self.words.isdisjoint(lookup.shown)

    def is_helped_by(self, lookup: Lookup) -> bool:
        """As by its whole word with an ending, or by one of its long words among few others."""
        query = lookup.query
        if query and query.is_crossword and len(lookup.shown) > _LONG_LIST:
            return False
        if self._is_the_rack_of(lookup) or any(map(self.hides, lookup.shown)):
            return True
        known = sum(map(str.isalpha, query.pattern)) if query else 0
        if known < _TELLING_LETTERS or len(lookup.shown) > _SHORT_LIST:
            return False
        long = [Counter(word) for word in lookup.shown if len(word) >= _LONG_WORD]
        return any(word <= whole for whole in map(Counter, self.words) for word in long)

    def hides(self, word: str) -> bool:
        """A longer ending may replace the whole word's last letter."""
        return any(
            whole in word or (word.startswith(whole[:-1]) and len(word) > len(whole))
            for whole in self.words
        )

    def _is_the_rack_of(self, lookup: Lookup) -> bool:
        if lookup.query is None:
            return False
        letters = Counter(lookup.query.rack.letters + lookup.query.table_letters)
        shared = max(((letters & Counter(word)).total() for word in self.words), default=0)
        return letters.total() - shared <= _OTHER_LETTERS.get(shared, -1)


def _is_scattered(query: Query) -> bool:
    """A crossword with two letters known, apart. Its answer is judged instead."""
    known = [at for at, square in enumerate(query.pattern) if square.isalpha()]
    return query.is_crossword and len(known) == 2 and known[1] - known[0] > 1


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
