"""A set of strings that keeps four bytes of each, and so cannot list them."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable
from zlib import crc32


def stored_hashes(strings: Iterable[str]) -> bytes:
    return array("I", sorted({crc32(string.encode()) for string in strings})).tobytes()


class HashSet:
    """With 400,000 members, it takes one stranger in 10,000 for a member."""

    def __init__(self, stored: bytes | memoryview) -> None:
        self._hashes = memoryview(stored).cast("I")

    def __contains__(self, string: object) -> bool:
        at = bisect_left(self._hashes, wanted := crc32(str(string).encode()))
        return at < len(self._hashes) and self._hashes[at] == wanted
