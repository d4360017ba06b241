"""The default method: a smoothed letter model that knows how words begin and end.

Each letter, or the word's end, is drawn from what follows the last four symbols in real words.
As in Kneser-Ney smoothing, every gram gives up some weight to a shorter context. The evidence is
counted in *families*, words with the same first five letters: WALKS, WALKED and WALKING are close
to one sighting, so a run seen in a single family is passed over, and words do not turn
into the middle of some other word. A word's opening, up to five letters, is not smoothed: it is
always that of some real word, which is what makes the result readable at a glance.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.errors import Refusal

ORDER = 5
FAMILY_LETTERS = 5
MAX_ALPHABET = 1000
DISCOUNTS = {5: 1.5, 4: 1.0, 3: 1.0}
"""How many families' worth of weight a gram of each size gives up, unless it opens a word."""
TRACE = 0.02
"""The least share that a gram passes down, so that a start never seen can still be continued."""
SHORT_OPENINGS = {3: 1, 4: 2, 5: 3, 6: 3, 7: 4}
"""By length, how much of a real opening a short word keeps: it needs room to differ."""

# A gram is a number with one digit a symbol. No symbol is 0, so grams of different sizes differ,
# and a last digit of 0 can mean "ask a shorter context".
_BACK_OFF, _START, _END, _FIRST_LETTER = range(4)
_BATCH_WORDS = 4000
"""Few enough that the largest gram, times their number, fits in 64 bits."""

Grams = NDArray[np.int64]
Weights = NDArray[np.float64]


class LetterModel:
    usual_lengths = range(5, 13)

    def __init__(self, words: Sequence[str]) -> None:
        """Learn from sorted words."""
        self._letters = sorted(set("".join(words)))
        if len(self._letters) > MAX_ALPHABET:
            raise Refusal(f"The word list has more than {MAX_ALPHABET} different letters.")
        self._digits = {letter: n for n, letter in enumerate(self._letters, _FIRST_LETTER)}
        self._base = len(self._letters) + _FIRST_LETTER
        self._powers: list[int] = [self._base**n for n in range(ORDER + 2)]
        batches = zip(*map(self._count, _batches(words)), strict=True)
        grams, weights = self._smooth(*_totals(*map(np.concatenate, batches)))
        # Flat arrays hold 16 bytes a gram, a tenth of what dictionaries would.
        self._grams = array("q", grams.tobytes())
        self._running_weight = array("d", np.append(0.0, weights.cumsum()).tobytes())

    def draw(self, random: Random, start: str, lengths: range) -> str | None:
        """One word that ended by itself, or None if it did so at another length."""
        word, context = start, _START
        for letter in start:
            context = self._extended(context, self._digits.get(letter, _END))
        turn = _turning_point(start, lengths)
        while len(word) < lengths.stop:
            if len(word) == turn:
                context %= self._powers[min(turn, random.choice((2, 3)))]
            digit = self._next_digit(random, context)
            if digit == _END:
                return word if len(word) in lengths else None
            word += self._letters[digit - _FIRST_LETTER]
            context = self._extended(context, digit)
        return None

    def _extended(self, context: int, digit: int) -> int:
        context = context * self._base + digit
        if context // self._powers[ORDER - 1] == _START:
            return context
        return context % self._powers[ORDER - 1]

    def _next_digit(self, random: Random, context: int) -> int:
        grams, running = self._grams, self._running_weight
        while True:
            first = bisect_left(grams, context * self._base)
            stop = bisect_left(grams, (context + 1) * self._base, first)
            if first < stop:
                point = random.uniform(running[first], running[stop])
                digit = grams[bisect_right(running, point, first, stop) - 1] % self._base
                if digit != _BACK_OFF:
                    return digit
            context %= self._powers[bisect_right(self._powers, context) - 1]

    def _count(self, families: list[list[str]]) -> tuple[NDArray[Any], ...]:
        """Each gram, how often it occurs, and in how many of the families."""
        to_digits = str.maketrans(self._digits)
        words = [word.translate(to_digits) + chr(_END) for family in families for word in family]
        family = np.repeat(np.arange(len(families)), list(map(len, families)))
        sightings, context = [], np.full(len(words), _START)
        # All the words step on together, as in `_extended`. Past a word's end its digits are 0.
        for digit in np.array(words).view(np.uint32).reshape(len(words), -1).T:
            gram, full = context * self._base + digit, self._powers[ORDER - 1]
            sightings.append((gram * len(families) + family)[digit > 0])
            context = np.where(gram // full == _START, gram, gram % full)
        pairs, counts = np.unique(np.concatenate(sightings), return_counts=True)
        return _totals(pairs // len(families), counts.astype(float), np.ones(len(pairs)))

    def _smooth(self, grams: Grams, counts: Weights, families: Weights) -> tuple[Grams, Weights]:
        """From the longest grams down, each passes its discounted weight to its own tail."""
        table: list[tuple[Grams, Weights]] = []
        for size in range(ORDER + 1, 0, -1):
            shorter = self._powers[size - 1]
            cut = np.searchsorted(grams, shorter)
            own, count, spread = grams[cut:], counts[cut:], families[cut:]
            opening = own // shorter == _START
            discount = np.where(opening, 0, DISCOUNTS.get(size, 0))
            given_up = count * np.minimum(discount / spread, 1)
            table += [(own, count - given_up), (own - own % self._base + _BACK_OFF, given_up)]
            grams, counts, families = _totals(
                np.append(grams[:cut], own % shorter),
                np.append(counts[:cut], np.maximum(given_up, count * TRACE)),
                np.append(families[:cut], spread),
            )
        all_grams, all_weights = zip(*table, strict=True)
        grams, weights = _totals(np.concatenate(all_grams), np.concatenate(all_weights))
        return grams[weights > 0], weights[weights > 0]


def _turning_point(start: str, lengths: range) -> int | None:
    """Where to forget all but the last few letters, if following real words leaves no choice."""
    if len(start) >= 3:
        return len(start)
    opening = SHORT_OPENINGS.get(lengths[-1])
    return opening and max(opening, len(start))


def _batches(words: Sequence[str]) -> Iterator[list[list[str]]]:
    """Whole families, a few thousand words at a time, to keep the peak of memory low."""
    batch, size = [], 0
    for _, family in groupby(words, lambda word: word[:FAMILY_LETTERS]):
        batch.append(list(family))
        size += len(batch[-1])
        if size >= _BATCH_WORDS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _totals(grams: Grams, *columns: Weights) -> tuple[NDArray[Any], ...]:
    """The distinct grams in order, and each column summed over them."""
    distinct, places = np.unique(grams, return_inverse=True)
    return distinct, *(np.bincount(places, column) for column in columns)
