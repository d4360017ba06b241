"""Zeroing the bytes of a database file that no row uses.

`secure_delete` zeroes a row where it now lies, but not the copies that SQLite left behind as it
moved the row between pages. VACUUM would, but stops every write for as long as it takes, and
needs room for two more copies. The layout is that of https://www.sqlite.org/fileformat2.html.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from io import FileIO
from itertools import takewhile
from pathlib import Path
from struct import unpack_from

_READER_SECONDS = 0.03  # Entries wait meanwhile.
_PAGES_A_READ = 64
_FILE_HEADER, _LOG_HEADER, _FRAME_HEADER = 100, 32, 24
_LOCK_OFFSET = 1 << 30  # The page here holds nothing, and Windows refuses to read it.
_TREE_HEADERS = {2: 12, 5: 12, 10: 8, 13: 8}
"""By a page's first byte. Any other page in use begins with the number of a page."""
_MOST_PAGES = 2 << 24
"""Below this, no page's number begins with such a byte."""


class Wiper:
    """Use it on one thread. `begin` and `finish` need the writer to stand still; `wipe` does not.

    It writes only while it holds a read that began on an empty log. SQLite then lets no process
    copy the log into the file, so the file is a whole database that nobody else changes.
    """

    def __init__(self, path: Path, file: FileIO) -> None:
        self._file = file
        self._log = Path(f"{path}-wal")
        self._connection = sqlite3.connect(
            f"{path.as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=_READER_SECONDS
        )
        self._page_size = self._pages = 0
        self._is_wanted = True

    def give_up(self) -> None:
        """Have `wipe` return early. This alone may be called from another thread."""
        self._is_wanted = False

    def close(self) -> None:
        self._connection.close()

    def prepare(self) -> None:
        """Copy most of the log while entries go on, so that little is left for `begin`."""
        self._connection.executescript("PRAGMA fullfsync = ON; PRAGMA wal_checkpoint(PASSIVE);")

    def begin(self) -> None:
        if not self._can_tell_pages_apart():
            self._connection.execute("VACUUM")
        self._hold_still()

    def wipe(self) -> None:
        firsts = range(1, self._pages + 1, _PAGES_A_READ)
        self._wipe(range(first, first + _PAGES_A_READ) for first in firsts)

    def finish(self) -> None:
        """Pages written since `begin` may have been read before they were wiped."""
        log, frame = self._log.read_bytes(), _FRAME_HEADER + self._page_size
        starts = range(_LOG_HEADER, len(log) - frame + 1, frame)
        written = {unpack_from(">I", log, start)[0] for start in starts}
        self._connection.rollback()
        self._hold_still()
        self._wipe(range(number, number + 1) for number in sorted(written))

    def flush(self) -> None:
        os.fsync(self._file.fileno())

    def _value(self, pragma: str) -> int:
        return int(self._connection.execute(f"PRAGMA {pragma}").fetchall()[0][0])

    def _can_tell_pages_apart(self) -> bool:
        """Always, short of 128 GB, unless the host has turned on `auto_vacuum`."""
        return not self._value("auto_vacuum") and self._value("page_count") < _MOST_PAGES

    def _hold_still(self) -> None:
        is_busy = self._value("wal_checkpoint(TRUNCATE)")
        self._connection.execute("BEGIN")
        self._connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        if is_busy or self._log.stat().st_size:
            raise sqlite3.OperationalError("another connection is using the database's log")
        self._page_size, self._pages = self._value("page_size"), self._value("page_count")

    def _read(self, first: int, count: int = 1) -> bytes:
        self._file.seek((first - 1) * self._page_size)
        return self._file.read(count * self._page_size)

    def _free_pages(self) -> dict[int, int]:
        """Where the unused part of each begins: some of them list the others."""
        free: dict[int, int] = {}
        [trunk] = unpack_from(">I", self._read(1), 32)
        while trunk and trunk not in free:
            page = self._read(trunk)
            following, count = unpack_from(">II", page)
            free |= dict.fromkeys(unpack_from(f">{count}I", page, 8), 0)
            free[trunk], trunk = 8 + 4 * count, following
        return free

    def _wipe(self, runs: Iterable[range]) -> None:
        free, size = self._free_pages(), self._page_size
        if self._can_tell_pages_apart():
            for number, page in self._pages_in(runs):
                unused = [(free[number], size)] if number in free else _gaps(number, page)
                for start, end in unused:
                    if page[start:end] != (zeros := bytes(end - start)):
                        self._file.seek((number - 1) * size + start)
                        self._file.write(zeros)

    def _pages_in(self, runs: Iterable[range]) -> Iterator[tuple[int, bytes]]:
        size = self._page_size
        for run in takewhile(lambda _: self._is_wanted, runs):
            first = run.start + (run.start == _LOCK_OFFSET // size + 1)
            numbers = range(first, min(run.stop, self._pages + 1))
            pages = self._read(first, len(numbers))
            for number, start in zip(numbers, range(0, len(pages), size), strict=False):
                yield number, pages[start : start + size]


def _gaps(number: int, page: bytes) -> Iterator[tuple[int, int]]:
    """In a page of a table or index: the space before its rows, and the free blocks among them."""
    header = _FILE_HEADER if number == 1 else 0
    if page[header] not in _TREE_HEADERS:
        return
    block, rows, end = unpack_from(">HHH", page, header + 1)
    start, end = header + _TREE_HEADERS[page[header]] + 2 * rows, end or 65536
    if not start <= end <= len(page):
        return
    yield start, end
    while end <= block <= len(page) - 4:
        following, length = unpack_from(">HH", page, block)
        if not block + 4 <= (end := block + length) <= len(page):
            return
        yield block + 4, end
        block = following
