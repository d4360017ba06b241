"""A time of day of our choosing, for both this process and the bot's."""

import struct
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from tests.support.loopback.launcher import CLOCK_FILE, shifted_time


class SharedClock:
    """Give it to a `Bot`. It only goes forward, or discord.py would take tokens as expired."""

    def __init__(self, folder):
        self._path = Path(folder, CLOCK_FILE)
        self._path.write_bytes(struct.pack("d", 0))
        self.read = shifted_time(self._path)

    def skip_to(self, at):
        if at > self.read():
            with self._path.open("r+b") as file:
                file.write(struct.pack("d", at - time.time_ns() / 1e9))


@contextmanager
def sunday_noon(folder):
    """Far from midnight in UTC, on the day of the hardest daily puzzle."""
    clock, now = SharedClock(folder), datetime.now(UTC)
    sunday = now + timedelta(13 - now.weekday())
    clock.skip_to(sunday.replace(hour=12, minute=0).timestamp())
    with patch("time.time", clock.read):
        yield clock
