"""Whether an answer would give away a game, judged by what it shows and not by what was asked."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from core.board import Board
from core.errors import Refusal
from core.games.puzzle.model import ProvedPuzzle
from core.i18n import mark
from core.language import languages

# Unrelated boards and racks share short words. These limits lie above what chance gives, and
# below a board with a tile or two changed, a part of it, or the whole of it inside a larger one.
_FEW_WORDS = 10
_MOSTLY_SCORING = 0.5
_LARGELY_THE_SAME = 0.1
_NEARLY_ALL, _NOT_BURIED = 0.8, 0.02
_HAYSTACK = 3000
_SAME_PUZZLE = 0.6
"""Of a puzzle's clues or cells. Two of three is the least that one dropped clue can leave."""
_STEM = 4

IN_A_QUIZ = mark("That could give away a running quiz: ask again in a few seconds.")


class SecretWords(NamedTuple):
    """The words of a game in play."""

    words: frozenset[str]
    keys: frozenset[str]
    """Those that give it away on their own, such as a scramble's whole word."""
    refusal: str
    """Translated already."""

    def are_given_away_by(self, shown: Collection[str]) -> bool:
        hits = self.words.intersection(shown)
        if hits & self.keys and len(shown) < _HAYSTACK:
            return True
        if len(hits) < _FEW_WORDS:
            return False
        scoring, covered = len(hits) / len(shown), len(hits) / len(self.words)
        return (
            scoring >= _MOSTLY_SCORING
            or scoring * covered >= _LARGELY_THE_SAME
            or (covered >= _NEARLY_ALL and scoring >= _NOT_BURIED)
        )


def check_words(shown: Collection[str], secrets: Iterable[SecretWords]) -> None:
    for secret in secrets:
        if secret.are_given_away_by(shown):
            raise Refusal(secret.refusal)


@lru_cache(maxsize=1024)
def readings(written: str) -> frozenset[str]:
    """The tiles that a word becomes in each language: `año` is `ano` where there is no Ñ."""
    return frozenset(language.fold(written) for language in languages().values())


def hints_at(word: str, choices: Iterable[str]) -> bool:
    """Whether saying that this is a word, or what it is near, would say if a choice is one.

    It is the same for the real choice and the fakes, so that not even a refusal tells them apart.
    """
    word = word.casefold()  # Most languages leave ß as it was typed.
    for choice in choices:
        head = _shared_start(word, choice)
        tail = _shared_start(word[::-1], choice[::-1])
        is_one_slip = head + tail >= max(len(word), len(choice)) - 2
        if head >= _STEM or is_one_slip or choice[:-1] in word:
            return True
    return False


def stems(choices: Iterable[str]) -> list[str]:
    """An inflection may replace a choice's ending, and would show just as well that it is real."""
    return [choice[: max(_STEM, len(choice) - 2)] for choice in choices]


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def shares_clues(clues: Iterable[str], proved: ProvedPuzzle) -> bool:
    return _most_are_among(proved.puzzle.words, clues)


def shows_solution(board: Board, clues: Collection[str], proved: ProvedPuzzle) -> bool:
    """Whether a board solved from these clues is the puzzle's, even with its letters renamed."""
    solution = proved.solution
    if len(board.tiles) != len(solution.tiles):
        return False
    for form in board.symmetries():
        alike = sum(a == b for a, b in zip(form.tiles, solution.tiles, strict=True))
        if alike >= _SAME_PUZZLE * len(form.tiles):
            return True
        if _most_are_among(list(_renamed_clues(proved, form)), clues):
            return True
    return False


def _renamed_clues(proved: ProvedPuzzle, board: Board) -> Iterator[str]:
    for word in proved.puzzle.words:
        yield "".join(board.tiles[cell] for cell in proved.solution.trace(word) or ())


def _most_are_among(words: Collection[str], clues: Iterable[str]) -> bool:
    either_way = {spelling for clue in clues for spelling in (clue, clue[::-1])}
    return sum(bool(readings(word) & either_way) for word in words) >= _SAME_PUZZLE * len(words)
