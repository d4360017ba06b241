"""How fast entries are coming, in all venues together."""

import asyncio
from collections import deque

_RUSH_A_SECOND = 150
_CATCH_UP_SECONDS, _MOST_CATCH_UPS = 0.2, 25


class Traffic:
    def __init__(self) -> None:
        self._count = 0
        self._heard_at: deque[float] = deque(maxlen=_RUSH_A_SECOND)
        self._last_sent_at = 0.0

    def hear(self, now: float, sent_at: float | None) -> None:
        self._count += 1
        self._heard_at.append(now)
        self._last_sent_at = min(sent_at or now, now)

    def is_rushed(self, now: float) -> bool:
        return len(self._heard_at) == _RUSH_A_SECOND and 0 <= now - self._heard_at[0] < 1

    async def catch_up(self, until: float) -> None:
        """Under load, entries that were sent by then may still be queued behind the caller."""
        for _ in range(_MOST_CATCH_UPS):
            count = self._count
            await asyncio.sleep(_CATCH_UP_SECONDS)
            if self._count == count or self._last_sent_at > until:
                break
