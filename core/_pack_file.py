"""A pack on disk: a line of JSON, then named runs of bytes that are used where they lie."""

import json
import mmap
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

FORMAT = 1
FOLDER_VARIABLE = "TUMBLEWORD_PACKS"
_ALIGNMENT = 8


class PackFile(NamedTuple):
    facts: dict[str, Any]
    sections: Mapping[str, memoryview]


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
    """Raises ValueError if it is cut short, or of another format."""
    at = content.find(b"\n") + 1
    head, whole, sections = json.loads(content[:at]), memoryview(content), {}
    if not isinstance(head, dict) or head.get("format") != FORMAT:
        raise ValueError("The pack is of another format")
    for name, size in head["sizes"].items():
        at += -at % _ALIGNMENT
        sections[name] = whole[at : at + size]
        at += size
    if at > len(whole):
        raise ValueError("The pack is cut short")
    return PackFile(head["facts"], sections)


def read(path: Path) -> PackFile:
    """Mapped, so that only the pages in use are loaded, and once for all processes."""
    with path.open("rb") as file:
        return decode(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def write(path: Path, content: bytes) -> None:
    """All of it, or none."""
    from tempfile import TemporaryDirectory

    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".building-", dir=path.parent) as folder:
        with (draft := Path(folder, path.name)).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
