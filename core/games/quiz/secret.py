"""What would give an open quiz away. It is the same for the real choice and the fakes, so that
not even a refusal tells them apart.
"""

from dataclasses import replace

from core.games.quiz.question import Question
from core.games.shared.spoilers import Lookup, Secret, readings
from core.i18n import mark
from core.language.text import shared_end, shared_start
from core.lexicon import RARE, Lexicon
from core.tools.rack.finder import Query, find

_STEM = 4


class SecretChoices(Secret):
    refusal = mark("That could give away a running quiz: ask again in a few seconds.")

    def __init__(self, question: Question) -> None:
        # As any language reads them. Never by their spelling, which only the real one has.
        self._choices = [reading for choice in question.words for reading in readings(choice)]
        # An inflection may replace a choice's ending, and would show just as well that it is real.
        self._stems = [choice[: max(_STEM, len(choice) - 2)] for choice in self._choices]

    def is_given_away_by(self, lookup: Lookup) -> bool:
        if lookup.board:
            return any(map(lookup.board.spells, self._stems))
        if lookup.query:
            return self._is_searched_for(lookup.query)
        return any(map(self.hides, filter(None, (lookup.about, lookup.prefix))))

    @property
    def ends(self) -> list[str]:
        """How its choices begin and end."""
        return [end for choice in self._choices for end in word_ends(choice)]

    def hides(self, word: str) -> bool:
        """Whether saying that this is a word, or what it is near, would say if a choice is one."""
        word = word.casefold()  # Most languages leave ß as it was typed.
        for choice in self._choices:
            head = shared_start(word, choice)
            tail = shared_end(word, choice)
            is_one_slip = head + tail >= max(len(word), len(choice)) - 2
            if head >= _STEM or is_one_slip or choice[:-1] in word:
                return True
        return False

    def _is_searched_for(self, query: Query) -> bool:
        plurals = (f"{choice}s" for choice in self._choices)
        as_if_real = Lexicon.from_words([*self._choices, *plurals, *self._stems], query.language)
        if find(replace(query, exact=False, min_length=2, tier=RARE), as_if_real).words:
            return True
        letters = ("".join(filter(str.isalpha, shape)) for shape in (query.pattern, query.through))
        return any(map(self.hides, filter(None, letters)))


def word_ends(word: str) -> tuple[str, str]:
    return f"{word[:_STEM]}-", f"-{word[-_STEM:]}"
