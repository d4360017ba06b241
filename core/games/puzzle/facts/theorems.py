"""The computed facts in words. Apart from `facts`, so that the bot words them without numpy."""

from collections.abc import Mapping

from core.errors import Refusal
from core.i18n import mark, number, tr

Facts = Mapping[str, int | list[str]]
"""Figures, and lists of clues, by their JSON keys."""

_SENTENCES_3X3 = (
    mark(
        "A 3×3 board has {three_letter_paths} three-letter paths. Any {paths_that_force_uniqueness}"
        " of them fix a board of distinct letters, and one fewer may not."
    ),
    mark("A puzzle of three-letter words needs at least {fewest_three_letter_words} of them."),
    mark(
        "It takes at least {fewest_adjacencies} pairs of touching letters to fix the board, and"
        " {smallest_labeling_subgraphs} sets of pairs are that small."
    ),
    mark(
        "A puzzle of two-letter words that names all nine letters needs at least"
        " {fewest_adjacencies_using_all_letters}."
    ),
    mark("In all, {labeling_subgraphs} sets of touching pairs fix the board."),
)
_SENTENCES_4X4 = (
    mark(
        "A 4×4 board has {three_letter_paths} three-letter paths. Any {paths_that_force_uniqueness}"
        " of them fix a board of distinct letters, and one fewer may not. Proved by a search of"
        " every other arrangement."
    ),
    mark(
        "A puzzle of two-letter words needs at least {fewest_adjacencies} of them, and these are"
        " enough: {fewest_adjacencies_known}. Proved by a search of every smaller set."
    ),
    mark(
        "So a puzzle of three-letter words needs at least {fewest_three_letter_words}, and these"
        " are enough: {fewest_three_letter_words_known}. Proved, since a word joins two pairs."
    ),
)
_SENTENCES = {3: _SENTENCES_3X3, 4: _SENTENCES_4X4}
FACT_SIZES = tuple(_SENTENCES)


def check_facts_size(size: int) -> None:
    if size not in FACT_SIZES:
        raise Refusal(
            tr("The theorems cover 3×3 and 4×4 boards: the size is 3 or 4, not {size}.", size=size)
        )


def theorems(facts: Facts, size: int = 3) -> list[str]:
    shown = {
        key: " ".join(v).upper() if isinstance(v, list) else number(v) for key, v in facts.items()
    }
    return [tr(sentence, **shown) for sentence in _SENTENCES[size]]
