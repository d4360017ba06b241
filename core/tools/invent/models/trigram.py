"""The classic method: a length, a first bigram, then each letter weighted by the last two."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Generic, TypeVar

from core.errors import Refusal, quoted
from core.i18n import tr

T = TypeVar("T")


class WeightedDraw(Generic[T]):
    """Draws in exact proportion to whole weights of any size. False when none is above zero."""

    def __init__(self, weights: Mapping[T, int]) -> None:
        # Sorted, so that a seed gives the same words in whatever order a file lists them.
        self._choices = sorted((choice for choice in weights if weights[choice]), key=str)
        self._running = list(accumulate(weights[choice] for choice in self._choices))

    def __bool__(self) -> bool:
        return bool(self._choices)

    def draw(self, random: Random) -> T:
        return self._choices[bisect_right(self._running, random.randrange(self._running[-1]))]


@dataclass(frozen=True, slots=True)
class TrigramTables:
    lengths: Mapping[int, int]
    """How many distinct words have each length."""
    starts: Mapping[str, int]
    """How often words start with each bigram."""
    trigrams: Mapping[str, Mapping[str, int]]
    """How often each letter follows each bigram."""

    @classmethod
    def compile(cls, counted_words: Iterable[tuple[str, int]]) -> "TrigramTables":
        """From distinct words, each with how often it is used."""
        lengths: Counter[int] = Counter()
        starts: Counter[str] = Counter()
        trigrams: dict[str, Counter[str]] = defaultdict(Counter)
        for word, count in counted_words:
            lengths[len(word)] += 1
            if len(word) >= 2:
                starts[word[:2]] += count
            for place in range(2, len(word)):
                trigrams[word[place - 2 : place]][word[place]] += count
        return cls(lengths, starts, dict(trigrams))

    @property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.starts)).union(*self.trigrams.values())


class TrigramModel:
    usual_lengths = range(3, 31)

    def __init__(self, tables: TrigramTables) -> None:
        self._lengths = tables.lengths
        by_first: dict[str, dict[str, int]] = defaultdict(dict)
        for bigram, weight in tables.starts.items():
            by_first[bigram[0]][bigram] = weight
        self._starts = {first: WeightedDraw(weights) for first, weights in by_first.items()}
        self._starts[""] = WeightedDraw(tables.starts)
        self._next = {bigram: WeightedDraw(after) for bigram, after in tables.trigrams.items()}
        self._length_draws: dict[range, WeightedDraw[int]] = {}

    def draw(self, random: Random, start: str, lengths: range) -> str | None:
        """One word, or None if it met a bigram that nothing follows."""
        length, word = self._draw_length(random, lengths), start
        if len(start) < 2:
            if not (bigrams := self._starts.get(start)):
                raise Refusal(
                    tr("Nothing in the trigram tables starts with {start}.", start=quoted(start))
                    if start
                    else "Nothing in the trigram tables starts a word."  # Only a user's own can.
                )
            word = bigrams.draw(random)
        elif not self._next.get(start[-2:]):
            raise Refusal(
                tr("No letter follows {pair} in the trigram tables.", pair=quoted(start[-2:]))
            )
        while len(word) < length:
            if not (letters := self._next.get(word[-2:])):
                return None
            word += letters.draw(random)
        return word

    def _draw_length(self, random: Random, lengths: range) -> int:
        if len(lengths) == 1:
            return lengths[0]
        if lengths not in self._length_draws:
            weights = {length: self._lengths.get(length, 0) for length in lengths}
            self._length_draws[lengths] = WeightedDraw(weights)
        if not self._length_draws[lengths]:
            raise Refusal(
                tr(
                    "The trigram tables have no words of {length} letters or more.",
                    length=lengths[0],
                )
            )
        return self._length_draws[lengths].draw(random)
