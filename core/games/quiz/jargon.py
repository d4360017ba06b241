"""Telling scientific words from others. A quiz avoids them, since invented words seldom look so."""

import re

from core.tools.define.word_forms import PARTS
from core.tools.define.wordnet import MASK, WordNet
from core.tools.define.wordnet_files import WordNetFiles

_SPELLING = re.compile(
    r"(oma|sis|[aeoy]ses|itis|ia|ase|ose|[eiy]ne|ide|ite|ol|yl|[^aeo]in|ic|oid|ous|ae|um|us|ul[ae]"
    r"|[^aeou]id|[^aeiou]i|[iu]al|ar|some|zoa|zoon|pod|gen)s?$"
    r"|ph|rh|^ps|^(iso|epi|apo|meso|endo|hem|hyp|neur)|[^aeiou]y[^aeiou][^s]"
)
_SCIENCES = {"01", "08", "19", "20", "22", "23", "26", "27"}
"""WordNet's classes: adjectives made from nouns, the body, phenomena, plants, processes, units,
states (which hold the diseases) and substances."""
_MEANING = re.compile(
    r"\(\w+(ology|istry|ics|omy|any|cine)\)|\b(acid|atom|bacteri|blood|cells?\b|chemi|compound"
    r"|disease|drug|family|genus|genera|larva|lea(f|ves)|medic|microb|mineral|molecul|muscl|order\b"
    r"|organism|parasit|protozo|sex|species|surg|tissue)",
    re.IGNORECASE,
)


def looks_scientific(word: str) -> bool:
    """By its Greek or Latin spelling, so it serves for an invention as well."""
    return bool(_SPELLING.search(word))


def has_lay_meaning(word: str, wordnet: WordNet) -> bool:
    """Whether the meaning that would be shown is whole, and none of its meanings is a science's."""
    meaning = wordnet.short_meaning(word)
    if not meaning or MASK in meaning:
        return False
    files = WordNetFiles(wordnet.folder)
    return not any(
        synset.topic in _SCIENCES or _MEANING.search(synset.meaning)
        for lemma in {sense.lemma for sense in wordnet.senses(word)}
        for part in PARTS
        for synset in files.synsets(lemma, part)
    )
