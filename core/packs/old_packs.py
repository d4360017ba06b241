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
    "d43ec4bf9c702e19": ("bg", "1-44080b370e860f9e"),
    "fce50179bfe4b99b": ("ca", "1-3e52c3204c109cf4"),
    "666f403139c2bdef": ("cs", "1-c0836623f05e1b97"),
    "600a37c3b7067ca7": ("da", "1-b8ef26ee52168317"),
    "10d04fdff408e605": ("de", "1-05fd1c7a6c162875"),
    "0454212b56cd2f06": ("es", "1-3d72120424e86691"),
    "880f6ecf6f94e321": ("fr", "1-0f300d9428def5c3"),
    "3e47a586e73732eb": ("hr", "1-50fe79ae3b611574"),
    "a127c512d85b0a78": ("it", "1-82fee499b69f803d"),
    "5b4ce37ea5974340": ("nb", "1-738a29ffac272008"),
    "997e5bca1a0e9596": ("nl", "1-5e8143409b590ce1"),
    "c449b40206ba4a3d": ("pl", "1-f2d00099594d4bbc"),
    "50c4a7600768dced": ("pt", "1-0b52b3ddfd9bb1f4"),
    "6783b7046fd91d88": ("ro", "1-fb556d01c9af8009"),
    "1c9d7bb015639053": ("ru", "1-4a5a82a9bd601b88"),
    "6ddf43265e922ecc": ("sv", "1-33c7c0407c9cf79c"),
    "b82044a23e12490d": ("uk", "1-4453389302ad4a61"),
}
"""Each fingerprint that hashed the builder's source: its language, and the same in today's form."""


def renewed(fingerprint: str) -> str:
    return _RELEASED[fingerprint][1] if fingerprint in _RELEASED else fingerprint


def is_consistent(content: bytes, code: str, fold: Callable[[str], str]) -> bool:
    """Whether its words, indexed afresh, give the very same sections."""
    try:
        facts, sections = decode(content)
        words = _lines(sections["words"])
        spelt = zip(words, _lines(sections["spellings"]), strict=True)
        spellings = {word: spelling for word, spelling in spelt if spelling}
        lexicon = SortedWords(words, bytes(sections["tiers"]), frozenset(), spellings=spellings)
        built_for, _ = _RELEASED.get(facts["fingerprint"], (code, ""))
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
