"""Clocks that a test can move."""

import time

from bot.runtime.clock import Clock


class JumpingClock(Clock):
    """The real time, plus whatever has been `skipped`. It notices a jump promptly."""

    def __init__(self):
        self.skipped = 0
        super().__init__(lambda: time.time() + self.skipped, check_seconds=0.02)


class StillClock(Clock):
    """It stays at `now`, and setting that wakes nobody."""

    def __init__(self, now):
        self.now = now
        super().__init__(lambda: self.now)

    def check(self):
        pass
