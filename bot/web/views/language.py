"""What a page is told of a game's language. It knows words by their tiles."""

from collections.abc import Iterable
from typing import Any

from core.language import Language


def language_view(language: Language) -> dict[str, Any]:
    """What it takes to fold a key as `Language.fold` does."""
    folds = language.folds
    return {"code": language.code, "letters": language.letters, "folds": folds}


def spellings(words: Iterable[str], language: Language) -> dict[str, str]:
    """Those that differ from their tiles. Pass only words that the page may see."""
    if language.is_spelt_as_tiles:
        return {}
    spelling = language.lexicon_or_empty.spelling
    return {word: spelt for word in words if (spelt := spelling(word)) != word}
