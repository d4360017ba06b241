"""Between what people type or read and the tiles of a language."""

from collections.abc import Collection, Iterable

from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.lexicon import COMMON, Lexicon


def as_tiles(folded: str, alphabet: Collection[str], language: Language) -> str:
    """Lower-case text in the language's tiles, but for letters that a word list has added."""
    return "".join(c if c in alphabet else language.fold(c) for c in folded)


def check_not_foreign(symbol: str, language: Language) -> None:
    """A Latin C among Cyrillic letters looks like one of them, so “not a letter” would baffle."""
    if symbol.isalpha() and not language.is_default:
        raise Refusal(
            tr(
                "{symbol} is not in this language's alphabet ({language}): {letters}.",
                symbol=quoted(symbol),
                language=language.label,
                letters=language.letters.upper(),
            )
        )


def typeable(example: str, language: Language) -> str:
    """An English example's shape in another alphabet: `C..CK*` becomes `A..AB*`."""
    if language.has_examples:
        return example
    capitals = dict.fromkeys(filter(str.isupper, example))
    return example.translate(dict(zip(map(ord, capitals), language.letters.upper(), strict=False)))


def listed_lexicon(words: Iterable[str], language: Language) -> Lexicon:
    """A user's own list. One in English keeps whatever letters it has; any other is folded."""
    if language.is_default:
        return Lexicon.from_words(words)
    spellings: dict[str, str] = {}
    for word in words:
        if (tiles := language.fold(word)) == word or tiles not in spellings:
            spellings[tiles] = word
    tiers = bytes([COMMON]) * len(spellings)
    return Lexicon(sorted(spellings), tiers, frozenset(), language=language, spellings=spellings)
