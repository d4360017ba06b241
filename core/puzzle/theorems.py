"""The computed facts in words. Apart from `facts`, so that the bot words them without numpy."""

from collections.abc import Mapping

_SENTENCES = (
    "A 3×3 board has {three_letter_paths} three-letter paths. Any {paths_that_force_uniqueness}"
    " of them fix a board of distinct letters, and one fewer may not.",
    "A puzzle of three-letter words needs at least {fewest_three_letter_words} of them.",
    "It takes at least {fewest_adjacencies} pairs of touching letters to fix the board, and"
    " {smallest_labeling_subgraphs} sets of pairs are that small.",
    "A puzzle of two-letter words that names all nine letters needs at least"
    " {fewest_adjacencies_using_all_letters}.",
    "In all, {labeling_subgraphs:,} sets of touching pairs fix the board.",
)


def theorems(facts: Mapping[str, int]) -> list[str]:
    return [sentence.format_map(facts) for sentence in _SENTENCES]
