"""What a pack holds: the words, their spellings, and their indexes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.packs import file as pack_file
from core.packs.hash_set import stored_hashes
from core.packs.string_table import stored_places, stored_strings
from core.word_index import SortedWords

UNLISTED = "unlisted"
"""The section, which older packs lack, of names and words that are real but do not score."""
UNFEATURED = "unfeatured"
"""The section of words that are never picked. Older packs list them among their facts."""


def pack_content(
    lexicon: SortedWords, blocklist: Mapping[str, str], unlisted: bytes = b"", **facts: Any
) -> bytes:
    """Its words, their indexes, and any further facts that can be JSON."""
    unfeatured = stored_hashes(word for word in lexicon.ordered if word in lexicon.unfeatured)
    sections = dict(pack_sections(lexicon)) | {UNFEATURED: unfeatured}
    return pack_file.encode(
        {"blocklist": dict(blocklist), **facts},
        sections | ({UNLISTED: unlisted} if unlisted else {}),
    )


def pack_sections(lexicon: SortedWords) -> Iterator[tuple[str, bytes]]:
    # Opening a pack must not wait for numpy.
    from core.word_index.shelves import stored_shelves
    from core.word_index.trie import stored_trie

    words: Sequence[str] = lexicon.ordered
    spellings = ["" if (spelt := lexicon.spelling(word)) == word else spelt for word in words]
    yield "tiers", lexicon.tiers
    yield from stored_strings("words", words).items()
    yield from stored_places("words", words).items()
    yield from stored_strings("spellings", spellings).items()
    yield from stored_trie(lexicon).items()
    yield from stored_shelves(lexicon).items()
