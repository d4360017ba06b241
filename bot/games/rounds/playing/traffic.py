"""How fast entries are coming, in all venues together."""

from collections import deque

_RUSH_A_SECOND = 150


class Traffic:
    def __init__(self) -> None:
        self._heard_at: deque[float] = deque(maxlen=_RUSH_A_SECOND)

    def hear(self, now: float) -> None:
        self._heard_at.append(now)

    def is_rushed(self, now: float) -> bool:
        return len(self._heard_at) == _RUSH_A_SECOND and 0 <= now - self._heard_at[0] < 1
