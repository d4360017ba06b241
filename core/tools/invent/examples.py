"""Reading the examples that inventions should sound like."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.language.list_terms import list_terms
from core.language.offensive import choice_holds_a_slur
from core.language.text import fold, without_item_numbers
from core.language.typed_letters import as_tiles, check_not_foreign, typeable
from core.lexicon.text_file import read_text_file
from core.lexicon.word_list import word_list_in
from core.lexicon.word_list.result import WordList
from core.tools.invent.models.sounds import runs

MAX_EXAMPLES = 20_000
MAX_EXAMPLE_LETTERS = 30
_NAMES = "ELOWEN, LIRAEL, NIMUE", "MARINA, ELENA, DANILO", "МАРИНА, ЕЛЕНА, ДАНИЛО"
_INNER_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")


def parse_examples(text: str, alphabet: Collection[str], language: Language) -> tuple[str, ...]:
    """Typed examples. Each part of Obi-Wan Kenobi is one, and Kael'thas is one whole."""
    text = _INNER_APOSTROPHE.sub("", without_item_numbers(fold(text)))
    words = re.findall(r"[^\s,;/|.!?\"“”„«»'‘’()\[\]&–—-]+", text)
    examples = _distinct(words, alphabet, language)
    for word in examples:
        _check(word, alphabet, language)
    return _with_a_vowel(examples, language)


def read_examples(
    path: Path, alphabet: Collection[str], language: Language
) -> tuple[tuple[str, ...], WordList]:
    """A file's examples, and the list as it was read. A line that will not do is skipped."""
    articles = list_terms(language).articles
    # Kael'thas is one word, but l'eau is an article and a word.
    text = re.sub(
        r"\b(\w++)['’](?=\w)",
        lambda start: start[0] if f"{start[1].lower()}'" in articles else start[1],
        read_text_file(path),
    )
    listed = word_list_in(text, path, language)
    examples, usable = _distinct(listed.words, alphabet, language), []
    for word in examples:
        with suppress(Refusal):
            _check(word, alphabet, language)
            usable.append(word)
    if unusable := len(examples) - len(usable):
        listed.remarks.add(f"I left out {unusable:,} too long, offensive or in other letters.")
    return _with_a_vowel(tuple(usable), language), listed


def _distinct(
    words: Iterable[str], alphabet: Collection[str], language: Language
) -> tuple[str, ...]:
    """Without repeats, or accents that the word list lacks."""
    distinct = dict.fromkeys(words)
    if len(distinct) > MAX_EXAMPLES:
        raise Refusal(f"Give at most {MAX_EXAMPLES:,} examples, not {len(distinct):,}.")
    return tuple(dict.fromkeys(as_tiles(word, alphabet, language) for word in distinct))


def _with_a_vowel(examples: tuple[str, ...], language: Language) -> tuple[str, ...]:
    if not any(runs(example, language) for example in examples):
        raise Refusal(
            tr(
                "There is no example with a vowel to learn from: type a few like {names}.",
                names=_names(language),
            )
        )
    return examples


def _check(word: str, alphabet: Collection[str], language: Language) -> None:
    if len(word) > MAX_EXAMPLE_LETTERS:
        raise Refusal(
            tr(
                "An example has at most {most} letters: type a few like {names}.",
                most=MAX_EXAMPLE_LETTERS,
                names=_names(language),
            )
        )
    if choice_holds_a_slur(word, language):
        raise Refusal(tr("One of those examples holds a slur: try others."))
    if odd := next((symbol for symbol in word if symbol not in alphabet), ""):
        check_not_foreign(odd, language)
        raise Refusal(
            tr(
                "{symbol} is not a letter of the word list: type a few like {names}.",
                symbol=quoted(odd),
                names=_names(language),
            )
        )


def _names(language: Language) -> str:
    """Examples that can be typed in its alphabet."""
    fitting = (n for n in _NAMES if language.alphabet.issuperset(re.findall(r"\w", n.lower())))
    return next(fitting, typeable("BACADA, DACA", language))
