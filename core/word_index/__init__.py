"""Sorted words with how familiar each is, and the indexes that search them, in any language."""

from bisect import bisect_left
from collections.abc import Container, Mapping, Sequence
from functools import cached_property

# Tiers are SCOWL's sizes: the smaller, the better known.
COMMON, FAMILIAR, STANDARD, RARE = 35, 50, 70, 80
_WELL_KNOWN = 40
"""Past this, familiar words such as LEAS and TARES are too often a surprise to be featured."""


class SortedWords:
    """Sorted lower-case words, with `tiers[i]` the tier of `ordered[i]`.

    Immutable and hashed by identity, so that indexes built from it can be cached against it.
    """

    def __init__(
        self,
        words: Sequence[str],
        tiers: bytes,
        blocked: frozenset[str],
        unfeatured: Container[str] = frozenset(),
        *,
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self.ordered = words
        self._spellings = spellings or {}
        self.indexes: Mapping[str, memoryview] = {}  # Those that a pack holds ready.
        self.tiers = tiers
        self.blocked = blocked
        """Vulgar or sensitive: these score when a player finds them, but are never offered."""
        self.unfeatured = unfeatured
        """Grim, or less known than their tier says: offered when asked for, but never featured."""

    @cached_property
    def words(self) -> list[str]:
        """`ordered` as a list, which for a whole language takes tens of megabytes."""
        return self.ordered if isinstance(self.ordered, list) else list(self.ordered)

    def __len__(self) -> int:
        return len(self.tiers)

    def __contains__(self, word: str) -> bool:
        return self.place(word) is not None

    def place(self, word: str) -> int | None:
        """Where it is in `ordered`."""
        at = bisect_left(self.ordered, word)
        return at if at < len(self.ordered) and self.ordered[at] == word else None

    def tier(self, word: str) -> int | None:
        return None if (place := self.place(word)) is None else self.tiers[place]

    def spelling(self, word: str) -> str:
        """As it is really written: `Straße` for `strasse`."""
        return self._spellings.get(word, word)

    def offers(self, word: str, tier: int = RARE) -> bool:
        """Whether the word is at least this well known, and fit to volunteer."""
        return word not in self.blocked and (self.tier(word) or RARE + 1) <= tier

    def offered(self, tier: int = RARE) -> list[str]:
        """Every word that `offers` allows."""
        pairs = zip(self.ordered, self.tiers, strict=True)
        return [word for word, its_tier in pairs if its_tier <= tier and word not in self.blocked]

    def features(self, word: str, tier: int = FAMILIAR) -> bool:
        """Whether the bot may pick the word itself, as a clue or an answer: known and pleasant."""
        return word not in self.unfeatured and self.offers(word, min(tier, _WELL_KNOWN))

    def featured(self, tier: int = FAMILIAR) -> list[str]:
        """Every word that `features` allows."""
        known = self.offered(min(tier, _WELL_KNOWN))
        return [word for word in known if word not in self.unfeatured]
