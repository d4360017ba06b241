"""A long list of strings that stays in its bytes, with a hash table to find one."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import overload
from zlib import crc32

_CHUNK = 4096


def stored_strings(name: str, strings: Sequence[str]) -> dict[str, bytes]:
    lines = [f"{string}\n".encode() for string in strings]
    starts = array("I", accumulate(map(len, lines), initial=0))
    return {name: b"".join(lines), f"{name} starts": starts.tobytes()}


def stored_places(name: str, strings: Sequence[str]) -> dict[str, bytes]:
    """What `StringTable.find` needs: open addressing, at most half full, with 0 for a free slot."""
    slots = array("I", [0]) * (2 * len(strings) + 1)
    for place, string in enumerate(strings, 1):
        slot = crc32(string.encode()) % len(slots)
        while slots[slot]:
            slot -= 1
        slots[slot] = place
    return {f"{name} places": slots.tobytes()}


class StringTable(Sequence[str]):
    def __init__(self, name: str, sections: Mapping[str, memoryview]) -> None:
        self._text = sections[name]
        self._starts = sections[f"{name} starts"].cast("I")
        self._slots = sections.get(f"{name} places", memoryview(b"")).cast("I")
        self._places = range(len(self._starts) - 1)

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        if isinstance(at, slice):
            return [self[place] for place in self._places[at]]
        at = self._places[at]
        return str(self._text[self._starts[at] : self._starts[at + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        starts, count = self._starts, len(self)
        for first in range(0, count, _CHUNK):
            lines = self._text[starts[first] : starts[min(first + _CHUNK, count)] - 1]
            yield from str(lines, "utf-8").split("\n")

    def find(self, string: str) -> int | None:
        wanted, slots, starts = string.encode(errors="replace"), self._slots, self._starts
        slot = crc32(wanted) % len(slots)
        while place := slots[slot]:
            if self._text[starts[place - 1] : starts[place] - 1] == wanted:
                return place - 1
            slot -= 1
        return None
