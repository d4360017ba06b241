"""A language's lexicon as it lies in its pack, and putting one there."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import cache, cached_property
from itertools import compress
from pathlib import Path
from threading import Lock
from typing import Any

import data
from core.errors import Refusal
from core.i18n import tr
from core.language import EN, Language
from core.lexicon import RARE, Lexicon
from core.packs import file as _pack_file
from core.packs.file import DamagedPack, NoChecksum, PackCopy, PackFile, pack_path
from core.packs.string_table import StringTable, stored_places, stored_strings

_opening = Lock()


class PackLexicon(Lexicon):
    def __init__(self, language: Language, pack: PackFile) -> None:
        self.facts, sections = pack
        self.blocklist: Mapping[str, str] = self.facts["blocklist"]
        self._table = StringTable("words", sections)
        self._spelt = StringTable("spellings", sections)
        super().__init__(
            self._table,
            bytes(sections["tiers"]),
            frozenset(self.blocklist),
            frozenset(self.facts["unfeatured"]),
            language=language,
        )
        self._indexes = sections

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.language, "lexicon")

    def place(self, word: str) -> int | None:
        return self._table.find(word)

    def spelling(self, word: str) -> str:
        place = self._table.find(word)
        return word if place is None else self._spelt[place] or word

    def offered(self, tier: int = RARE) -> list[str]:
        is_known = self.tiers.translate(bytes(each <= tier for each in range(256)))
        return [word for word in compress(self._table, is_known) if word not in self.blocked]

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return self.language.alphabet


def pack_content(lexicon: Lexicon, blocklist: Mapping[str, str], **facts: Any) -> bytes:
    """Its words, their indexes, and any further facts that can be JSON."""
    return _pack_file.encode(
        {"blocklist": dict(blocklist), "unfeatured": sorted(lexicon.unfeatured), **facts},
        dict(pack_sections(lexicon)),
    )


def pack_sections(lexicon: Lexicon) -> Iterator[tuple[str, bytes]]:
    from core.solver.trie import _stored_trie
    from core.tools.rack.shelves import _stored_shelves

    words: Sequence[str] = lexicon.ordered
    spellings = ["" if (spelt := lexicon.spelling(word)) == word else spelt for word in words]
    yield "tiers", lexicon.tiers
    yield from stored_strings("words", words).items()
    yield from stored_places("words", words).items()
    yield from stored_strings("spellings", spellings).items()
    yield from _stored_trie(lexicon).items()
    yield from _stored_shelves(lexicon).items()


def own_copy(language: Language) -> PackCopy:
    """The pack as this process first found it whole. Raises OSError or DamagedPack until then."""
    with _opening:
        return _first_copy(language)


pack_source: ContextVar[Callable[[Language], PackCopy]] = ContextVar("packs", default=own_copy)
"""A worker borrows its parent's copies, so that both have the same words in the same memory."""


def open_pack(language: Language) -> PackLexicon:
    try:
        return PackLexicon(language, _pack_file.decode(pack_source.get()(language).content))
    except OSError:
        raise Refusal(
            tr(
                "I have no word list for {language}: whoever runs me can add it with"
                " “tumbleword language add {code}”.",
                language=language.label,
                code=language.code,
            )
        ) from None
    except DamagedPack:
        raise Refusal(
            tr(
                "My word list for {language} is damaged: whoever runs me can mend it with"
                " “tumbleword language add {code}”.",
                language=language.label,
                code=language.code,
            )
        ) from None


@cache
def _first_copy(language: Language) -> PackCopy:
    if language == EN:
        return _english_copy()
    path = pack_path(language.code)
    if copy := _copy_if_whole(language, path, _stamp(path)):
        return copy
    raise DamagedPack


@cache
def _copy_if_whole(language: Language, path: Path, stamp: object) -> PackCopy | None:
    """Cached by the file's stamp, or a damaged one would be read again for every word shown."""
    try:
        return _pack_file.read(path)
    except NoChecksum:
        from core.packs.old_packs import is_consistent

        content = path.read_bytes()
        if not is_consistent(language, content):
            return None
        # That took seconds, in which the host may have put a newer pack there.
        return _pack_file.keep(path, content) if _stamp(path) == stamp else PackCopy(content)
    except DamagedPack:
        return None


def _stamp(path: Path) -> object:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def english_pack_path() -> Path:
    """Named by its sources, so that two versions on one machine leave each other's alone."""
    checksum = _pack_file.FORMAT
    for source in ("words.tsv", "blocklist.tsv", "unfeatured.txt"):
        checksum = zlib.crc32(data.read_bytes(source), checksum)
    return pack_path(f"{EN.code}-{checksum:08x}")


def _english_copy() -> PackCopy:
    """Built from the shipped list on first use, and whenever it is not whole."""
    path = english_pack_path()
    with suppress(OSError, DamagedPack):
        return _pack_file.read(path)
    return _pack_file.keep(path, pack_content(_english_from_text(), EN.blocklist))


def _english_from_text() -> Lexicon:
    fields = data.read_text("words.tsv").split()
    unfeatured = frozenset(data.read_words("unfeatured.txt"))
    return Lexicon(fields[::2], bytes(map(int, fields[1::2])), frozenset(EN.blocklist), unfeatured)
