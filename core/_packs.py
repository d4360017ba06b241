"""A language's lexicon as it lies in its pack, and putting one there."""

import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import compress
from typing import Any

import data
from core import _pack_file
from core._pack_file import PackFile, pack_path
from core._speech import tr
from core._string_table import StringTable, stored_places, stored_strings
from core.errors import Refusal
from core.language import EN, Language
from core.lexicon import RARE, Lexicon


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
    from core.rack.shelves import _stored_shelves
    from core.solver.trie import _stored_trie

    words: Sequence[str] = lexicon.ordered
    spellings = ["" if (spelt := lexicon.spelling(word)) == word else spelt for word in words]
    return _pack_file.encode(
        {"blocklist": dict(blocklist), "unfeatured": sorted(lexicon.unfeatured), **facts},
        {
            "tiers": lexicon.tiers,
            **stored_strings("words", words),
            **stored_places("words", words),
            **stored_strings("spellings", spellings),
            **_stored_trie(lexicon),
            **_stored_shelves(lexicon),
        },
    )


def open_pack(language: Language) -> PackLexicon:
    if language == EN:
        return PackLexicon(EN, _english_pack())
    try:
        return PackLexicon(language, _pack_file.read(pack_path(language.code)))
    except (OSError, ValueError):
        raise Refusal(
            tr(
                "I have no word list for {language}: whoever runs me can add it with"
                " “tumbleword language add {code}”.",
                language=language.label,
                code=language.code,
            )
        ) from None


def _english_pack() -> PackFile:
    """Built on first use from the shipped list, and again whenever that has changed."""
    checksum = _pack_file.FORMAT
    for source in ("words.tsv", "blocklist.tsv", "unfeatured.txt"):
        checksum = zlib.crc32(data.read_bytes(source), checksum)
    # Named by its sources, so that two versions on one machine leave each other's alone.
    path = pack_path(f"{EN.code}-{checksum:08x}")
    with suppress(OSError, ValueError):
        return _pack_file.read(path)
    content = pack_content(_english_from_text(), EN.blocklist)
    try:
        _pack_file.write(path, content)
        return _pack_file.read(path)
    except OSError:  # With nowhere to write, English still has to work.
        return _pack_file.decode(content)


def _english_from_text() -> Lexicon:
    fields = data.read_text("words.tsv").split()
    unfeatured = frozenset(data.read_words("unfeatured.txt"))
    return Lexicon(fields[::2], bytes(map(int, fields[1::2])), frozenset(EN.blocklist), unfeatured)
