"""Packs that were built before packs had a checksum.

A pack holds its words several times over, in its indexes, so these can be checked against each
other. That takes seconds, so one that passes is given a checksum when it is first used.
"""

from collections.abc import Callable
from itertools import zip_longest

from core.packs.file import decode
from core.packs.sections import pack_sections
from core.word_index import SortedWords

_RELEASED = {
    "d43ec4bf9c702e19": "bg",
    "fce50179bfe4b99b": "ca",
    "666f403139c2bdef": "cs",
    "600a37c3b7067ca7": "da",
    "10d04fdff408e605": "de",
    "0454212b56cd2f06": "es",
    "880f6ecf6f94e321": "fr",
    "3e47a586e73732eb": "hr",
    "a127c512d85b0a78": "it",
    "5b4ce37ea5974340": "nb",
    "997e5bca1a0e9596": "nl",
    "c449b40206ba4a3d": "pl",
    "50c4a7600768dced": "pt",
    "6783b7046fd91d88": "ro",
    "1c9d7bb015639053": "ru",
    "6ddf43265e922ecc": "sv",
    "b82044a23e12490d": "uk",
}
"""The language of each released pack, by its fingerprint."""


def is_consistent(content: bytes, code: str, fold: Callable[[str], str]) -> bool:
    """Whether its words, indexed afresh, give the very same sections."""
    try:
        facts, sections = decode(content)
        words = _lines(sections["words"])
        spelt = zip(words, _lines(sections["spellings"]), strict=True)
        spellings = {word: spelling for word, spelling in spelt if spelling}
        lexicon = SortedWords(words, bytes(sections["tiers"]), frozenset(), spellings=spellings)
        built_for = _RELEASED.get(facts["fingerprint"], code)
        return (
            built_for == code
            and facts.keys() == {"blocklist", "unfeatured", "dice", "fingerprint"}
            and set(facts["blocklist"].values()) <= {"sensitive", "vulgar", "slur"}
            and all(word in lexicon or word in facts["blocklist"] for word in facts["unfeatured"])
            and all(fold(spelling) == word for word, spelling in spellings.items())
            and all(a == b for a, b in zip_longest(pack_sections(lexicon), sections.items()))
        )
    except (ValueError, LookupError, TypeError, AttributeError):  # Damage can take any shape.
        return False


def _lines(section: memoryview) -> list[str]:
    return str(section, "utf-8").split("\n")[:-1]
