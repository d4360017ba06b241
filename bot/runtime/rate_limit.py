"""How often one person may ask for something costly."""

import time
from math import ceil, inf

from cachetools import TTLCache

from core.errors import Refusal
from core.i18n import trn


class RateLimit:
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
