"""Getting a whole copy of a language's pack, once for each process."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Protocol

import data
from core.packs import file as pack_file
from core.packs.file import DamagedPack, NoChecksum, PackCopy, pack_path
from core.packs.old_packs import is_consistent
from core.packs.sections import pack_content
from core.word_index import SortedWords

_opening = Lock()


class PackLanguage(Protocol):
    """What opening a pack needs to know of its language."""

    @property
    def code(self) -> str: ...
    @property
    def is_shipped(self) -> bool: ...
    def fold(self, typed: str) -> str: ...
    def __hash__(self) -> int: ...


def own_copy(language: PackLanguage) -> PackCopy:
    """The pack as this process first found it whole. Raises OSError or DamagedPack until then."""
    with _opening:
        return _first_copy(language)


pack_source: ContextVar[Callable[[PackLanguage], PackCopy]] = ContextVar("packs", default=own_copy)
"""A worker borrows its parent's copies, so that both have the same words in the same memory."""


def add_checksums(languages: Iterable[PackLanguage]) -> None:
    """For a server to call before it takes players, so that none of them waits for the check."""
    for language in languages:
        with suppress(OSError, DamagedPack):
            try:
                pack_file.read_facts(pack_path(language.code))
            except NoChecksum:
                own_copy(language)


@cache
def _first_copy(language: PackLanguage) -> PackCopy:
    if language.is_shipped:
        return _english_copy()
    path = pack_path(language.code)
    if copy := _copy_if_whole(language, path, _stamp(path)):
        return copy
    raise DamagedPack


@cache
def _copy_if_whole(language: PackLanguage, path: Path, stamp: object) -> PackCopy | None:
    """Cached by the file's stamp, or a damaged one would be read again for every word shown."""
    try:
        return pack_file.read(path)
    except NoChecksum:
        content = path.read_bytes()
        if not is_consistent(content, language.code, language.fold):
            return None
        # That took seconds, in which the host may have put a newer pack there.
        return pack_file.keep(path, content) if _stamp(path) == stamp else PackCopy(content)
    except DamagedPack:
        return None


def _stamp(path: Path) -> object:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def english_pack_path() -> Path:
    """Named by its sources, so that two versions on one machine leave each other's alone."""
    checksum = pack_file.FORMAT
    for source in ("words.tsv", "blocklist.tsv", "unfeatured.txt"):
        checksum = zlib.crc32(data.read_bytes(source), checksum)
    return pack_path(f"en-{checksum:08x}")


def _english_copy() -> PackCopy:
    """Built from the shipped list on first use, and whenever it is not whole."""
    path = english_pack_path()
    with suppress(OSError, DamagedPack):
        return pack_file.read(path)
    return pack_file.keep(path, pack_content(_english_from_text(), shipped_blocklist()))


def _english_from_text() -> SortedWords:
    fields = data.read_text("words.tsv").split()
    unfeatured = frozenset(data.read_words("unfeatured.txt"))
    tiers = bytes(map(int, fields[1::2]))
    return SortedWords(fields[::2], tiers, frozenset(shipped_blocklist()), unfeatured)


@cache
def shipped_blocklist() -> Mapping[str, str]:
    fields = data.read_text("blocklist.tsv").split()
    return dict(zip(fields[::2], fields[1::2], strict=True))
