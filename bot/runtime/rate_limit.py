"""How often one person may ask for something costly."""

import time
from collections.abc import Hashable
from math import ceil, inf

from cachetools import LRUCache, TTLCache

from core.errors import Refusal
from core.i18n import trn


class RateLimit:
    """So many uses in a period, then a refusal that says how long is left of it."""

    def __init__(self, uses: int, seconds: float) -> None:
        self._uses = uses
        self._seconds = seconds
        self._used_at: TTLCache[int, list[float]] = TTLCache(inf, seconds, lambda: time.monotonic())
        """An entry lasts from a person's first use, however many follow."""

    def check(self, user_id: int) -> None:
        now = time.monotonic()
        used_at = self._used_at.setdefault(user_id, [])
        if len(used_at) >= self._uses:
            raise Refusal(
                trn(
                    "That takes some work: try again in {count} second.",
                    "That takes some work: try again in {count} seconds.",
                    ceil(used_at[0] + self._seconds - now),
                )
            )
        used_at.append(now)


class TokenBuckets:
    """One for each key. It refills steadily, so a page that sent a burst can soon play on."""

    def __init__(self, a_second: float, at_once: float) -> None:
        self._a_second = a_second
        self._at_once = at_once
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(10_000)

    def take(self, key: Hashable, amount: float = 1) -> bool:
        """False, and nothing is taken, if there is not that much left. Less than 0 gives back."""
        now = time.monotonic()
        left, then = self._buckets.get(key, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second)
        is_allowed = left >= amount
        self._buckets[key] = left - amount * is_allowed, now
        return is_allowed
