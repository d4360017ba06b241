"""A pack on disk: a line of JSON, named runs of bytes that are used where they lie, a checksum.

A pack is never mapped itself: overwriting it would kill the process, and Windows would let nobody
replace or remove it. It is checked as it is copied to a temporary file, and that is mapped, so only
the pages in use are loaded, and once for all the processes that share the copy.
"""

import json
import mmap
import os
import sys
import time
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, BinaryIO, NamedTuple
from zlib import crc32

FORMAT = 1
FOLDER_VARIABLE = "TUMBLEWORD_PACKS"
_ALIGNMENT = 8
_CHECKSUM_BYTES = 4
_WHOLE = 0x2144DF1C
"""The CRC-32 of any bytes that are followed by their own."""
_BLOCK_BYTES = 1 << 18
_REPLACE_TRIES = 20


class DamagedPack(ValueError):
    pass


class NoChecksum(DamagedPack):
    """It may be whole, if it was built before packs had one."""


class PackFile(NamedTuple):
    facts: dict[str, Any]
    sections: Mapping[str, memoryview]


class PackCopy(NamedTuple):
    """The bytes of a pack, which nothing can change."""

    content: bytes | mmap.mmap
    descriptor: int | None = None
    """Of the file behind them, unless there was no room for one."""

    @classmethod
    def mapping(cls, descriptor: int) -> "PackCopy":
        """It takes over the descriptor."""
        content = mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ)
        weakref.finalize(content, os.close, descriptor)
        return cls(content, descriptor)


def pack_folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("tumbleword", appauthor=False) / "languages"


def pack_path(name: str) -> Path:
    return pack_folder() / f"{name}.pack"


def encode(facts: Mapping[str, Any], sections: Mapping[str, bytes]) -> bytes:
    sizes = {name: len(section) for name, section in sections.items()}
    head = json.dumps({"format": FORMAT, "sizes": sizes, "facts": facts}).encode() + b"\n"
    return b"".join(part + bytes(-len(part) % _ALIGNMENT) for part in (head, *sections.values()))


def decode(content: bytes | mmap.mmap) -> PackFile:
    at = content.find(b"\n") + 1
    head, whole, sections = json.loads(content[:at]), memoryview(content), {}
    if head["format"] != FORMAT:
        raise DamagedPack("It is of another format")
    for name, size in head["sizes"].items():
        at += -at % _ALIGNMENT
        sections[name] = whole[at : at + size]
        at += size
    return PackFile(head["facts"], sections)


def read(path: Path) -> PackCopy:
    """Raises DamagedPack unless every byte is as it was written under this name."""
    with path.open("rb") as file:
        return _copy(file, path)


def read_facts(path: Path) -> dict[str, Any]:
    """Checked as by `read`, with no copy made."""
    with path.open("rb") as file:
        _check(file, path)
        file.seek(0)
        return decode(file.readline()).facts


def write(path: Path, content: bytes) -> None:
    """All of it, or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".building-", dir=path.parent) as folder:
        with (draft := Path(folder, path.name)).open("wb") as file:
            file.writelines([content, _checksum(path, content)])
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)


def keep(path: Path, content: bytes) -> PackCopy:
    """A copy of content that is known to be right, which is also written if it can be."""
    with suppress(OSError):
        write(path, content)
    return _copy(BytesIO(content + _checksum(path, content)), path)


def _checksum(path: Path, content: bytes) -> bytes:
    return crc32(content, _seed(path)).to_bytes(_CHECKSUM_BYTES, "little")


def _seed(path: Path) -> int:
    """So that one language's pack does not pass under another's name."""
    return crc32(path.stem.encode())


def _check(file: BinaryIO, path: Path, take: Callable[[bytes], object] = len) -> None:
    file.seek(0)
    checksum = _seed(path)
    while block := file.read(_BLOCK_BYTES):
        checksum = crc32(block, checksum)
        take(block)
    if checksum != _WHOLE:
        raise DamagedPack if file.tell() % _ALIGNMENT else NoChecksum


def _copy(file: BinaryIO, path: Path) -> PackCopy:
    # The system's folder is often held in memory. But only on Windows does the copy have a name.
    for folder in (None,) if sys.platform == "win32" else (path.parent, None):
        with suppress(OSError), TemporaryFile(dir=folder) as copy:
            _check(file, path, copy.write)
            copy.flush()
            return PackCopy.mapping(os.dup(copy.fileno()))
    _check(file, path, (memory := BytesIO()).write)
    return PackCopy(memory.getvalue())


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses for the moment in which another process is copying the pack."""
    for _ in range(_REPLACE_TRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.1)
    draft.replace(path)
