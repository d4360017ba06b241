"""Choosing the few senses of a word that people are likeliest to mean.

WordNet's own order rests on tagged texts, mostly from 1961, and past them it is arbitrary: under
MOUSE a black eye comes before the computer's. The weights were set by reading everyday words.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import log2

from core.tools.define.word_forms import Part
from core.tools.define.wordnet_files import Synset

_COMPUTING = re.compile(r"computer|web site|internet|software", re.IGNORECASE)
_WORTH_SHOWING = 1.0


@dataclass(frozen=True, slots=True)
class Candidate:
    lemma: str
    part: Part
    synset: Synset


def likeliest(word: str, candidates: Iterable[Candidate], limit: int) -> list[Candidate]:
    """The best, then each time the best that adds something, grouped by lemma and part."""
    left, chosen = list(candidates), list[Candidate]()

    def worth(candidate: Candidate) -> float:
        repeats = sum(_overlap(candidate, other) for other in chosen)
        return _prominence(candidate) + (candidate.lemma == word) - repeats

    while left and len(chosen) < limit:
        best = max(left, key=worth)
        if chosen and worth(best) < _WORTH_SHOWING:
            break
        chosen.append(best)
        left.remove(best)
    kinds = [(each.lemma, each.part) for each in chosen]
    return sorted(chosen, key=lambda each: kinds.index((each.lemma, each.part)))


def _prominence(candidate: Candidate) -> float:
    synset = candidate.synset
    # A set of synonyms starts with its usual name: `shiner, black eye, mouse`.
    is_usual_name = synset.spellings[0] == candidate.lemma
    part = candidate.part.name
    return (
        log2(1 + synset.uses)
        + (1 if is_usual_name else -0.5)
        + 0.5 * log2(1 + synset.links)
        + (synset.number == 1 and part != "verb")
        - 0.15 * min(synset.number, 10)
        # What those texts were too early for, or too formal to mention.
        + 1.5 * (part == "noun" and bool(_COMPUTING.search(synset.meaning)))
        + 0.8 * (synset.topic in ("animal", "artifact", "food"))
        - 1.5 * (synset.topic == "person" and synset.number > 1)
        - 1.5 * (part == "verb" and not synset.uses)
    )


def _overlap(one: Candidate, other: Candidate) -> float:
    """How far showing the other makes this one a repeat. A verb's senses are the most alike."""
    if one.lemma != other.lemma:
        return 0
    if one.part != other.part:
        return 0.3
    same_topic = one.synset.topic == other.synset.topic
    return (2 if same_topic else 0.3) + 2 * (one.part.name == "verb")
