"""python -m benchmarks.quiz_fakes [CODE ...]: how often a quiz's real word shows by its look.

A guesser learns letter patterns from some questions with their answers, and is tried on others.
A second knows only the everyday words, and picks the choice most like them. Chance is 25%.
"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import log
from random import Random
from time import process_time

from core.games.quiz.question import CHOICES, Question, make_question
from core.language import Language, installed_languages
from core.tools.invent.blends.letter_odds import LetterOdds, letter_odds

QUESTIONS, FOLDS = 300, 5


def patterns(word: str) -> set[str]:
    marked = f"^{word}$"
    return {marked[at : at + size] for size in (1, 2, 3) for at in range(len(marked) - size + 1)}


def trained(questions: Sequence[Question]) -> Callable[[str], float]:
    """Naive Bayes."""
    real = Counter(p for question in questions for p in patterns(question.answer))
    fake = Counter(p for q in questions for w in q.words if w != q.answer for p in patterns(w))
    return lambda word: sum(
        log((real[p] + 1) / (fake[p] / (CHOICES - 1) + 1)) for p in sorted(patterns(word))
    )


def usualness(odds: LetterOdds, word: str) -> float:
    return -sum(odds.surprise(f"^{word}$", at) for at in range(1, len(word) + 2))


def wins(questions: Sequence[Question], score: Callable[[str], float]) -> int:
    return sum(max(question.words, key=score) == question.answer for question in questions)


def main() -> None:
    for language in list(map(Language, sys.argv[1:])) or installed_languages():
        lexicon, random, started = language.lexicon, Random(1), process_time()
        questions = [make_question(lexicon, random) for _ in range(QUESTIONS)]
        each = (process_time() - started) / QUESTIONS * 1000
        learnt = sum(
            wins(
                questions[n::FOLDS], trained([q for i, q in enumerate(questions) if i % FOLDS != n])
            )
            for n in range(FOLDS)
        )
        usual = partial(usualness, letter_odds(lexicon))
        most, least = wins(questions, usual), wins(questions, lambda word: -usual(word))  # noqa: B023
        print(
            f"{language.label}: trained {learnt / QUESTIONS:.0%},"
            f" most usual {most / QUESTIONS:.0%}, least usual {least / QUESTIONS:.0%};"
            f" {each:.0f} ms a question",
            flush=True,
        )


if __name__ == "__main__":
    main()
