"""Parts of speech, and the regular endings that each takes."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Part:
    file: str
    """What WordNet's file names call it."""
    name: str
    sense_types: str
    """Its digits in a sense key."""
    endings: str
    """Regular inflections, as `ending>replacement`."""
    derivations: str = ""
    """Endings that make another kind of word from this one."""


_DOUBLED = " ".join(f"{c}{c}{ending}>{c}" for c in "bdfglmnprt" for ending in ("ed", "ing"))
PARTS = (
    Part("noun", "noun", "1", "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y"),
    Part("verb", "verb", "2", f"s> ies>y es> ed>e ed> ied>y ing>e ing> {_DOUBLED}"),
    Part(
        "adj",
        "adjective",
        "35",
        "er>e est>e er> est> ier>y iest>y",
        "ly> ily>y bly>ble ically>ic ness> iness>y nesses> inesses>y",
    ),
    Part("adv", "adverb", "4", ""),
)


def without_endings(word: str, rules: str) -> Iterator[str]:
    """What the word would be made from under each rule that fits it, the likeliest first."""
    for ending, _, replacement in (rule.partition(">") for rule in rules.split()):
        form = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(form) > 1:
            yield form
