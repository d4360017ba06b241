"""A model that runs a short word into a long one that it rhymes with: SWIM and LIMOUSINE."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from core.language import EN
from core.tools.invent.models.sounds import SoundPlace, open_runs

_OVERLAPS = range(2, 5)


class RhymeModel:
    usual_lengths = range(8, 13)

    def __init__(self, heads: Iterable[str], tails: Iterable[str]) -> None:
        self._rests: dict[str, list[tuple[str, str]]] = defaultdict(list)
        """For each rhyme, what stands before and after it in the long words that open with it."""
        for word in tails:
            rest = word.removeprefix(opening := _opening(word))
            for size in _OVERLAPS:
                self._rests[rest[:size]].append((opening, rest[size:]))
        self._heads = [head for head in heads if _rhyme(head) in self._rests]

    def draw(self, random: Random, start: str, lengths: range) -> str | None:
        """A `start` of three letters or more is the short word itself."""
        if not self._heads:
            return None
        head = start if len(start) >= 3 else random.choice(self._heads)
        if not head.startswith(start) or not (rests := self._rests.get(_rhyme(head))):
            return None
        opening, rest = random.choice(rests)
        is_a_typo = not start and len(opening) == len(_opening(head)) == 1
        return head + rest if len(head + rest) in lengths and not is_a_typo else None


def _opening(word: str) -> str:
    return open_runs(word, EN)[0][1]


def _rhyme(word: str) -> str:
    """Its last vowels and the consonants after them, if it ends in consonants."""
    last = open_runs(word, EN)[-2:]
    return "".join(run for _, run in last) if last[-1][0] is SoundPlace.JOINT else ""
