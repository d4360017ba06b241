"""A model that builds a word from whole sounds, and can lean toward some examples.

Each run is drawn from what follows the run before it in real words. That is too little memory to
retrace a real word, and enough to keep the result sayable.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import prod
from random import Random

from core.language import Language
from core.tools.invent.models.sounds import SoundPlace, Sounds, open_runs, runs

_FLATTENING = 0.7
"""Counts are raised to this power, so that the commonest sounds do not crowd out the rest."""
_LEAST_BORROWING, _MOST_BORROWING, _MANY_EXAMPLES = 0.5, 0.9, 40
"""How often a run is one of the examples' own: more often, the more examples there are."""
_LETTER_PULL = 1.5
_LETTERS_A_SYLLABLE = 3

_Choices = tuple[list[str], list[float]]
"""Runs, and their running total of weight."""


@dataclass(frozen=True, slots=True)
class Voice:
    """What a model favours, beyond what is frequent."""

    lengths: range
    syllables: Mapping[int, float]
    endings: Mapping[str, float] = field(default_factory=dict)
    """How much more often than in real words each is drawn; likewise `letters`."""
    letters: Mapping[str, float] = field(default_factory=dict)


class SoundModel:
    def __init__(
        self, sounds: Sounds, voice: Voice, examples: Sequence[str], language: Language
    ) -> None:
        self._sounds = sounds
        self._language = language
        self._examples = Sounds(runs(example, language) for example in examples)
        self._voice = _leaning(voice, sounds, examples, self._examples)
        known = self._examples.syllables.total()
        more = (_MOST_BORROWING - _LEAST_BORROWING) * known / (known + _MANY_EXAMPLES)
        self._borrowing = _LEAST_BORROWING + more if known else 0
        self._choices: dict[tuple[SoundPlace, str, str], _Choices] = {}
        self.usual_lengths = self._voice.lengths

    def draw(self, random: Random, start: str, lengths: range) -> str | None:
        """One word, or None if it came out at another length."""
        *kept, (place, begun) = open_runs(start, self._language)
        word, before = start.removesuffix(begun), kept[-1][1] if kept else ""
        syllables = self._syllables_after(random, word, lengths)
        while True:
            if place is SoundPlace.VOWEL and (syllables := syllables - 1) <= 0:
                place = SoundPlace.ENDING
            choices, running = self._continuations(place, before, begun)
            if not choices:
                return None
            before, begun = random.choices(choices, cum_weights=running)[0], ""
            word += before
            if place is SoundPlace.ENDING:
                return word if len(word) in lengths else None
            place = SoundPlace.JOINT if place is SoundPlace.VOWEL else SoundPlace.VOWEL

    def _syllables_after(self, random: Random, begun: str, lengths: range) -> int:
        if len(lengths) == 1:
            return round((lengths[0] - len(begun)) / _LETTERS_A_SYLLABLE + random.uniform(-1, 1))
        usual = self._voice.syllables
        syllables = random.choices([*usual], [*usual.values()])[0]
        spoken = len(open_runs(begun, self._language)) // 2
        return max(syllables - spoken, random.choice((1, 1, 2))) if spoken else syllables

    def _continuations(self, place: SoundPlace, before: str, begun: str) -> _Choices:
        """The runs that can come next and that open with `begun`."""
        if (key := (place, before, begun)) not in self._choices:
            weights = {r: w for r, w in self._weights(place, before).items() if r.startswith(begun)}
            if begun and place is not SoundPlace.ENDING:
                weights.setdefault(begun, sum(weights.values()) or 1)  # It was asked for.
            self._choices[key] = list(weights), list(accumulate(weights.values()))
        return self._choices[key]

    def _weights(self, place: SoundPlace, before: str) -> dict[str, float]:
        letters, endings = self._voice.letters, self._voice.endings
        usual = {
            run: uses**_FLATTENING
            * prod(letters.get(letter, 1) for letter in run)
            * (endings.get(run, 1) if place is SoundPlace.ENDING else 1)
            for run, uses in self._sounds.following(place, before).items()
        }
        weights: dict[str, float] = defaultdict(float)
        own = self._examples.anywhere[place]
        # Nothing marks a family of names as its endings do.
        unborrowed = (1 - self._borrowing) ** (2 if place is SoundPlace.ENDING else 1)
        for share, part in ((unborrowed, usual), (1 - unborrowed, own)):
            total = sum(part.values())
            for run, weight in part.items():
                weights[run] += share * weight / total
        return weights


def _leaning(voice: Voice, usual: Sounds, examples: Sequence[str], own: Sounds) -> Voice:
    """The voice with the examples' lengths, and their liking for each letter."""
    if not own.syllables:
        return voice
    sizes = sorted(map(len, examples))
    shortest, longest = sizes[len(sizes) // 10], sizes[-1 - len(sizes) // 10]
    scale = own.letters.total() / max(usual.letters.total(), 1)
    return replace(
        voice,
        lengths=range(min(max(shortest, 4), 6), min(max(longest + 1, 6), 10) + 1),
        # Two syllables are always possible, or one-syllable examples would soon run out.
        syllables={2: own.syllables.total() / 4} | dict(own.syllables),
        letters={
            letter: ((own.letters[letter] + 0.5) / (uses * scale + 1)) ** _LETTER_PULL
            for letter, uses in usual.letters.items()
        },
    )
