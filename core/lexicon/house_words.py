"""A server's own allowed and banned words."""

from dataclasses import replace

from core.errors import Refusal, quoted
from core.games.shared.referee import HouseRules
from core.i18n import number, tr
from core.language import Language
from core.language.headwords import as_written
from core.language.offensive import is_slur
from core.language.text import split_words, without_item_numbers
from core.lexicon.word_list import read_word_list
from core.lexicon.word_list.vocabulary import typed_headwords

MAX_HOUSE_WORDS = 10_000
MAX_LETTERS = 40


def read_house_words(text: str, language: Language) -> frozenset[str]:
    text = typed_headwords(without_item_numbers(as_written(text, language)), language)
    words = split_words(without_item_numbers(language.fold(text)))
    if not words:
        raise Refusal(tr("That list holds no words: separate them with spaces, commas or lines."))
    for word in words:
        if not language.alphabet.issuperset(word):
            raise Refusal(
                tr(
                    "{word} cannot be spelt with tiles, which show only {first} to {last}.",
                    word=quoted(word),
                    **_ends(language),
                )
            )
        if len(word) > MAX_LETTERS:
            raise Refusal(
                tr(
                    "{word} is over the limit of {most} letters.",
                    word=quoted(word),
                    most=MAX_LETTERS,
                )
            )
    return frozenset(words)


def read_house_file(
    text: str, *, banning: bool = False, language: Language
) -> tuple[frozenset[str], str | None]:
    """An uploaded list's words, and a note of what was left out.

    Ready-made lists of words to ban hold phrases, whose single words must not be: `big black`.
    """

    def can_be_spelt(word: str) -> bool:
        tiles = language.fold(word)
        return 0 < len(tiles) <= MAX_LETTERS and language.alphabet.issuperset(tiles)

    listed = read_word_list(text, language, can_be_spelt, has_phrases=banning)
    if not listed.words:
        raise Refusal(
            tr(
                "That file holds no words of {first} to {last}: put one word on each line.",
                **_ends(language),
            )
        )
    # What was skipped may be a slur.
    return frozenset(map(language.fold, listed.words)), listed.note(quote=False)


def _ends(language: Language) -> dict[str, str]:
    return {"first": language.letters[0].upper(), "last": language.letters[-1].upper()}


def amended(
    house: HouseRules,
    allow: frozenset[str],
    ban: frozenset[str],
    remove: frozenset[str],
    language: Language,
) -> HouseRules:
    """A word is on one list at most, so allowing a banned word moves it."""
    if any(is_slur(word, language) for word in allow):
        raise Refusal(tr("That list holds a slur, which cannot be allowed."))
    if both := allow & ban:
        raise Refusal(tr("{word} cannot be both allowed and banned.", word=quoted(min(both))))
    allowed = (house.allowed | allow) - ban - remove
    banned = (house.banned | ban) - allow - remove
    if max(len(allowed), len(banned)) > MAX_HOUSE_WORDS:
        raise Refusal(
            tr(
                "A server can allow {most} words and ban as many, but no more.",
                most=number(MAX_HOUSE_WORDS),
            )
        )
    return replace(house, allowed=allowed, banned=banned)
